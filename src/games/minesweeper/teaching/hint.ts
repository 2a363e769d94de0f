import Dices from '@lucide/svelte/icons/dices';
import Flag from '@lucide/svelte/icons/flag';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Shovel from '@lucide/svelte/icons/shovel';
import type { Board } from '../../../../machines/games/minesweeper/board.ts';
import type { HintSnapshot } from '../../../../machines/games/minesweeper/hint/chart.ts';
import type { PromptContent } from '../../../controls/prompt.ts';
import { NO_NOTES } from '../scene.ts';
import { bestOddsNotes, percent, stepNotes, type Notes } from './marks.ts';
import type { TeachingMessages } from './messages.ts';
import { reasonFor } from './reasons.ts';

/** What is said beside the board, and what is marked on it. */
export interface Teaching {
  prompt: PromptContent;
  notes: Notes;
}

export function hintTeaching(
  hint: HintSnapshot,
  board: Board,
  say: TeachingMessages,
): Teaching | undefined {
  const { steps, best, correctsFlag } = hint.context;
  const [step] = steps;
  if (hint.hasTag('thinking')) {
    return { prompt: { icon: Hourglass, tone: 'plain', headline: say.thinking }, notes: NO_NOTES };
  }
  if (hint.hasTag('stumped')) {
    return {
      prompt: { icon: Lightbulb, tone: 'plain', headline: say.stumped, details: [say.tooHard] },
      notes: NO_NOTES,
    };
  }
  if (hint.hasTag('guessing') && best) {
    const details = [say.bestOdds(percent(best.chance))];
    return {
      prompt: { icon: Dices, tone: 'lit', headline: say.noSafeCell, details },
      notes: bestOddsNotes(best),
    };
  }
  if (!hint.hasTag('showingStep') || !step) return undefined;

  if (hint.hasTag('pointing')) {
    const headline = correctsFlag ? say.checkFlags : say.lookHere;
    const isMerged = step.reasoning === 'single' && step.clues.length > 1;
    const details = [say.look[isMerged ? 'singles' : step.reasoning], say.pressAgain];
    return {
      prompt: { icon: Lightbulb, tone: 'lit', headline, details },
      notes: stepNotes(board, step, false),
    };
  }
  const isSafe = step.finds === 'safe';
  const isFlagged = isSafe && step.cells.some((cell) => board.cells[cell] === 'flag');
  const next = isFlagged ? [say.unflag] : steps.length > 1 ? [say.pressOn] : [];
  return {
    prompt: {
      icon: isSafe ? Shovel : Flag,
      tone: isSafe ? 'correct' : 'wrong',
      headline: isFlagged ? say.wrongFlag : say.found[step.finds](step.cells.length),
      details: [reasonFor(step, board, say), ...next],
    },
    notes: stepNotes(board, step, true),
  };
}
