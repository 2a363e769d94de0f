import Bomb from '@lucide/svelte/icons/bomb';
import Flag from '@lucide/svelte/icons/flag';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Pause from '@lucide/svelte/icons/pause';
import Pointer from '@lucide/svelte/icons/pointer';
import Shovel from '@lucide/svelte/icons/shovel';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import Trophy from '@lucide/svelte/icons/trophy';
import {
  minesweeperPhase,
  type MinesweeperSnapshot,
} from '../../../machines/games/minesweeper/chart.ts';
import { layoutOf } from '../../../machines/games/minesweeper/board.ts';
import {
  categoryIn,
  type MinesweeperContext,
} from '../../../machines/games/minesweeper/context.ts';
import { isAtFirstDig } from '../../../machines/games/minesweeper/history.ts';
import { clearedThreeBV } from '../../../machines/games/minesweeper/solver/three-bv.ts';
import type { Language } from '../../locales/language.ts';
import { commonMessages } from '../../locales/messages.ts';
import type { PromptContent } from '../../controls/prompt.ts';
import { otherTool } from './input.ts';
import { formatSeconds, messages, type Messages } from './messages.ts';
import { teachingMessages } from './teaching/messages.ts';
import { briefVerdictText, verdictText } from './teaching/reasons.ts';

export function promptFor(
  snapshot: MinesweeperSnapshot,
  language: Language,
  hasSmallCells: boolean,
): PromptContent {
  const say = messages[language];
  const { context } = snapshot;
  switch (minesweeperPhase(snapshot)) {
    case 'ready': {
      if (snapshot.hasTag('dealFailed')) {
        const details = [say.dealAgain];
        return { icon: TriangleAlert, tone: 'wrong', headline: say.dealFailed, details };
      }
      if (context.tool === 'flag') return toolPrompt(context, say);
      const details = [
        hasSmallCells ? say.zoomHint : say.howToPlay,
        ...('size' in context.options ? [say.firstTapSafe] : []),
      ];
      return { icon: Pointer, tone: 'plain', headline: say.start, details };
    }
    case 'choosing':
    case 'learning':
    case 'replaying':
      return { icon: Shovel, tone: 'plain', headline: say.howToPlay };
    case 'dealing':
      return { icon: Hourglass, tone: 'plain', headline: say.dealing };
    case 'playing':
      return toolPrompt(context, say);
    case 'exploding':
    case 'lost': {
      const { verdict, board, moves } = context;
      const teach = teachingMessages[language];
      const details =
        moves.at(-1)?.[0] === 'chord'
          ? [say.chordLoss, ...(verdict ? [briefVerdictText(verdict, teach)] : [])]
          : [verdict ? verdictText(verdict, board, teach) : say.hitMine];
      return { icon: Bomb, tone: 'wrong', headline: say.boom, details };
    }
    case 'won':
      return winPrompt(context, language);
    case 'paused':
    case 'closed':
      return { icon: Pause, tone: 'plain', headline: commonMessages[language].paused };
  }
}

function toolPrompt({ tool }: MinesweeperContext, say: Messages): PromptContent {
  return {
    icon: tool === 'dig' ? Shovel : Flag,
    tone: tool === 'dig' ? 'plain' : 'lit',
    headline: say.tapTo[tool],
    details: [say.holdTo[otherTool(tool)], say.numbers],
  };
}

function winPrompt(context: MinesweeperContext, language: Language): PromptContent {
  const { stopwatch, isNewBest, bests, board, moves, forgivenBooms, grade } = context;
  const [say, { pace, needed }] = [messages[language], teachingMessages[language]];
  if (isAtFirstDig(context)) {
    return { icon: Trophy, tone: 'correct', headline: say.won, details: [say.luckyWin] };
  }
  const ms = Math.round(stopwatch.bankedMs);
  const best = bests[categoryIn(context)];
  const standing =
    best === undefined ? [] : [isNewBest ? say.newBest : say.bestTime(formatSeconds(best))];
  const work = clearedThreeBV(layoutOf(board), (cell) => board.cells[cell] === 'blank');
  const perSecond = ms > 0 ? ((1000 * work) / ms).toFixed(2) : '–';
  return {
    icon: Trophy,
    tone: 'correct',
    headline: forgivenBooms > 0 ? say.cleared : say.won,
    details: [
      [say.duration(formatSeconds(ms)), ...standing].join(' · '),
      pace(work, perSecond, Math.round((100 * work) / moves.length)),
      ...(grade ? [needed[grade]] : []),
    ],
  };
}
