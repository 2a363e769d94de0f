import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import {
  aimedCell,
  gripped,
  hasWandered,
  isGrip,
  moved,
  resting,
  transformBetween,
  withRole,
  type Contact,
  type Surface,
  type Touch,
  type Transform,
} from './contacts.ts';

export const HOLD_MS = 450;
export const RELAXED_HOLD_MS = 1200;
export const REST_MS = 1500;
export const RELAXED_REST_MS = 4000;

export interface GestureContext {
  /** Oldest first. */
  contacts: readonly Contact[];
  surface: Surface;
}

export type GestureEvent =
  | { type: 'pointer.down'; touch: Touch; surface: Surface }
  | { type: 'pointer.move'; touch: Touch }
  | { type: 'pointer.up'; touch: Touch }
  | { type: 'pointer.cancel'; touch: Touch }
  | { type: 'board.changed' };

export type Gesture =
  | { type: 'tap'; cell: number }
  | { type: 'hold'; cell: number }
  | { type: 'unhold'; cell: number }
  | { type: 'transform'; transform: Transform };

/** What a view asks with `hasTag`. */
export type GestureTag = 'mayHold';

export const gestureMachine = setup({
  types: {
    context: {} as GestureContext,
    events: {} as GestureEvent,
    emitted: {} as Gesture,
    tags: {} as GestureTag,
  },
  delays: {
    holdTime: ({ context }) => context.surface.holdMs ?? HOLD_MS,
    // It starts when the hold time ends.
    restTime: ({ context: { surface } }) =>
      (surface.restMs ?? REST_MS) - (surface.holdMs ?? HOLD_MS),
  },
  guards: {
    noContactsLeft: ({ context }) => context.contacts.length === 0,
    noGripLeft: ({ context }) => withRole(context.contacts, 'gripping').length === 0,
    noPressLeft: ({ context }) => withRole(context.contacts, 'pressing').length === 0,
    isGrip: ({ context }) => isGrip(context.contacts, context.surface),
    canHold: ({ context }) => context.surface.canHold,
    holdsAtOnce: ({ context: { surface } }) => surface.canHold && surface.holdMode !== 'onLift',
    canBecomeRest: ({ context: { surface } }) => surface.canHold || surface.restMs !== undefined,
  },
  actions: {
    addContact: assign(({ context, event }) => {
      assertEvent(event, 'pointer.down');
      const { touch, surface } = event;
      const others = context.contacts.filter(({ id }) => id !== touch.id);
      return { surface, contacts: [...others, { ...touch, start: touch, role: 'pressing' }] };
    }),
    moveContact: assign({
      contacts: ({ context: { contacts, surface }, event }) =>
        moved(contacts, touchOf(event)).map((one) =>
          hasWandered(one, surface) ? { ...one, isDoubtful: true } : one,
        ),
    }),
    doubtCrowd: assign({
      contacts: ({ context: { contacts, surface } }) =>
        contacts.map((one) =>
          surface.isStrict && one.role === 'pressing' ? { ...one, isDoubtful: true } : one,
        ),
    }),
    removeContact: assign({
      contacts: ({ context, event }) =>
        context.contacts.filter(({ id }) => id !== touchOf(event).id),
    }),
    restAll: assign({ contacts: ({ context }) => context.contacts.map(resting) }),
    grip: assign({ contacts: ({ context }) => gripped(context.contacts, context.surface) }),
    tap: enqueueActions(({ context: { contacts, surface }, event, enqueue }) => {
      const lifted = contacts.findIndex(({ id }) => id === touchOf(event).id);
      const contact = contacts[lifted];
      if (contact?.role !== 'pressing') return;
      // A finger that outlasts a later finger's tap was only resting.
      enqueue.assign({
        contacts: contacts.map((one, age) =>
          age < lifted && !surface.takesCrowds ? { ...resting(one), isHeld: false } : one,
        ),
      });
      const cell = aimedCell(contact, surface);
      if (cell !== null) enqueue.emit({ type: 'tap', cell });
    }),
    hold: enqueueActions(({ context: { contacts, surface }, enqueue }) => {
      for (const contact of contacts) {
        const cell = aimedCell(contact, surface);
        if (cell !== null) enqueue.emit({ type: 'hold', cell });
      }
      enqueue.assign({
        contacts: contacts.map((one) => ({
          ...one,
          isHeld: surface.holdMode === 'undoable' && aimedCell(one, surface) !== null,
        })),
      });
    }),
    holdOnLift: enqueueActions(({ context: { contacts, surface }, event, enqueue }) => {
      const contact = contacts.find(({ id }) => id === touchOf(event).id);
      const cell = contact ? aimedCell(contact, surface) : null;
      if (cell !== null) enqueue.emit({ type: 'hold', cell });
    }),
    undoMovedHold: enqueueActions(({ context: { contacts }, enqueue }) => {
      const held = contacts.find(({ isHeld }) => isHeld);
      if (!held || (held.role !== 'gripping' && !held.isDoubtful)) return;
      enqueue.assign({ contacts: contacts.map((one) => ({ ...one, isHeld: false })) });
      if (held.start.cell !== null) enqueue.emit({ type: 'unhold', cell: held.start.cell });
    }),
    keepHold: assign({
      contacts: ({ context }) => context.contacts.map((one) => ({ ...one, isHeld: false })),
    }),
    // The fingers slid a little before that counted as a drag. This moves the board by as much.
    catchUp: enqueueActions(({ context, enqueue }) => {
      const grips = withRole(context.contacts, 'gripping');
      const transform = transformBetween(
        grips.map(({ start }) => start.at),
        grips.map(({ at }) => at),
      );
      enqueue.emit({ type: 'transform', transform });
    }),
    follow: enqueueActions(({ context, event, enqueue }) => {
      const grips = withRole(context.contacts, 'gripping');
      const transform = transformBetween(
        grips.map(({ at }) => at),
        moved(grips, touchOf(event)).map(({ at }) => at),
      );
      enqueue.emit({ type: 'transform', transform });
    }),
  },
}).createMachine({
  id: 'gesture',
  description: 'Tells taps, holds, drags and pinches apart, whatever else rests on the glass.',
  context: { contacts: [], surface: { slop: 0, canHold: false, canPan: false, canZoom: false } },
  initial: 'idle',
  states: {
    idle: {
      description: 'Nothing touches the board.',
      on: { 'pointer.down': { target: 'touching', actions: 'addContact' } },
    },
    touching: {
      description: 'The board lies still under one or more contacts.',
      initial: 'fresh',
      always: [
        { guard: 'noContactsLeft', target: 'idle' },
        { guard: 'isGrip', target: 'moving', actions: ['grip', 'undoMovedHold', 'catchUp'] },
      ],
      on: {
        'pointer.move': { actions: ['moveContact', 'undoMovedHold'] },
        'pointer.up': { actions: ['moveContact', 'tap', 'removeContact'] },
        'pointer.cancel': { actions: 'removeContact' },
        'board.changed': {
          actions: ['restAll', 'keepHold'],
          description: 'A press on one board never acts on the next.',
        },
      },
      states: {
        fresh: {
          description: 'A finger has just landed.',
          initial: 'alone',
          always: { guard: 'noPressLeft', target: 'lingering' },
          on: { 'pointer.down': { target: '.crowded', actions: ['addContact', 'doubtCrowd'] } },
          states: {
            alone: {
              description: 'A tap or a hold.',
              tags: ['mayHold'],
              after: {
                holdTime: [
                  { guard: 'holdsAtOnce', actions: ['hold', 'restAll'] },
                  { guard: 'canBecomeRest', target: '#gesture.touching.slow' },
                  { target: '#gesture.touching.lingering' },
                ],
              },
            },
            crowded: {
              description: 'Quick taps, a pinch or a palm, but no hold.',
              after: { holdTime: { actions: 'restAll' } },
            },
          },
        },
        slow: {
          description: 'A lone finger has outlasted the hold time. It acts if it lifts soon.',
          tags: ['mayHold'],
          always: { guard: 'noPressLeft', target: 'lingering' },
          after: { restTime: { actions: 'restAll' } },
          on: {
            'pointer.down': { target: 'fresh', actions: ['restAll', 'addContact'] },
            'pointer.up': {
              guard: 'canHold',
              actions: ['moveContact', 'holdOnLift', 'removeContact'],
            },
          },
        },
        lingering: {
          description: 'No finger is fresh. A new one acts as if it were alone.',
          on: { 'pointer.down': { target: 'fresh', actions: ['restAll', 'addContact'] } },
        },
      },
    },
    moving: {
      description: 'A drag or a pinch. The board follows, and no cell is touched.',
      always: { guard: 'noGripLeft', target: 'touching.lingering', actions: 'restAll' },
      on: {
        'pointer.down': { actions: ['addContact', 'grip'] },
        'pointer.move': { actions: ['follow', 'moveContact', 'grip'] },
        'pointer.up': { actions: 'removeContact' },
        'pointer.cancel': { actions: 'removeContact' },
      },
    },
  },
});

function touchOf(event: GestureEvent): Touch {
  assertEvent(event, ['pointer.move', 'pointer.up', 'pointer.cancel']);
  return event.touch;
}
