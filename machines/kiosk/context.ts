/** What the kiosk chart is given and what it remembers. */
import type { Best, Bests, GameActor, GameBot, GameInput, GameMachine } from '../game.ts';
import type { MatchOptions } from '../match/context.ts';
import type { Phrase } from '../phrase.ts';
import type { Race } from '../race.ts';
import { deriveSeed } from '../random.ts';
import { monotonicNow, type Now } from '../stopwatch.ts';
import { DEFAULT_ACCESS, type Access } from './access.ts';
import { NO_SCORE_YET, type ScoreWrites } from './score-writes.ts';
import { DEFAULT_SETTINGS, startingLanguage, type Language, type Settings } from './settings.ts';
import type { Tuning } from './speech/context.ts';
import type { OpenVisit } from './usage/counts.ts';

/** A message from the catalogues, or a host's own text in each language. */
export type Problem = Phrase | Readonly<Record<Language, string>>;

export interface Launch {
  game: string;
  options?: unknown;
  save?: unknown;
  countIn?: boolean;
  /** Makes it a match. */
  match?: Omit<MatchOptions, 'race'>;
}

export interface KioskInput {
  /** The games that there are, by name, and the bots that play them on the attract screen. */
  games?: Readonly<Record<string, GameMachine>>;
  bots?: Readonly<Record<string, GameBot>>;
  /** For those that can be played together. */
  races?: Readonly<Record<string, Race>>;
  /** Fresh chance from the host. Each game's seed is derived from it. */
  entropy?: number;
  /** Gives every game this seed instead, and so makes it unranked. */
  seed?: number;
  /** False makes every game unranked. */
  ranked?: boolean;
  now?: Now;
  /** The settings file's. What staff have stored overrides them, and `forced` overrides both. */
  settings?: Partial<Settings>;
  forced?: Partial<Settings>;
  /** What `auto` means. */
  browserLanguage?: Language;
  /** The same, as a list in order of preference. It outranks `browserLanguage`. */
  browserLanguages?: readonly string[];
  /** Whether the host knows a staff PIN. The chart never sees the PIN itself. */
  hasPin?: boolean;
  /** In place of the attract screen: a message, the staff screen, or a game. */
  problem?: Problem;
  staff?: boolean;
  launch?: Launch;
}

/** What the kiosk reads from storage at the start and after each visit. */
export interface Stored {
  /** By game. */
  bests: Readonly<Record<string, Bests>>;
  settings: Partial<Settings>;
  hasPin: boolean;
  /** The game that was in progress when the page last died. */
  unfinished?: Launch;
  /** The visit that was going on then. */
  visit?: OpenVisit;
}

/** A game that plays itself. */
export interface Demo {
  game: string;
  actor: GameActor;
  moves: ReturnType<GameBot['play']>;
}

export interface KioskContext extends ScoreWrites {
  readonly given: Required<
    Pick<KioskInput, 'games' | 'bots' | 'entropy' | 'now' | 'browserLanguage'>
  > &
    Pick<
      KioskInput,
      'seed' | 'ranked' | 'settings' | 'forced' | 'hasPin' | 'browserLanguages' | 'races'
    >;
  settings: Settings;
  bests: Stored['bests'];
  hasPin: boolean;
  isUpdateReady: boolean;
  /** Whether a viewer on another machine can read the charts. */
  isWatched: boolean;
  demos: readonly Demo[];
  /** How many games and demos have been started. Each takes its own stream of the entropy. */
  started: number;

  // The visitor's own, reset when they leave.
  chosenLanguage: Language | null;
  muted: boolean;
  access: Access;
  isSpeaking: boolean;
  /** How often speech has put off the reset since the last touch. */
  speechWaits: number;
  problem: Problem | null;
  wantsStaff: boolean;
  /** The game that is running, or about to. */
  launch: Launch | null;
  game: GameActor | null;
  gameStartedAt: number;
}

export const NEXT_VISITOR = {
  chosenLanguage: null,
  muted: false,
  access: DEFAULT_ACCESS,
  isSpeaking: false,
  speechWaits: 0,
  problem: null,
  wantsStaff: false,
  latestWrites: [],
  resultWrite: null,
} as const satisfies Partial<KioskContext>;

