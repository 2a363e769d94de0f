/** The contract between a game and the kiosk. Neither knows anything else about the other. */
import type {
  ActorRef,
  AnyStateMachine,
  EmittedFrom,
  EventFromLogic,
  EventObject,
  InputFrom,
  Snapshot,
  SnapshotFrom,
} from 'xstate';
import type { Race } from './race.ts';
import type { Now } from './stopwatch.ts';
import type { VenueChoices, VenueOptions } from './venue-options.ts';

/**
 * A game's chart. It takes a `GameInput`, accepts every `GameCommand` and emits `GameReport`s.
 * A host takes any chart on trust; `defineHeadlessGame` checks a game's own.
 */
export type GameMachine = AnyStateMachine;

export type GameActor = ActorRef<Snapshot<unknown>, GameCommand | SpeechCommand, GameReport>;

export interface GameInput<Options = unknown> {
  /** Fixes all chance in the game. Defaults to 0. */
  seed?: number;
  options?: Options;
  /** What the venue chose among the game's `venueOptions`. `options` and a save outrank its defaults. */
  venue?: VenueChoices;
  /** False keeps every result out of the rankings. Defaults to true. */
  ranked?: boolean;
  /** A slower pace, whose results are ranked apart. Defaults to false. */
  relaxed?: boolean;
  /** True for a visitor who is still reading: a game that starts by itself counts them in. */
  countIn?: boolean;
  bests?: Bests;
  /** A save that the game once emitted. If play had begun, it starts `paused` where that left off. */
  save?: unknown;
  now?: Now;
}

/**
 * `quit` ends the game's actor, after it has reported whatever it still owes. A pause `isQuestion`
 * when the host is asking whether to quit.
 */
export type GameCommand =
  | { type: 'pause'; isQuestion?: boolean }
  | { type: 'resume' }
  | { type: 'quit' }
  | { type: 'pace'; relaxed: boolean }
  | WatchCommand;

/**
 * The host has begun or stopped speaking to the player, at the relaxed pace. A game that takes
 * something away after a time should wait until it stops. Any other may ignore this.
 */
export interface SpeechCommand {
  type: 'speech';
  isSpeaking: boolean;
}

/**
 * Somebody who can read the game's context has come or gone. A run or board that they could see is
 * unranked and sets no best, which its save must say at once. They saw the seed too, so their going
 * brings another.
 */
export interface WatchCommand {
  type: 'watch';
  watched: boolean;
  seed?: number;
}

export interface Watching {
  seed: number;
  /** Whether the game is watched now, and whether any of this run or board was. */
  watched: boolean;
  wasWatched: boolean;
}

export function afterWatch(before: Watching, { watched, seed }: WatchCommand): Watching {
  return { seed: seed ?? before.seed, watched, wasWatched: before.wasWatched || watched };
}

export type GameReport =
  /**
   * Another run or board has begun. The one that a game opens with needs no report: a game that
   * opens with none under way has the tag `unstarted`.
   */
  | { type: 'start' }
  /** Something that has no result, as a match has none, has been played to its end. */
  | { type: 'finish' }
  /** `pan` says from which side: from -1, the left, to 1. */
  | { type: 'cue'; cue: Cue; pan?: number }
  | { type: 'best'; best: Best }
  | { type: 'result'; result: GameResult }
  /** Plain, versioned facts, or null when there is nothing to come back to. */
  | { type: 'save'; save: object | null };

/** Something worth hearing. Cues name what happened, never how it sounds. */
export type Cue = 'hit' | 'sweep' | 'mark' | 'unmark' | 'clear' | 'miss' | 'boom' | 'win';

/** Scores compare only within a category, such as `classic` or `classic/expert`. */
export type Category = string;

const RELAXED = '/relaxed';

/** A game counts as relaxed if any of it was played at that pace. */
export function atPace(category: Category, relaxed: boolean): Category {
  return relaxed ? category + RELAXED : category;
}

export function paceOf(category: Category): { plain: Category; relaxed: boolean } {
  const relaxed = category.endsWith(RELAXED);
  return { plain: relaxed ? category.slice(0, -RELAXED.length) : category, relaxed };
}

export function atBothPaces(categories: readonly Category[]): Category[] {
  return [...categories, ...categories.map((category) => atPace(category, true))];
}

/** One game's best score in each category. */
export type Bests = Readonly<Record<Category, number>>;

export interface Best {
  category: Category;
  /** Points where higher is better, milliseconds where lower is. */
  score: number;
  better: 'higher' | 'lower';
}

