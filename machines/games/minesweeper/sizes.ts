import type { Grid } from '../../grid.ts';

export interface BoardSize extends Grid {
  readonly mines: number;
}

export const PRESET_NAMES = ['first', 'beginner', 'intermediate', 'expert', 'wide'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, BoardSize>> = {
  first: { width: 6, height: 6, mines: 4 },
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  wide: { width: 30, height: 30, mines: 80 },
};

/** A no-guess board can be cleared by reasoning alone. A classic one is purely random. */
export const MODES = ['no-guess', 'classic'] as const;
export type Mode = (typeof MODES)[number];

export const MIN_SIDE = 5;
export const MAX_SIDE = 50;
const MAX_MINE_PERCENT = 36;

export function maxMines({ width, height }: Grid): number {
  return Math.floor((width * height * MAX_MINE_PERCENT) / 100);
}

export function presetOf({ width, height, mines }: BoardSize): PresetName | undefined {
  return PRESET_NAMES.find((name) => {
    const preset = PRESETS[name];
    return preset.width === width && preset.height === height && preset.mines === mines;
  });
}

/**
 * A size as a category names it. `first` goes by its figures, like a custom size: that is how
 * stored results have it, and a dashboard that knows no such preset accepts it.
 */
export function sizeName(size: BoardSize): string {
  const preset = presetOf(size);
  return preset && preset !== 'first' ? preset : `${size.width}x${size.height}-${size.mines}`;
}

/** In each mode each preset is ranked by itself, and so is each custom size. */
export function categoryOf(size: BoardSize, mode: Mode): string {
  return `${mode}/${sizeName(size)}`;
}

/** The figure that makes a size impossible, and the range it must be in. */
export interface SizeProblem {
  figure: keyof BoardSize;
  min: number;
  max: number;
}

export function sizeProblem(size: BoardSize): SizeProblem | undefined {
  const ranges: SizeProblem[] = [
    { figure: 'width', min: MIN_SIDE, max: MAX_SIDE },
    { figure: 'height', min: MIN_SIDE, max: MAX_SIDE },
    { figure: 'mines', min: 1, max: maxMines(size) },
  ];
  return ranges.find(({ figure, min, max }) => {
    const value = size[figure];
    return !Number.isInteger(value) || value < min || value > max;
  });
}
