/** The webhook, as docs/desk.md tells it. */
export const rules = {
  effects: ['logFault'],

  observe: ({ children, context }) => ({
    running: Object.keys(children).sort(),
    countsSilence: context.hasListened,
  }),

  start(_, { says, wait }) {
    let [isLooking, isDeaf, countsSilence, call, afterRest] = [true, false, false, 'claim'];
    const make = (next) => {
      call = next;
      wait(next === 'post' ? 15_000 : null, 'queue');
    };
    const rest = (ms = 5000, next = 'claim') => {
      [call, afterRest] = [undefined, next];
      wait(ms, 'queue');
    };
    const looked = () => ((isLooking = false), wait(10_000, 'look'));

    const steps = {
      'looking succeeds': looked,
      'looking fails'({ error }) {
        says.push({ type: 'logFault', error });
        [isDeaf, countsSilence] = [true, false];
        wait(null, 'listen');
        looked();
      },
      'claiming succeeds': () => make('post'),
      'claiming fails': () => rest(),
      'none is due': () => rest(),
      'posting succeeds': () => make('strikeOff'),
      'posting fails': () => make('putOff'),
      'striking off succeeds': () => make('claim'),
      'striking off fails': () => rest(2000, 'strikeOff'),
      'putting off succeeds': () => rest(),
      'putting off fails': () => rest(),
    };
    const timeUps = {
      listen: () => (countsSilence = true),
      look() {
        if (isDeaf) wait(300_000, 'listen');
        [isLooking, isDeaf] = [true, false];
      },
      queue: () => make(call === 'post' ? 'putOff' : afterRest),
    };
    wait(300_000, 'listen');
    return {
      view: () => ({ running: [isLooking && 'look', call].filter(Boolean).sort(), countsSilence }),
      steps,
      timeUp: (name) => timeUps[name](),
    };
  },
};