export interface GameResult {
  category: Category;
  score: number;
  outcome: 'won' | 'lost' | 'left';
  ranked: boolean;
}

/** How a game's results are ranked. */
export interface Ranking {
  better: Best['better'];
  /** The categories that have top scores, the most played first. */
  boards: readonly Category[];
  /** Whether a score is worth a place. */
  lists: (score: number) => boolean;
  /** The boards whose scores are small whole numbers, which a result shows as a histogram. */
  histograms?: readonly Category[];
}

export function isListed(ranking: Ranking, result: GameResult): boolean {
  return result.ranked && ranking.boards.includes(result.category) && ranking.lists(result.score);
}

/** Plays a game by itself, for the attract screen. */
export interface GameBot<GameSnapshot = unknown, Event = EventObject, Options = unknown> {
  options?: Options;
  /** Yields what to send at each beat, or nothing to let the beat pass. It never ends. */
  play(look: () => GameSnapshot): Iterator<Event | undefined, never>;
}

export function beats({ score, better }: Best, standing: number | undefined): boolean {
  if (standing === undefined) return true;
  return better === 'higher' ? score > standing : score < standing;
}

/** All of a game that runs without a browser. src/games/game.ts adds what the page needs. */
export interface HeadlessGame<
  Name extends string = string,
  Machine extends GameMachine = GameMachine,
> {
  /** As in its folders, `?game=`, `data-game` and stored results. */
  name: Name;
  /** The menu shows the lowest first. */
  menuOrder: number;
  machine: Machine;
  bot: NoInfer<GameBot<SnapshotFrom<Machine>, EventFromLogic<Machine>, OptionsOf<Machine>>>;
  /** How it is played together, if it can be. */
  race?: Race;
  ranking: Ranking;
  /** What a venue may choose, under `gameOptions` in its settings. */
  venueOptions?: VenueOptions;
  /** Those of the ranking's boards that visitors can play at a venue, the default first. */
  boardsOnOffer?: (venue: VenueChoices) => readonly Category[];
  /** Why this game could not have given a result, if so. The dashboard refuses such a result. */
  resultProblem: (result: GameResult) => string | undefined;
  /** Whether the chart can start from this stored value. */
  isSave: (save: unknown) => boolean;
  /** Whether leaving now would cut play short. The host then asks first. */
  hasProgress(snapshot: NoInfer<SnapshotFrom<Machine>>): boolean;
}

/** The `options` that a chart's input takes. */
export type OptionsOf<Machine extends GameMachine> =
  NonNullable<InputFrom<Machine>> extends { options?: infer Options } ? Options : unknown;

/** `unknown` where a check passes. Otherwise its message, which the type checker then prints. */
type Must<Passes, Message> = Passes extends true ? unknown : Message;
type Fits<Given, Wanted> = [Given] extends [Wanted] ? true : false;

type KeepsContract<Machine extends GameMachine> = Must<
  Fits<GameCommand, Extract<EventFromLogic<Machine>, { type: GameCommand['type'] }>>,
  'A game’s chart must accept every GameCommand'
> &
  Must<
    Fits<GameInput<OptionsOf<Machine>>, InputFrom<Machine>>,
    'A game’s chart must take a GameInput'
  > &
  Must<Fits<EmittedFrom<Machine>, GameReport>, 'A game’s chart must emit only GameReports'>;

/** Checks that a chart keeps the contract, and that its bot fits it. */
export function defineHeadlessGame<const Name extends string, Machine extends GameMachine>(
  game: HeadlessGame<Name, Machine> & { machine: NoInfer<KeepsContract<Machine>> },
): HeadlessGame<Name, Machine> {
  return game;
}

/** A game as visitors are shown it: with top scores only for the boards that the venue offers. */
export function asOffered<Game extends Pick<HeadlessGame, 'ranking' | 'boardsOnOffer'>>(
  game: Game,
  venue: VenueChoices | undefined,
): Game {
  const boards = venue && game.boardsOnOffer?.(venue);
  return boards ? { ...game, ranking: { ...game.ranking, boards } } : game;
}

/** The games of a list. A module's exports have no order of their own. */
export function inMenuOrder<Game extends Pick<HeadlessGame, 'name' | 'menuOrder'>>(
  list: Readonly<Record<string, Game>>,
): readonly Game[] {
  return Object.values(list).sort(
    (a, b) => a.menuOrder - b.menuOrder || (a.name < b.name ? -1 : 1),
  );
}
