/** The page's half of a game's contract. The chart's half is in machines/game.ts. */
import type { Component, Snippet } from 'svelte';
import type { AnyStateMachine, EventFromLogic, EventObject, SnapshotFrom } from 'xstate';
import type { GameMachine, HeadlessGame, OptionsOf } from '../../machines/game.ts';
import type { Now } from '../../machines/stopwatch.ts';
import type { BoardShape } from '../board/camera.ts';
import type { Companion } from '../diagram/companion.ts';
import type { Overview } from '../diagram/overview/outline.ts';
import type { Say } from '../locales/say.ts';
import type { Scoreboard } from '../scores/scoreboard.ts';

export interface GameViewProps<Snapshot = unknown, Event = EventObject> {
  snapshot: Snapshot;
  send: (event: Event) => void;
  /** The clock that the game's actor was given. */
  now: Now;
  /** The host's own controls, and anything that it shows beside the board. */
  toolbar?: Snippet;
  aside?: Snippet;
  /** Says whether the latest score has been stored. The view shows it along with that score. */
  scoreStatus?: Snippet;
  /** Says how the latest result ranks, if it does. The view shows it while nobody is playing. */
  standing?: Snippet;
  /** That result among other visitors', on one of the ranking's `histograms`. Empty with too few. */
  comparison?: Snippet;
}

/** For a component that is a part of a game's view. */
export type GamePartProps<Snapshot, Event> = Pick<
  GameViewProps<Snapshot, Event>,
  'snapshot' | 'send'
>;

export type GameView<Snapshot = unknown, Event = EventObject> = Component<
  GameViewProps<Snapshot, Event>
>;

export interface RaceViewProps<Snapshot = unknown, Event = EventObject> {
  snapshot: Snapshot;
  send: (event: Event) => void;
  /** Changes with each new board. */
  round: number;
  /** The round has closed, so the board may show its answer. */
  isClosed: boolean;
  /** Whether a question lies over the board. */
  covered: boolean;
}

/** What the page adds to a game's `race`. The seat shows the score, the time and who leads. */
export interface RacePage<Snapshot = unknown, Event = EventObject, Key extends string = string> {
  /** The board alone, in a square. */
  View: Component<RaceViewProps<Snapshot, Event>>;
  /** Any buttons that go with it. */
  Controls?: Component<GamePartProps<Snapshot, Event>>;
  /** What to do now, in a few words. */
  prompt: (snapshot: Snapshot, say: Say<Key>) => string;
  /** The largest board of any round, which decides how many seats a screen has room for. */
  largestShape: BoardShape;
}

/** Checks that a seat's view fits the race's chart, then forgets its types. */
export function defineRacePage<Machine extends AnyStateMachine, Key extends string>(
  _: { machine: Machine },
  page: RacePage<NoInfer<SnapshotFrom<Machine>>, NoInfer<EventFromLogic<Machine>>, Key>,
): RacePage {
  return page as RacePage;
}

/** What the page adds to a headless game. */
interface GamePage<
  Snapshot = unknown,
  Event = EventObject,
  Options = unknown,
  Key extends string = string,
> {
  /** Its `en.json`: its name, its line on the menu, and keys that start with `<name>.`. */
  english: Readonly<Record<Key, string>>;
  View: GameView<Snapshot, Event>;
  /** The board alone: a snapshot of it for the attract screen, or with none a still for the menu. */
  Preview: Component<{ snapshot?: Snapshot }>;
  scoreboard: Scoreboard<Key>;
  /** The states that How it works shows a visitor. The arrows between them come from the chart. */
  overview: Overview;
  /** A smaller chart to show with the game's own. */
  companion?: Companion<Snapshot>;
  companionOverview?: Overview;
  address?: GameAddress<Options>;
  /** For a game that has a `race`. */
  racePage?: RacePage;
}

/** A game's own parameters in the page's address. */
export interface GameAddress<Options = unknown> {
  parameters: readonly string[];
  /** Throws an `AddressError` for a wrong value. */
  readOptions: (parameters: URLSearchParams) => Options | undefined;
}

export type Game<Name extends string = string> = HeadlessGame<Name> & GamePage;

/** Checks that the page's half fits the chart, then forgets its types, which no host needs. */
export function defineGame<Name extends string, Machine extends GameMachine, Key extends string>(
  headless: HeadlessGame<Name, Machine>,
  page: { english: Record<Key, string> } & NoInfer<
    GamePage<
      SnapshotFrom<Machine>,
      EventFromLogic<Machine>,
      OptionsOf<Machine>,
      Key | `menu.${'title' | 'howToPlay'}.${Name}`
    >
  >,
): Game<Name> {
  // Safe, since a host shows a game's views only the snapshots of that game's own chart.
  return { ...headless, ...page } as Game<Name>;
}
