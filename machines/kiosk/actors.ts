/** Starts the games that the kiosk hosts. */
import { createActor } from 'xstate';
import type { GameActor, GameInput, GameMachine, GameResult } from '../game.ts';
import { matchMachine } from '../match/chart.ts';
import { gameInput, launchOf, offeredGames, type Demo, type KioskContext } from './context.ts';
import { isUnderWay } from './requests.ts';
import { NO_SCORE_YET } from './score-writes.ts';

/** XState's `spawn`. Its own type allows an id only for actors listed in `setup`. */
export type Spawn = (machine: GameMachine, options: { id: string; input: GameInput }) => GameActor;

function machineOf({ given }: KioskContext, game: string): GameMachine {
  const machine = given.games[game];
  if (!machine) throw new Error(`There is no game called "${game}"`);
  return machine;
}

export function withGame(context: KioskContext, spawn: Spawn): Partial<KioskContext> {
  const launch = launchOf(context);
  const machine = launch.match ? matchMachine : machineOf(context, launch.game);
  return {
    game: spawn(machine, { id: 'game', input: gameInput(context, launch) }),
    started: context.started + 1,
    gameStartedAt: context.given.now(),
    ...NO_SCORE_YET,
  };
}

const DEMO = 'demo of ';

export function isDemoId(actorId: string): boolean {
  return actorId.startsWith(DEMO);
}

/** Nothing listens to a demo, so it makes no sound and leaves no score. */
export function withDemos(context: KioskContext, spawn: Spawn): Partial<KioskContext> {
  const demos = offeredGames(context).flatMap((game): Demo[] => {
    const bot = context.given.bots[game];
    if (!bot) return [];
    const input = gameInput(context, { game, options: bot.options });
    const actor = spawn(machineOf(context, game), { id: DEMO + game, input });
    return [{ game, actor, moves: bot.play(() => actor.getSnapshot()) }];
  });
  return { demos, started: context.started + 1 };
}

/** Starts a game from a save that nobody came back to, and leaves it at once. */
export function resultsOnLeaving(machine: GameMachine, save: unknown): GameResult[] {
  const results: GameResult[] = [];
  const actor = createActor(machine, { input: { save } satisfies GameInput });
  (actor as GameActor).on('result', ({ result }) => results.push(result));
  actor.start().send({ type: 'quit' });
  actor.stop();
  return results;
}

/** Whether a game that started from this save would have a run or board under way. */
export function resumesPlay(machine: GameMachine, save: unknown): boolean {
  const actor = createActor(machine, { input: { save } satisfies GameInput });
  return isUnderWay(actor as GameActor);
}
