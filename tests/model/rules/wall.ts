/** The wall display's paging, as docs/dashboard.md tells it. */
import { unknownStep } from './unknown.ts';

const PAGE_MS = 10_000;

/** Each page is written as the categories on it. */
const PAGES_AFTER: Record<string, string[]> = {
  'no board has scores': [],
  'two boards have scores': ['bd'],
  'three boards have scores': ['ac', 'e'],
  'five boards have scores': ['ab', 'cd', 'e'],
};

export const rules = {
  situation: ({ context }) => [context.pages.length, context.page],

  observe: (snapshot) => ({
    pages: snapshot.context.pages.map((page) => page.map(({ category }) => category).join('')),
    page: snapshot.context.page,
    isPaged: snapshot.hasTag('paged'),
  }),

  start() {
    let pages: string[] = [];
    let page = 0;
    const player = {
      says: [],
      dueIn: null,
      view: () => ({ pages, page, isPaged: pages.length > 1 }),
      hear(name) {
        pages = PAGES_AFTER[name] ?? unknownStep(name);
        if (page >= pages.length) page = 0;
        // New scores do not give the page that is showing any more time.
        player.dueIn = pages.length > 1 ? (player.dueIn ?? PAGE_MS) : null;
      },
      timeUp() {
        page = (page + 1) % pages.length;
        player.dueIn = PAGE_MS;
      },
    };
    return player;
  },
};
