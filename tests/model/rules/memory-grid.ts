/** Memory Grid, as docs/playing.md tells it. */
import { memoryGridPhase } from '../../../machines/index.ts';
import { isFairRun } from '../../../machines/memory-grid/rules.ts';
import { unknownStep } from './unknown.ts';

const LIT = [2, 3, 4, 3, 4, 5, 6, 4, 5, 6, 7, 5, 6, 7, 8, 9];
const DELAYS = { reveal: 1200, correct: 700, wrong: 1000 };

export const rules = {
  situation: ({ context: { run, round, result, best, isRestored }, historyValue }) =>
    isRestored || [
      Math.min(run.level, 2),
      Math.min(run.revealPauses, 2),
      round.found.length,
      round.miss !== null,
      result !== null,
      best > run.score,
      Object.values(historyValue)
        .flat()
        .map(({ id }) => id),
    ],

  observe(snapshot) {
    const { run, round, best, deals } = snapshot.context;
    return {
      phase: memoryGridPhase(snapshot),
      asking: snapshot.matches({ paused: 'confirming' }),
      level: run.level,
      score: run.score,
      best,
      patterns: deals,
      lit: round.pattern.length,
      found: round.found.length,
      missed: round.miss !== null,
      isFair: isFairRun(run),
    };
  },

  start({ ranked = true, save }) {
    const seen = { asking: false, level: 1, score: 0, best: 0, patterns: 0 };
    let [pausedIn, revealPauses, result] = ['reveal', 0, null];

    const enter = (phase) => {
      Object.assign(seen, { phase, asking: false });
      player.dueIn = DELAYS[phase] ?? null;
      if (phase === 'reveal') {
        Object.assign(seen, { lit: LIT[seen.level - 1], found: 0, missed: false });
        seen.patterns++;
      }
      if (!['reveal', 'correct', 'wrong'].includes(phase)) return;
      const level = phase === 'correct' ? Math.min(seen.level + 1, 16) : seen.level;
      const run = { level, score: seen.score, revealPauses };
      player.says.push({ type: 'save', save: { version: 1, run, rankable: ranked, result } });
    };
    const cue = (name) => player.says.push({ type: 'cue', cue: name });
    const report = (outcome) => {
      if (result || (outcome === 'left' && seen.score === 0)) return;
      result = {
        category: 'classic',
        score: seen.score,
        outcome,
        ranked: ranked && revealPauses < 2,
      };
      player.says.push({ type: 'result', result });
    };
    const pause = () => {
      if (['paused', 'gameover'].includes(seen.phase)) return;
      if (seen.phase === 'reveal') revealPauses++;
      pausedIn = seen.phase;
      enter('paused');
    };

    const steps = {
      'tap a lit tile'() {
        if (seen.phase !== 'input') return;
        if (++seen.found < seen.lit) return cue('hit');
        seen.score += 10 * seen.lit;
        if (seen.score > seen.best) {
          seen.best = seen.score;
          player.says.push({
            type: 'best',
            best: { category: 'classic', score: seen.best, better: 'higher' },
          });
        }
        cue('clear');
        enter('correct');
      },
      'tap a found tile'() {},
      'tap an unlit tile'() {
        if (seen.phase !== 'input') return;
        seen.missed = true;
        report('lost');
        cue('miss');
        enter('wrong');
      },
      pause,
      resume: () => seen.phase === 'paused' && enter(pausedIn),
      retry: () => seen.phase === 'gameover' && enter('reveal'),
      'restart.ask'() {
        pause();
        seen.asking = seen.phase === 'paused';
      },
      restart() {
        report('left');
        [seen.level, seen.score, revealPauses, result] = [1, 0, 0, null];
        enter('reveal');
      },
      quit() {
        report('left');
        enter('closed');
      },
    };

    const player = {
      says: [],
      dueIn: null,
      view: () => ({ ...seen, isFair: revealPauses < 2 }),
      hear: (name) => (steps[name] ?? unknownStep(name))(),
      timeUp() {
        if (seen.phase === 'correct') seen.level = Math.min(seen.level + 1, 16);
        enter({ reveal: 'input', correct: 'reveal', wrong: 'gameover' }[seen.phase]);
      },
    };
    if (save) {
      const { level, score } = save.run;
      Object.assign(seen, {
        level,
        score,
        best: score,
        lit: LIT[level - 1],
        found: 0,
        missed: false,
      });
      revealPauses = save.run.revealPauses;
    }
    enter(save ? 'paused' : 'reveal');
    return player;
  },
};
