import { assertEvent, assign, sendTo, setup, type SnapshotFrom } from 'xstate';
import type { Cue } from '../../../game.ts';
import type { RaceCommand, RaceInput, RaceReport } from '../../../race.ts';
import { movedCell } from '../../../symmetry.ts';
import { POINTS_PER_TILE, isUnfound, isUnlit, tilesLeft, type Round } from '../rules.ts';

export interface MemoryGridRaceContext extends Pick<RaceInput, 'seat'> {
  round: Round;
}

export type MemoryGridRaceEvent = RaceCommand | { type: 'tile.tap'; tile: number };

export const memoryGridRaceMachine = setup({
  types: {
    context: {} as MemoryGridRaceContext,
    events: {} as MemoryGridRaceEvent,
    input: {} as RaceInput<Round>,
  },
  guards: {
    isLastLitTile: ({ context: { round }, event }) =>
      isUnfound(round, tappedTile(event)) && tilesLeft(round) === 1,
    isLitTile: ({ context, event }) => isUnfound(context.round, tappedTile(event)),
    isUnlitTile: ({ context, event }) => isUnlit(context.round, tappedTile(event)),
  },
  actions: {
    markFound: assign({
      round: ({ context: { round }, event }) => ({
        ...round,
        found: [...round.found, tappedTile(event)],
      }),
    }),
    markMiss: assign({
      round: ({ context, event }) => ({ ...context.round, miss: tappedTile(event) }),
    }),
    cue: sendTo(
      ({ context }) => context.seat,
      (_, { cue }: { cue: Cue }): RaceReport => ({ type: 'cue', cue }),
    ),
    score: sendTo(
      ({ context }) => context.seat,
      ({ context }, ending: { outcome?: 'solved' | 'failed' }): RaceReport => ({
        type: 'score',
        points: context.round.found.length * POINTS_PER_TILE,
        ...ending,
      }),
    ),
  },
}).createMachine({
  id: 'memory-grid-race',
  description: 'One seat’s round of Memory Grid in a match.',
  context: ({ input: { puzzle, symmetry, seat } }) => ({
    seat,
    round: {
      ...puzzle,
      pattern: puzzle.pattern.map((tile) => movedCell(tile, puzzle.size, symmetry)),
    },
  }),
  initial: 'reveal',
  states: {
    reveal: { description: 'The pattern is lit, until the seat says go.', on: { go: 'input' } },
    input: {
      description: 'The pattern is hidden. Taps count.',
      on: {
        'tile.tap': [
          {
            guard: 'isLastLitTile',
            target: 'correct',
            actions: [
              'markFound',
              { type: 'cue', params: { cue: 'clear' } },
              { type: 'score', params: { outcome: 'solved' } },
            ],
          },
          {
            guard: 'isLitTile',
            actions: [
              'markFound',
              { type: 'cue', params: { cue: 'hit' } },
              { type: 'score', params: {} },
            ],
          },
          {
            guard: 'isUnlitTile',
            target: 'wrong',
            actions: [
              'markMiss',
              { type: 'cue', params: { cue: 'miss' } },
              { type: 'score', params: { outcome: 'failed' } },
            ],
          },
        ],
      },
    },
    correct: { description: 'Every lit tile was found.' },
    wrong: { description: 'An unlit tile has ended this seat’s round.' },
  },
});

function tappedTile(event: MemoryGridRaceEvent): number {
  assertEvent(event, 'tile.tap');
  return event.tile;
}

export type MemoryGridRaceSnapshot = SnapshotFrom<typeof memoryGridRaceMachine>;
