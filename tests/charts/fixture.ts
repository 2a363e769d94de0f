import { setup } from 'xstate';

/** Has the kinds of state that a diagram must show, whether or not the project's machines do. */
export const everyKind = setup({
  delays: { blink: 250 },
  guards: { isDark: () => true },
}).createMachine({
  id: 'lamp',
  initial: 'on',
  states: {
    on: {
      type: 'parallel',
      description: 'Lit, with <angle> brackets & "quotes".',
      on: { unplug: 'off' },
      states: {
        light: {
          initial: 'bright',
          states: {
            bright: { after: { blink: 'dim' } },
            dim: {
              on: {
                flick: { guard: 'isDark', target: 'bright' },
                nudge: { target: 'dim', reenter: true },
              },
            },
            last: { type: 'history', history: 'deep' },
          },
        },
        aRegionWithAVeryLongName: { initial: 'a', states: { a: {} } },
      },
    },
    off: { on: { plug: 'on.light.last', smash: 'broken' } },
    broken: { type: 'final' },
  },
});
