import CircleCheck from '@lucide/svelte/icons/circle-check';
import CircleX from '@lucide/svelte/icons/circle-x';
import Eye from '@lucide/svelte/icons/eye';
import Goal from '@lucide/svelte/icons/goal';
import Pause from '@lucide/svelte/icons/pause';
import Pointer from '@lucide/svelte/icons/pointer';
import Trophy from '@lucide/svelte/icons/trophy';
import { isComplete, shapeAfter, spanOf } from '../../../machines/games/memory-grid/adaptive.ts';
import type { MemoryGridPhase } from '../../../machines/games/memory-grid/chart.ts';
import type { MemoryGridContext } from '../../../machines/games/memory-grid/context.ts';
import { pointsFor, tilesLeft } from '../../../machines/games/memory-grid/rules.ts';
import type { Language } from '../../locales/language.ts';
import { commonMessages } from '../../locales/messages.ts';
import type { PromptContent } from '../../controls/prompt.ts';
import { messages } from './messages.ts';

export function promptFor(
  phase: MemoryGridPhase,
  { mode, round, run, hits, best, bestSpan, result }: MemoryGridContext,
  language: Language,
): PromptContent {
  const say = messages[language];
  switch (phase) {
    case 'reveal':
      return { icon: Eye, tone: 'lit', headline: say.memorise };
    case 'input': {
      const details = [say.tilesLeft(tilesLeft(round))];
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
        };
      }
      const wasRetried = result?.ranked && result.score !== run.score;
      return {
        icon: run.score > 0 && run.score === best ? Trophy : Goal,
        tone: 'lit',
        headline: say.gameOver,
        figures: say.finalScore(run.score, best),
        details: [wasRetried ? say.rankedScore(result.score) : say.answerShown],
      };
    }
    case 'paused':
    case 'closed':
      return { icon: Pause, tone: 'plain', headline: commonMessages[language].paused };
  }
}
