/**
 * Fingers on a board, as docs/controls.md tells it, along the one line that the samples use.
 * A finger is `pressing` (it may yet tap), `resting`, or `gripping` the board.
 */
import { aimedCell } from '../../../machines/input/gesture/contacts.ts';
import { unknownStep } from './unknown.ts';

const HOLD_MS = 450;
const SLOP = 32;

const round = (value) => Math.round(value * 1000) / 1000;

export const rules = {
  situation: ({ context: { contacts, surface } }) => [
    contacts.map(({ id, role, at, start }) => [id, role, at.x, start.at.x]),
    contacts.length > 0 && surface.canHold,
  ],

  observe: (snapshot) => ({
    down: snapshot.context.contacts.length,
    pressed: snapshot.context.contacts.flatMap(
      (one) => aimedCell(one, snapshot.context.surface) ?? [],
    ),
    isTimingAHold: snapshot.matches({ touching: { fresh: 'alone' } }),
    isMovingBoard: snapshot.matches('moving'),
    isIdle: snapshot.matches('idle'),
  }),

  hear({ type, cell, transform }) {
    if (type !== 'transform') return `${type} ${cell}`;
    const { from, to, scale } = transform;
    return from.x === to.x && scale === 1 ? [] : `carry ${from.x} to ${to.x} at ${round(scale)}×`;
  },

  start() {
    let fingers = [];
    let [allows, isAlone] = [{}, false];

    const those = (role) => fingers.filter((finger) => finger.role === role);
    const isMoving = () => those('gripping').length > 0;
    const hasLeft = ({ x, from }) => Math.abs(x - from) > SLOP;
    const isOnItsCell = (finger) => finger.role === 'pressing' && !hasLeft(finger);
    const rest = (some) =>
      some.forEach((finger) => Object.assign(finger, { role: 'resting', from: finger.x }));
    const carry = (before, after) => {
      const middle = (xs) => (xs[0] + xs.at(-1)) / 2;
      const scale = before.length > 1 ? (after[1] - after[0]) / (before[1] - before[0]) : 1;
      player.says.push(`carry ${middle(before)} to ${middle(after)} at ${round(scale)}×`);
    };

    const startGrip = () => {
      const able = allows.canZoom ? fingers : those('pressing');
      const hesitated = those('pressing').length === 0;
      const grips = able.filter(
        (finger) => finger.role === 'pressing' || hesitated || hasLeft(finger),
      );
      if (!able.some(hasLeft) || (grips.length < 2 && !allows.canPan)) return;
      for (const finger of grips) finger.role = 'gripping';
      carry(
        grips.map(({ from }) => from),
        grips.map(({ x }) => x),
      );
    };
    const remove = (finger) => {
      const wasMoving = isMoving();
      fingers = fingers.filter((other) => other !== finger);
      if (wasMoving && !isMoving()) rest(fingers);
    };

    const steps = {
      'pointer.down'(_, { touch, surface }) {
        const role = isMoving() ? 'gripping' : 'pressing';
        isAlone = player.dueIn === null;
        if (role === 'pressing' && isAlone) rest(fingers);
        fingers.push({ id: touch.id, x: touch.at.x, from: touch.at.x, cell: touch.cell, role });
        [allows, player.dueIn] = [surface, HOLD_MS];
      },
      'pointer.move'(finger, { touch }) {
        const before = those('gripping').map(({ x }) => x);
        finger.x = touch.at.x;
        if (finger.role === 'gripping')
          carry(
            before,
            those('gripping').map(({ x }) => x),
          );
        else if (isMoving() && hasLeft(finger)) finger.role = 'gripping';
      },
      'pointer.up'(finger) {
        if (isOnItsCell(finger)) player.says.push(`tap ${finger.cell}`);
        if (finger.role === 'pressing') rest(fingers.slice(0, fingers.indexOf(finger)));
        remove(finger);
      },
      'pointer.cancel': remove,
      'board.changed': () => isMoving() || rest(fingers),
    };

    const player = {
      says: [],
      dueIn: null,
      view: () => ({
        down: fingers.length,
        pressed: fingers.filter(isOnItsCell).map(({ cell }) => cell),
        isTimingAHold: isAlone && player.dueIn !== null,
        isMovingBoard: isMoving(),
        isIdle: fingers.length === 0,
      }),
      /** For the page's tests: whether the press that is being timed can become a hold. */
      canHold: () => allows.canHold,
      hear(name, event) {
        (steps[event.type] ?? unknownStep(name))(
          fingers.find(({ id }) => id === event.touch?.id),
          event,
        );
        if (!isMoving()) startGrip();
        if (those('pressing').length === 0) player.dueIn = null;
      },
      timeUp() {
        // With nothing to hold for, a lone finger is only slow, and still taps.
        if (isAlone && !allows.canHold) return;
        if (isAlone)
          player.says.push(...fingers.filter(isOnItsCell).map(({ cell }) => `hold ${cell}`));
        rest(fingers);
      },
    };
    return player;
  },
};
