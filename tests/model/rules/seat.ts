/** A seat, as docs/matches.md tells it. */
const TAGS = ['free', 'playing', 'held', 'warned', 'askingToLeave', 'pickingLanguage'];

export const rules = {
  hear: ({ to, type, cue, points }) => [to, type, cue ?? points].filter(Boolean).join(' '),

  observe: (snapshot) => ({
    tags: TAGS.filter((tag) => snapshot.hasTag(tag)),
    hasBoard: 'board' in snapshot.children,
    language: snapshot.context.language,
  }),

  start({ isTaken = false }, { says, wait, left }) {
    let [place, question, language] = [isTaken ? 'waiting' : 'free', undefined, null];
    let [isHeld, presence] = [false, 'active'];
    /** Real time, and the match's clock. */
    let [now, clock] = [0, { bankedMs: 0, runningSince: 0 }];
    let [opensAt, closesAt, movedAt, activeAt, dropsAt] = [0, 0, 0, 0, Infinity];

    const time = (at = now) =>
      clock.bankedMs + (clock.runningSince === null ? 0 : at - clock.runningSince);
    const until = (at, name) => wait(Math.max(at - time(), 0), name);
    const tell = (news) => says.push(`match seat.${news}`);
    const stop = () => ['hold', 'presence'].forEach((name) => wait(null, name));
    const ask = (next) => ((question = next), wait(next === 'askingToLeave' ? 5000 : null, 'ask'));
    const open = () => ((isHeld = false), wait(null, 'hold'), says.push('board go'));
    const hold = () => ((isHeld = true), until(opensAt, 'hold'));
    const watch = (at) => {
      [presence, activeAt, dropsAt] = ['active', Math.max(activeAt, at), Infinity];
      until(activeAt + 35_000, 'presence');
    };
    const touch = (at) => place === 'playing' && at < dropsAt && (watch(at), tell('touched'));
    const free = () => (stop(), ([place, language] = ['free', null]), tell('left'));

    const steps = {
      join({ moment }) {
        if (place === 'playing' && time(moment) >= dropsAt) free();
        if (place !== 'free') return;
        place = 'waiting';
        tell('joined');
        tell('cue mark');
      },
      leave: () => (ask(), place !== 'free' && free()),
      'leave.ask': () => question || ask('askingToLeave'),
      'languages.open': () => question || ask('pickingLanguage'),
      'language.set': (event) => (ask(), (language = event.language)),
      stay: () => ask(),
      clear: () => (ask(), place !== 'free' && (stop(), (place = 'waiting'))),
      round(event) {
        ask();
        if (place === 'free') return;
        if (place === 'waiting') watch(time());
        [place, opensAt, closesAt] = ['playing', event.opensAt, event.closesAt];
        if (time() < opensAt) hold();
        else open();
      },
      close: (event) => place === 'playing' && (closesAt = event.closesAt),
      touch: () => (place === 'waiting' ? tell('touched') : touch(time())),
      move({ moment }) {
        if (place !== 'playing') return;
        const at = time(moment);
        // The chart hears such a move twice: once to end the hold, and once to pass it on.
        if (isHeld && at >= opensAt) {
          touch(at);
          open();
        }
        if (!isHeld && at <= closesAt && at < dropsAt) {
          movedAt = at;
          says.push('board tap');
        }
        touch(at);
      },
      cue: ({ cue }) => tell(`cue ${cue}`),
      score: ({ points }) => tell(`scored ${points}`),
      freeze({ ms }) {
        opensAt = movedAt + ms;
        hold();
        watch(opensAt);
      },
      warn({ at }) {
        if (place !== 'playing' || presence !== 'quiet') return;
        [presence, dropsAt] = ['warned', at + 10_000];
        until(dropsAt, 'presence');
      },
      pause(event) {
        clock = event.clock;
        if (place === 'playing') {
          stop();
          place = 'paused';
        }
      },
      resume(event) {
        clock = event.clock;
        if (place !== 'paused') return;
        place = 'playing';
        if (isHeld) hold();
        else open();
        if (presence !== 'quiet')
          until(presence === 'warned' ? dropsAt : activeAt + 35_000, 'presence');
      },
    };

    const timeUps = {
      ask: () => ask(),
      hold: open,
      presence: () => (presence === 'warned' ? free() : ((presence = 'quiet'), tell('quiet'))),
    };

    return {
      view() {
        const hasBoard = place === 'playing' || place === 'paused';
        const isOn = {
          free: place === 'free',
          playing: hasBoard,
          held: left('hold') !== null,
          warned: place === 'playing' && presence === 'warned',
          [question]: true,
        };
        return { tags: TAGS.filter((tag) => isOn[tag]), hasBoard, language };
      },
      steps,
      elapse: (ms) => (now += ms),
      timeUp: (name) => timeUps[name](),
    };
  },
};
