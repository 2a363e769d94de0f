import Flag from '@lucide/svelte/icons/flag';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Pointer from '@lucide/svelte/icons/pointer';
import Shovel from '@lucide/svelte/icons/shovel';
import type { LessonSnapshot } from '../../../../machines/games/minesweeper/lesson/chart.ts';
import {
  LESSON_NUMBER,
  LESSON_START,
  stepOn,
} from '../../../../machines/games/minesweeper/lesson/script.ts';
import type { Teaching } from './hint.ts';
import { NO_NOTES } from '../scene.ts';
import { spotlightOn, stepNotes } from './marks.ts';
import type { TeachingMessages } from './messages.ts';
import { reasonFor } from './reasons.ts';

export function lessonTeaching(lesson: LessonSnapshot, say: TeachingMessages): Teaching {
  const { board, tool } = lesson.context;
  const step = stepOn(board);
  const words = say.lesson;
  if (lesson.hasTag('digging')) {
    const details = [words.goal(board.mines)];
    return {
      prompt: { icon: Pointer, tone: 'lit', headline: words.dig, details },
      notes: { marks: new Map([[LESSON_START, 'target']]) },
    };
  }
  if (lesson.hasTag('finished') || !step) {
    const details = words.summary;
    return {
      prompt: { icon: GraduationCap, tone: 'correct', headline: words.finished, details },
      notes: NO_NOTES,
    };
  }
  if (lesson.hasTag('reading')) {
    const details = [words.meaning(board.contents[LESSON_NUMBER] ?? 0)];
    return {
      prompt: { icon: Lightbulb, tone: 'lit', headline: words.numbers, details },
      notes: spotlightOn(board, new Map([[LESSON_NUMBER, 'clue']]), [LESSON_NUMBER]),
    };
  }
  const how = words.how[step.finds][tool];
  if (lesson.hasTag('asking')) {
    const details = [words.find[step.finds], how];
    return {
      prompt: { icon: Pointer, tone: 'lit', headline: words.yourTurn, details },
      notes: stepNotes(board, step, false),
    };
  }
  const isSafe = step.finds === 'safe';
  const reason = reasonFor(step, board, say);
  const icon = isSafe ? Shovel : Flag;
  const notes = stepNotes(board, step, true);
  if (lesson.hasTag('reminding')) {
    const headline = words.otherControl[step.finds];
    return { prompt: { icon, tone: 'lit', headline, details: [how] }, notes };
  }
  if (lesson.hasTag('correcting')) {
    return {
      prompt: { icon, tone: 'wrong', headline: words.notThat, details: [reason, how] },
      notes,
    };
  }
  if (step.teaches === 'chord') {
    // No ticks: the tap belongs on the number.
    return {
      prompt: { icon: Pointer, tone: 'lit', headline: words.chord, details: [words.chordMeaning] },
      notes: stepNotes(board, step, false),
    };
  }
  const headline =
    step.teaches === 'switch' && tool === 'dig' ? words.pressFlag : words.act[step.finds][tool];
  return { prompt: { icon, tone: isSafe ? 'correct' : 'lit', headline, details: [reason] }, notes };
}
