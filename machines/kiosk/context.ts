/** What the kiosk chart is given and what it remembers. */
import type { Best, Bests, GameActor, GameInput, GameMachine } from '../game.ts';
import { deriveSeed } from '../random.ts';
import { monotonicNow, type Now } from '../stopwatch.ts';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same thing in every language. */
export type Localised<Value> = Readonly<Record<Language, Value>>;

export interface Launch {
  game: string;
  options?: unknown;
}

export interface KioskInput {
  /** The games on offer, by name. */
  games?: Readonly<Record<string, GameMachine>>;
  /** Fresh chance from the host. Each game's seed is derived from it. */
  entropy?: number;
  /** Gives every game this seed instead, and so makes it unranked. */
  seed?: number;
  now?: Now;
  language?: Language;
  /** Whether games offer "How it works". Defaults to true. */
  showCharts?: boolean;
  /** A game to start at once. */
  launch?: Launch;
  /** A message to show first, in place of the menu. */
  problem?: Localised<string>;
}

export interface KioskContext {
  games: Readonly<Record<string, GameMachine>>;
  entropy: number;
  seed: number | null;
  now: Now;
  language: Language;
  muted: boolean;
  showCharts: boolean;
  /** By game. */
  bests: Readonly<Record<string, Bests>>;
  problem: Localised<string> | null;
  /** The game that is running, or about to. */
  launch: Launch | null;
  game: GameActor | null;
  gamesStarted: number;
}

export function initialContext(input: KioskInput = {}): KioskContext {
  return {
    games: input.games ?? {},
    entropy: input.entropy ?? 0,
    seed: input.seed ?? null,
    now: input.now ?? monotonicNow,
    language: input.language ?? 'en',
    muted: false,
    showCharts: input.showCharts ?? true,
    bests: {},
    problem: input.problem ?? null,
    launch: input.launch ?? null,
    game: null,
    gamesStarted: 0,
  };
}

export function gameInput(context: KioskContext, { game, options }: Launch): GameInput {
  return {
    seed: context.seed ?? deriveSeed(context.entropy, context.gamesStarted),
    ranked: context.seed === null,
    options,
    bests: context.bests[game],
    now: context.now,
  };
}

export function withBest(
  bests: KioskContext['bests'],
  game: string,
  { category, score }: Best,
): KioskContext['bests'] {
  return { ...bests, [game]: { ...bests[game], [category]: score } };
}
