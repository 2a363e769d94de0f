import { defineSamples, plainEvents, type SampleEvents, type Samples } from '../../samples.ts';
import { gestureMachine } from './chart.ts';
import type { Contact, Touch } from './contacts.ts';

/** The samples happen on one row of cells this wide. */
const PITCH = 64;

export const gestureSamples: Samples = defineSamples({
  machine: gestureMachine,
  scenarios: { zoomed: {}, whole: {} },
  needPayload: ['pointer.down', 'pointer.move', 'pointer.up', 'pointer.cancel'],
  events: ({ context: { contacts } }, scenario) => ({
    ...fingerSamples(1, contacts, scenario === 'zoomed'),
    ...fingerSamples(2, contacts, scenario === 'zoomed'),
    ...plainEvents('board.changed'),
  }),
});

function fingerSamples(id: number, contacts: readonly Contact[], canPan: boolean): SampleEvents {
  const home = (4 * id + 0.5) * PITCH;
  const touchAt = (x: number): Touch => ({ id, at: { x, y: 0 }, cell: Math.floor(x / PITCH) });
  const x = contacts.find((contact) => contact.id === id)?.at.x;

  if (x === undefined) {
    const land = (canHold: boolean): SampleEvents[string] => ({
      type: 'pointer.down',
      touch: touchAt(home),
      surface: { slop: PITCH / 2, canHold, canPan, canZoom: canPan },
    });
    return { [`finger ${id} lands`]: land(true), [`finger ${id} lands on a number`]: land(false) };
  }
  const moveBy = (offset: number): SampleEvents[string] =>
    x < home + offset ? { type: 'pointer.move', touch: touchAt(home + offset) } : undefined;
  return {
    [`finger ${id} wobbles`]: moveBy(20),
    [`finger ${id} slides`]: moveBy(PITCH),
    [`finger ${id} slides on`]: x === home + PITCH ? moveBy(2 * PITCH) : undefined,
    [`finger ${id} lifts`]: { type: 'pointer.up', touch: touchAt(x) },
    [`finger ${id} is cancelled`]: { type: 'pointer.cancel', touch: touchAt(x) },
  };
}