export function initialContext(input: KioskInput = {}): KioskContext {
  const { problem = null, staff = false, launch = null, ...rest } = input;
  const given = {
    ...rest,
    games: input.games ?? {},
    bots: input.bots ?? {},
    entropy: input.entropy ?? 0,
    now: input.now ?? monotonicNow,
    browserLanguage: input.browserLanguage ?? 'en',
  };
  return {
    ...NEXT_VISITOR,
    given,
    settings: { ...DEFAULT_SETTINGS, ...given.settings, ...given.forced },
    bests: {},
    hasPin: given.hasPin ?? false,
    isUpdateReady: false,
    isWatched: false,
    demos: [],
    started: 0,
    problem,
    wantsStaff: staff,
    launch: problem || staff ? null : launch,
    game: null,
    gameStartedAt: 0,
    ...NO_SCORE_YET,
    writesSent: 0,
    writesAnswered: 0,
  };
}

export function withStored(context: KioskContext, stored: Stored): Partial<KioskContext> {
  const { given, problem, wantsStaff, started } = context;
  // Resume only when the page has just loaded. A save that turns up later is another tab's.
  const mayResume = started === 0 && !problem && !wantsStaff;
  const inFile = { ...DEFAULT_SETTINGS, ...given.settings };
  // Staff may have picked a language that the venue has withdrawn since.
  const language = ['auto', ...inFile.languages].find((tag) => tag === stored.settings.language);
  return {
    settings: {
      ...inFile,
      ...stored.settings,
      language: language ?? inFile.language,
      ...given.forced,
    },
    bests: stored.bests,
    hasPin: stored.hasPin || given.hasPin === true,
    launch: (mayResume ? stored.unfinished : undefined) ?? context.launch,
  };
}

export function languageOf({ chosenLanguage, settings, given }: KioskContext): Language {
  const preferred = given.browserLanguages ?? [given.browserLanguage];
  return chosenLanguage ?? startingLanguage(settings, preferred);
}

/** Those on offer, and the one in which visits start, which an address may have added. */
export function offeredLanguages(context: KioskContext): Language[] {
  const { languages } = context.settings;
  const first = languageOf({ ...context, chosenLanguage: null });
  return languages.includes(first) ? [...languages] : [first, ...languages];
}

/** The same, in the order in which the attract screen takes them. */
export function invitedLanguages(context: KioskContext): Language[] {
  return [...new Set([languageOf(context), ...context.settings.languages])];
}

export function volumeOf({ access, settings }: KioskContext): number {
  return access.volume ?? settings.volume;
}

const FAINTEST_SPEECH = 20;

/** Neither Mute nor the volume silences speech, or a blind visitor could not find the way back. */
export function tuningOf(context: KioskContext): Tuning {
  const { access, settings } = context;
  return {
    isOn: access.speech,
    language: languageOf(context),
    rate: access.speechRate,
    volume: Math.max(volumeOf(context), Math.min(settings.volume, FAINTEST_SPEECH)),
  };
}

export function isLow({ access, settings }: KioskContext): boolean {
  return access.low ?? settings.reach === 'low';
}

/** By name, in the menu's order. */
export function offeredGames({ settings, given }: KioskContext): string[] {
  const all = Object.keys(given.games);
  const wanted = settings.games?.filter((name) => all.includes(name)) ?? [];
  return wanted.length > 0 ? wanted : all;
}

/** The game that a touch on the attract screen starts, if the menu is skipped. */
export function onlyGame(context: KioskContext): string | undefined {
  const [game, another] = offeredGames(context);
  return context.settings.skipMenu && another === undefined ? game : undefined;
}

/** Those that can be played together. Speech follows one player, so it leaves none. */
export function offeredMatches(context: KioskContext): string[] {
  const { settings, access, given } = context;
  if (settings.players === 1 || access.speech) return [];
  return offeredGames(context).filter((game) => given.races?.[game]);
}

export function launchOf({ launch }: KioskContext): Launch {
  if (!launch) throw new Error('No game has been picked');
  return launch;
}

export function gameOf(context: KioskContext): string {
  return launchOf(context).game;
}

export function gameInput(context: KioskContext, launch: Launch): GameInput {
  const { game, match, save, countIn } = launch;
  const options = match ? { ...match, race: context.given.races?.[game] } : launch.options;
  const venue = context.settings.gameOptions?.[game];
  const { seed, ranked = true, entropy, now } = context.given;
  return {
    seed: seed ?? deriveSeed(entropy, context.started),
    ranked: ranked && seed === undefined,
    relaxed: context.access.relaxed,
    options,
    ...(venue && { venue }),
    save,
    ...(countIn && { countIn }),
    bests: context.bests[game],
    now,
  };
}

export function withBest(context: KioskContext, { category, score }: Best): KioskContext['bests'] {
  const game = gameOf(context);
  return { ...context.bests, [game]: { ...context.bests[game], [category]: score } };
}
