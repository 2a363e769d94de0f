import { assign, setup } from 'xstate';
import type { TopScores } from '../entries.ts';

const BOARDS_ON_A_PAGE = 2;

export interface WallContext {
  /** The boards that have scores, a screenful at a time. */
  pages: TopScores[][];
  /** The index of the page on the screen. */
  page: number;
}

/** The host sends the latest boards. Sending the same ones again changes nothing. */
export interface WallEvent {
  type: 'boards.update';
  boards: readonly TopScores[];
}

export const wallMachine = setup({
  types: { context: {} as WallContext, events: {} as WallEvent, tags: {} as 'paged' },
  delays: { pageTime: 10_000 },
  guards: { needsSeveralPages: ({ event }) => pagesOf(event.boards).length > 1 },
  actions: {
    keepBoards: assign(({ context, event }) => {
      const pages = pagesOf(event.boards);
      return { pages, page: context.page < pages.length ? context.page : 0 };
    }),
    turnPage: assign({ page: ({ context }) => (context.page + 1) % context.pages.length }),
  },
}).createMachine({
  id: 'wall',
  description: 'Pages through the top scores on the dashboard’s wall display.',
  context: { pages: [], page: 0 },
  initial: 'still',
  states: {
    still: {
      description: 'All the boards with scores fit on one page.',
      on: {
        'boards.update': [
          { guard: 'needsSeveralPages', target: 'turning', actions: 'keepBoards' },
          { actions: 'keepBoards' },
        ],
      },
    },
    turning: {
      description: 'Shows each page in turn, even while the server is away.',
      tags: 'paged',
      after: { pageTime: { target: 'turning', reenter: true, actions: 'turnPage' } },
      on: {
        'boards.update': [
          { guard: 'needsSeveralPages', actions: 'keepBoards' },
          { target: 'still', actions: 'keepBoards' },
        ],
      },
    },
  },
});

function pagesOf(boards: readonly TopScores[]): TopScores[][] {
  const filled = boards.filter(({ entries }) => entries.length > 0);
  return Array.from({ length: Math.ceil(filled.length / BOARDS_ON_A_PAGE) }, (_, page) =>
    filled.slice(page * BOARDS_ON_A_PAGE, (page + 1) * BOARDS_ON_A_PAGE),
  );
}
