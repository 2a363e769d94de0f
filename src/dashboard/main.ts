/** The entry point of the dashboard's two pages. */
import { mount } from 'svelte';
import { createActor, fromPromise } from 'xstate';
import { errandMachine } from '../../machines/dashboard/errand/chart.ts';
import { refreshMachine } from '../../machines/refresh/chart.ts';
import { leaderboardMachine } from '../../machines/scores/leaderboard/chart.ts';
import { wallMachine } from '../../machines/scores/wall/chart.ts';
import { english, games } from '../games/index.ts';
import { languagesFrom } from '../locales/language.ts';
import { monthOf } from '../scores/month-report.ts';
import '../theme/base.css';
import { applyTheme } from '../theme/palette.ts';
import { readAddress } from './request.ts';
import { DashboardClient } from './client.ts';
import { carryOut, type Errand } from './staff/errands.ts';
import { readOverview, type Subject } from './staff/overview.ts';
import Staff from './staff/Staff.svelte';
import { loadVenue, watchEdits } from './venue.ts';
import Wall from './wall/Wall.svelte';

const REFRESH_MS = 10_000;
const STAFF_REFRESH_MS = 5000;

const isStaffPage = document.documentElement.dataset.page === 'staff';
const root = new URL(isStaffPage ? '..' : '.', location.href);
const client = new DashboardClient(root);
const request = readAddress(location.search);

applyTheme(document.documentElement);
const { settings, exhibit, stamp, language, problem } = await loadVenue(
  client,
  { root, english },
  request,
);

const leaderboard = createActor(
  leaderboardMachine.provide({
    actors: {
      readBoards: fromPromise(({ input }) => client.readBoards(input)),
      removeEntry: fromPromise(
        async ({ input }): Promise<unknown> => input && client.removeEntry(input.id),
      ),
    },
  }),
  { input: { period: request.period, refreshMs: REFRESH_MS, canRemove: isStaffPage } },
).start();

const languages = languagesFrom(exhibit.catalogues, games);
const props = { leaderboard, games, languages, language, problem };
if (isStaffPage) {
  const subject: Subject = { section: 'kiosks', kiosk: '', month: monthOf(new Date()) };
  const refresh = createActor(
    refreshMachine.provide({
      actors: {
        read: fromPromise(({ input }): Promise<unknown> => readOverview(client, input as Subject)),
      },
    }),
    { input: { subject, refreshMs: STAFF_REFRESH_MS } },
  ).start();
  const errand = createActor(
    errandMachine.provide({
      actors: { carryOut: fromPromise(({ input }) => carryOut(client, input as Errand)) },
      actions: {
        refresh: () =>
          refresh.send({ type: 'subject.pick', subject: refresh.getSnapshot().context.subject }),
      },
    }),
  ).start();
  mount(Staff, {
    target: document.body,
    props: { ...props, offered: settings.languages, refresh, errand, client },
  });
} else {
  const wall = createActor(wallMachine).start();
  leaderboard.subscribe(({ context: { scores } }) => {
    if (scores) wall.send({ type: 'boards.update', boards: scores.boards });
  });
  mount(Wall, { target: document.body, props: { ...props, wall, settings, exhibit } });
  watchEdits(client, stamp, () => location.reload());
}
