/** The wall shows the boards that have scores, a few at a time. The picked board marks the page. */
import type { LeaderboardContext } from '../../../machines/scores/leaderboard/chart.ts';
import type { TopScores } from '../../../machines/scores/entries.ts';
import type { PageProps } from '../page-props.ts';

const BOARDS_ON_A_PAGE = 2;

export function pagesOf({ scores, board }: LeaderboardContext): {
  pages: TopScores[][];
  shown: number;
} {
  const filled = scores?.boards.filter(({ entries }) => entries.length > 0) ?? [];
  const pages = Array.from({ length: Math.ceil(filled.length / BOARDS_ON_A_PAGE) }, (_, page) =>
    filled.slice(page * BOARDS_ON_A_PAGE, (page + 1) * BOARDS_ON_A_PAGE),
  );
  const picked = filled.findIndex(
    ({ game, category }) => game === board?.game && category === board.category,
  );
  return { pages, shown: Math.floor(Math.max(picked, 0) / BOARDS_ON_A_PAGE) };
}

/** The chart's refresh is the wall's only beat, and it goes on while the server is away. */
export function turnAfterEachRead(leaderboard: PageProps['leaderboard']): void {
  let wasReading = true;
  leaderboard.subscribe((snapshot) => {
    const isReading = snapshot.matches({ browsing: 'reading' });
    const hasRead = wasReading && !isReading;
    wasReading = isReading;
    if (!hasRead) return;

    const { pages, shown } = pagesOf(snapshot.context);
    const [next] = pages[snapshot.context.board ? (shown + 1) % pages.length : 0] ?? [];
    if (next)
      leaderboard.send({ type: 'board.pick', board: { game: next.game, category: next.category } });
  });
}
