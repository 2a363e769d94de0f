import Flag from '@lucide/svelte/icons/flag';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Pointer from '@lucide/svelte/icons/pointer';
import Shovel from '@lucide/svelte/icons/shovel';
import {
  LESSON_NUMBER,
  LESSON_START,
  type LessonSnapshot,
} from '../../../../machines/games/minesweeper/lesson/chart.ts';
import type { Teaching } from './hint.ts';
import { NO_NOTES } from '../scene.ts';
import { spotlightOn, stepNotes } from './marks.ts';
import type { TeachingMessages } from './messages.ts';
import { reasonFor } from './reasons.ts';

export function lessonTeaching(lesson: LessonSnapshot, say: TeachingMessages): Teaching {
  const { board, step } = lesson.context;
  const words = say.lesson;
  if (lesson.hasTag('digging')) {
    const details = [words.goal(board.mines)];
    return {
      prompt: { icon: Pointer, tone: 'lit', headline: words.dig, details },
      notes: { marks: new Map([[LESSON_START, 'target']]) },
    };
  }
  if (lesson.hasTag('finished')) {
    const details = [words.summary];
    return {
      prompt: { icon: GraduationCap, tone: 'correct', headline: words.finished, details },
      notes: NO_NOTES,
    };
  }
  if (!step) {
    const details = [words.meaning(board.contents[LESSON_NUMBER] ?? 0)];
    return {
      prompt: { icon: Lightbulb, tone: 'lit', headline: words.numbers, details },
      notes: spotlightOn(board, new Map([[LESSON_NUMBER, 'clue']]), [LESSON_NUMBER]),
    };
  }
  if (lesson.hasTag('asking')) {
    const details = [words.find[step.finds]];
    return {
      prompt: { icon: Pointer, tone: 'lit', headline: words.yourTurn, details },
      notes: stepNotes(board, step, false),
    };
  }
  const isSafe = step.finds === 'safe';
  const isCorrecting = lesson.hasTag('correcting');
  return {
    prompt: {
      icon: isSafe ? Shovel : Flag,
      tone: isSafe && !isCorrecting ? 'correct' : 'wrong',
      headline: isCorrecting ? words.notThat : words.act[step.finds],
      details: [reasonFor(step, board, say)],
    },
    notes: stepNotes(board, step, true),
  };
}
