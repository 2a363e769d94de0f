import CircleCheck from '@lucide/svelte/icons/circle-check';
import CircleX from '@lucide/svelte/icons/circle-x';
import Eye from '@lucide/svelte/icons/eye';
import Goal from '@lucide/svelte/icons/goal';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Pause from '@lucide/svelte/icons/pause';
import Pointer from '@lucide/svelte/icons/pointer';
import Trophy from '@lucide/svelte/icons/trophy';
import { isComplete, shapeAfter, spanOf } from '../../../machines/games/memory-grid/adaptive.ts';
import type { MemoryGridPhase } from '../../../machines/games/memory-grid/chart.ts';
import type { MemoryGridContext } from '../../../machines/games/memory-grid/context.ts';
import { pointsFor, tilesLeft } from '../../../machines/games/memory-grid/rules.ts';
import { whyUnranked } from '../../../machines/games/memory-grid/scoring.ts';
import type { Language } from '../../locales/language.ts';
import { commonMessages } from '../../locales/messages.ts';
import type { PromptContent } from '../../controls/prompt.ts';
import { messages } from './messages.ts';

export function promptFor(
  phase: MemoryGridPhase,
  context: MemoryGridContext,
  language: Language,
): PromptContent {
  const say = messages[language];
  const { mode, round, run, hits, best, bestSpan, result, tappedEarly } = context;
  const cause = whyUnranked(context);
  const unranked = cause ? [say.unrankedBecause[cause]] : undefined;
  const reminder = cause ? [say.unrankedAs[cause]] : [];
  switch (phase) {
    case 'ready':
      return { icon: Hourglass, tone: 'plain', headline: say.getReady, details: [say.aim[mode]] };
    case 'reveal': {
      const details = tappedEarly ? [say.waitForDark] : reminder;
      return { icon: Eye, tone: 'lit', headline: say.memorise, details };
    }
    case 'input': {
      const details = [say.tilesLeft(tilesLeft(round)), ...reminder];
      return { icon: Pointer, tone: 'plain', headline: say.tapThem, details };
    }
    case 'correct': {
      const next = isComplete(hits) ? [] : [say.nextRound(shapeAfter(hits).lit)];
      const details = mode === 'classic' ? [say.points(pointsFor(round))] : next;
      return { icon: CircleCheck, tone: 'correct', headline: say.correct, details };
    }
    case 'wrong':
      return { icon: CircleX, tone: 'wrong', headline: say.wrong, details: [say.answerShown] };
    case 'gameover': {
      if (mode === 'adaptive') {
        const span = spanOf(hits);
        const icon = span > 0 && span === bestSpan ? Trophy : Goal;
        return {
          icon,
          tone: 'lit',
          headline: say.finished,
          figures: say.finalSpan(span, bestSpan),
          details: unranked,
        };
      }
      const wasRetried = result?.ranked && result.score !== run.score;
      return {
        icon: run.score > 0 && run.score === best ? Trophy : Goal,
        tone: 'lit',
        headline: say.gameOver,
        figures: say.finalScore(run.score, best),
        details: unranked ?? [wasRetried ? say.rankedScore(result.score) : say.answerShown],
      };
    }
    case 'paused':
    case 'closed':
      return { icon: Pause, tone: 'plain', headline: commonMessages[language].paused };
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
  language: Language,
): CaptionContent | undefined {
  const say = messages[language].caption;
  switch (phase) {
    case 'reveal':
      return tappedEarly
        ? { icon: Eye, tone: 'nudge', text: say.watchFirst }
        : { icon: Eye, tone: 'lit', text: say.watch };
    case 'input': {
      const ask = round.found.length === 0 ? say.tapAll : say.tapMore;
      return { icon: Pointer, tone: 'plain', text: ask(tilesLeft(round)) };
    }
    case 'wrong':
      return { icon: CircleX, tone: 'wrong', text: say.missed };
    case 'gameover':
      return mode === 'classic' ? { icon: Goal, tone: 'plain', text: say.choose } : undefined;
    case 'ready':
    case 'correct':
    case 'paused':
    case 'closed':
      return undefined;
  }
}
