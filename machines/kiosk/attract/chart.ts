import { enqueueActions, setup, type AnyActorRef } from 'xstate';
import type { Demo } from '../context.ts';

export interface AttractInput {
  demos: readonly Demo[];
}

export const attractMachine = setup({
  types: { context: {} as AttractInput, input: {} as AttractInput },
  delays: { demoBeat: 650 },
  actions: {
    moveBots: enqueueActions(({ context, enqueue }) => {
      for (const { actor, moves } of context.demos) {
        const { value: move } = moves.next();
        // A bot knows its own game's events, which the contract does not.
        if (move) enqueue.sendTo(actor as AnyActorRef, move);
      }
    }),
  },
}).createMachine({
  id: 'attract',
  description: 'Keeps the games playing themselves while nobody is here.',
  context: ({ input }) => ({ demos: input.demos }),
  initial: 'playing',
  states: {
    playing: {
      description: 'Each bot moves on the beat.',
      after: { demoBeat: { target: 'playing', reenter: true, actions: 'moveBots' } },
    },
  },
});
