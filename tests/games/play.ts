/** Any game on a simulated clock, played by its own bot. */
import { SimulatedClock, createActor } from 'xstate';

/** As on the attract screen. */
const BEAT_MS = 650;
const TICK_MS = 50;
const MOST_BEATS = 2000;

export function startGame({ machine, bot }, input = {}) {
  const clock = new SimulatedClock();
  const actor = createActor(machine, {
    clock,
    input: { seed: 7, options: bot.options, now: () => clock.now(), ...input },
  });
  const reports = [];
  const errors = [];
  actor.on('*', (report) => reports.push(report));
  actor.subscribe({ error: (error) => errors.push(error) });
  actor.start();
  const moves = bot.play(() => actor.getSnapshot());

  const game = {
    actor,
    reports,
    errors,
    reported: (type) => reports.filter((one) => one.type === type).map((one) => one[type]),
    isPaused: () => actor.getSnapshot().matches('paused'),

    /** In ticks, since one large jump would not start the delay that follows a delay. */
    async wait(ms) {
      for (let passed = 0; passed < ms; passed += TICK_MS) clock.increment(TICK_MS);
      // Lets promise actors finish.
      await new Promise((resolve) => setImmediate(resolve));
    },

    async beat() {
      await game.wait(BEAT_MS);
      const { value: move, done } = moves.next();
      if (done) throw new Error('The bot stopped playing.');
      if (move) actor.send(move);
    },

    /** Plays until the game has made so many reports of a type, not counting dropped saves. */
    async playUntil(type, count = 1) {
      for (let beat = 0; game.reported(type).filter(Boolean).length < count; beat++) {
        if (beat === MOST_BEATS) throw new Error(`The bot's play gave no ${type}.`);
        await game.beat();
      }
      return game;
    },
  };
  return game;
}
