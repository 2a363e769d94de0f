import Bomb from '@lucide/svelte/icons/bomb';
import Flag from '@lucide/svelte/icons/flag';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Pause from '@lucide/svelte/icons/pause';
import Pointer from '@lucide/svelte/icons/pointer';
import Shovel from '@lucide/svelte/icons/shovel';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import Trophy from '@lucide/svelte/icons/trophy';
import { minesweeperPhase, type MinesweeperSnapshot } from '../../../machines/minesweeper/chart.ts';
import type { MinesweeperContext } from '../../../machines/minesweeper/context.ts';
import { categoryOf } from '../../../machines/minesweeper/sizes.ts';
import type { Language } from '../../i18n/language.ts';
import { commonMessages } from '../../i18n/messages.ts';
import type { PromptContent } from '../../ui/prompt.ts';
import { otherTool } from './input.ts';
import { formatSeconds, messages, type Messages } from './messages.ts';

export function promptFor(
  snapshot: MinesweeperSnapshot,
  language: Language,
  hasSmallCells: boolean,
): PromptContent {
  const say = messages[language];
  const { context } = snapshot;
  switch (minesweeperPhase(snapshot)) {
    case 'ready': {
      if (snapshot.matches({ ready: 'dealFailed' })) {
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
      return { icon: Shovel, tone: 'plain', headline: say.howToPlay };
    case 'dealing':
      return { icon: Hourglass, tone: 'plain', headline: say.dealing };
    case 'playing':
      return toolPrompt(context, say);
    case 'exploding':
    case 'lost':
      return { icon: Bomb, tone: 'wrong', headline: say.boom, details: [say.hitMine] };
    case 'won':
      return winPrompt(context, say);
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

function winPrompt(context: MinesweeperContext, say: Messages): PromptContent {
  const { stopwatch, isNewBest, bests, board, forgivenBooms } = context;
  const best = bests[categoryOf(board)];
  const details = [say.duration(formatSeconds(Math.round(stopwatch.bankedMs)))];
  if (isNewBest) details.push(say.newBest);
  else if (best !== undefined) details.push(say.bestTime(formatSeconds(best)));
  const headline = forgivenBooms > 0 ? say.cleared : say.won;
  return { icon: Trophy, tone: 'correct', headline, details };
}
