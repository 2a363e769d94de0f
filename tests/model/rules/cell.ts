import { unknownStep } from './unknown.ts';

export const rules = {
  situation: () => null,
  observe: ({ value }) => ({ state: value }),

  start() {
    let state = 'new';
    return {
      says: [],
      dueIn: null,
      view: () => ({ state }),
      hear(name) {
        const outcomes = {
          'open with no mine': { new: 'blank' },
          'open with a mine': { new: 'boom' },
          flag: { new: 'flag', flag: 'new' },
        };
        state = (outcomes[name] ?? unknownStep(name))[state] ?? state;
      },
    };
  },
};
