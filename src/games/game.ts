/** The page's half of a game's contract. The chart's half is in machines/game.ts. */
import type { Component, Snippet } from 'svelte';
import type { EventFromLogic, EventObject, SnapshotFrom } from 'xstate';
import type { GameBot, GameMachine } from '../../machines/game.ts';
import type { Now } from '../../machines/stopwatch.ts';
import type { Companion } from '../diagram/companion.ts';
import type { Localised } from '../locales/language.ts';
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
  /** Says how the latest result ranks. The view shows it once that game is over. */
  standing?: Snippet;
}

export type GameView<Snapshot = unknown, Event = EventObject> = Component<
  GameViewProps<Snapshot, Event>
>;

export interface Game<Snapshot = unknown, Event = EventObject> {
  /** As in `?game=` and `data-game`. */
  name: string;
  machine: GameMachine;
  messages: Localised<{ title: string; howToPlay: string }>;
  View: GameView<Snapshot, Event>;
  /** The board alone: a snapshot of it for the attract screen, or with none a still for the menu. */
  Preview: Component<{ snapshot?: Snapshot }>;
  bot: GameBot<Snapshot>;
  scoreboard: Scoreboard;
  /** Whether the machine can start from this stored value. */
  isSave: (save: unknown) => boolean;
  /** A smaller chart to show with the game's own. */
  companion?: Companion<Snapshot>;
  address?: {
    parameters: readonly string[];
    /** Throws an `AddressError` for a wrong value. */
    readOptions: (parameters: URLSearchParams) => unknown;
  };
}

/** Checks that a view fits its machine, then forgets their types, which the shell has no use for. */
export function defineGame<Machine extends GameMachine>(
  game: Game<SnapshotFrom<Machine>, EventFromLogic<Machine>> & { machine: Machine },
): Game {
  return game as unknown as Game;
}
