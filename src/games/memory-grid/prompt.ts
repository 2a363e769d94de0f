import CircleCheck from '@lucide/svelte/icons/circle-check';
import CircleX from '@lucide/svelte/icons/circle-x';
import Eye from '@lucide/svelte/icons/eye';
import Goal from '@lucide/svelte/icons/goal';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Pause from '@lucide/svelte/icons/pause';
import Pointer from '@lucide/svelte/icons/pointer';
import Trophy from '@lucide/svelte/icons/trophy';
import {
  ROUNDS,
  isComplete,
  shapeAfter,
  spanOf,
} from '../../../machines/games/memory-grid/adaptive.ts';
import type { MemoryGridPhase } from '../../../machines/games/memory-grid/chart.ts';
import type { MemoryGridContext } from '../../../machines/games/memory-grid/context.ts';
import { pointsFor, tilesLeft } from '../../../machines/games/memory-grid/rules.ts';
import { whyUnranked } from '../../../machines/games/memory-grid/scoring.ts';
import type { Say } from '../../locales/say.ts';
import type { Key } from './keys.ts';
import type { Tile } from './scene.ts';
import type { PromptContent } from '../../controls/prompt.ts';

export function tileNamesIn(say: Say<Key>): Record<Tile, string> {
  return {
    empty: say('memory-grid.tiles.empty'),
    lit: say('memory-grid.tiles.lit'),
    found: say('memory-grid.tiles.found'),
    wrong: say('memory-grid.tiles.wrong'),
    answer: say('memory-grid.tiles.answer'),
  };
}

export function promptFor(
  phase: MemoryGridPhase,
  context: MemoryGridContext,
  say: Say<Key>,
): PromptContent {
  const { mode, round, run, hits, best, bestSpan, result, tappedEarly } = context;
  const cause = whyUnranked(context);
  const unranked = cause ? [say(`memory-grid.unrankedBecause.${cause}`)] : undefined;
  const reminder = cause ? [say(`memory-grid.unrankedAs.${cause}`)] : [];
  switch (phase) {
    case 'ready':
      return {
        icon: Hourglass,
        tone: 'plain',
        headline: say('memory-grid.getReady'),
        details: [say(`memory-grid.aim.${mode}`, { rounds: ROUNDS })],
      };
    case 'reveal': {
      const details = tappedEarly ? [say('memory-grid.waitForDark')] : reminder;
      return { icon: Eye, tone: 'lit', headline: say('memory-grid.memorise'), details };
    }
    case 'input': {
      const details = [say('memory-grid.tilesLeft', { count: tilesLeft(round) }), ...reminder];
      return { icon: Pointer, tone: 'plain', headline: say('memory-grid.tapThem'), details };
    }
    case 'correct': {
      const next = isComplete(hits)
        ? []
        : [say('memory-grid.nextRound', { lit: shapeAfter(hits).lit })];
      const details =
        mode === 'classic' ? [say('memory-grid.points', { points: pointsFor(round) })] : next;
      return { icon: CircleCheck, tone: 'correct', headline: say('memory-grid.correct'), details };
    }
    case 'wrong':
      return {
        icon: CircleX,
        tone: 'wrong',
        headline: say('memory-grid.wrong'),
        details: [say('memory-grid.answerShown')],
      };
    case 'gameover': {
      if (mode === 'adaptive') {
        const span = spanOf(hits);
        const icon = span > 0 && span === bestSpan ? Trophy : Goal;
        return {
          icon,
          tone: 'lit',
          headline: say('memory-grid.finished', { rounds: ROUNDS }),
          figures: say('memory-grid.finalSpan', { span, best: bestSpan }),
          details: unranked,
        };
      }
      const wasRetried = result?.ranked && result.score !== run.score;
      return {
        icon: run.score > 0 && run.score === best ? Trophy : Goal,
        tone: 'lit',
        headline: say('memory-grid.gameOver'),
        figures: say('memory-grid.finalScore', { score: run.score, best }),
        details: unranked ?? [
          wasRetried
            ? say('memory-grid.rankedScore', { score: result.score })
            : say('memory-grid.answerShown'),
        ],
      };
    }
    case 'paused':
    case 'closed':
      return { icon: Pause, tone: 'plain', headline: say('common.paused') };
  }
}

export interface CaptionContent {
  icon: PromptContent['icon'];
  tone: 'plain' | 'lit' | 'wrong' | 'nudge';
  text: string;
}

/** The words on the board's edge. There are none while a card or a banner speaks instead. */
export function captionFor(
  phase: MemoryGridPhase,
  { mode, round, tappedEarly }: MemoryGridContext,
  say: Say<Key>,
): CaptionContent | undefined {
  switch (phase) {
    case 'reveal':
      return tappedEarly
        ? { icon: Eye, tone: 'nudge', text: say('memory-grid.caption.watchFirst') }
        : { icon: Eye, tone: 'lit', text: say('memory-grid.caption.watch') };
    case 'input': {
      const ask = round.found.length === 0 ? 'tapAll' : 'tapMore';
      const text = say(`memory-grid.caption.${ask}`, { count: tilesLeft(round) });
      return { icon: Pointer, tone: 'plain', text };
    }
    case 'wrong':
      return { icon: CircleX, tone: 'wrong', text: say('memory-grid.caption.missed') };
    case 'gameover':
      return mode === 'classic'
        ? { icon: Goal, tone: 'plain', text: say('memory-grid.caption.choose') }
        : undefined;
    case 'ready':
    case 'correct':
    case 'paused':
    case 'closed':
      return undefined;
  }
}
