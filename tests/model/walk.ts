/** Walks one path with a real actor on a simulated clock, holding it to the rules at each step. */
import { deepStrictEqual } from 'node:assert';
import { SimulatedClock, createActor } from 'xstate';
import { candidateEvents, replayQuery } from '../../src/diagram/isolated.ts';
import { delayNameOf, transitionName } from '../../src/diagram/structure.ts';

/** Passes before each event, so that a delay that wrongly restarts, or fails to, is caught. */
const THINKING_MS = 3;
const AN_HOUR = 3_600_000;

export function explainFailure(error, machineId, scenario, path) {
  const link = `http://localhost:5173/${replayQuery(machineId, scenario, path)}`;
  error.message = [
    `${machineId} (${scenario}) broke the rules after: ${path.join(' → ') || 'starting'}`,
    `Replay it, with \`npm run charts\` running: ${link}`,
    error.message,
  ].join('\n');
  return error;
}

/** By samples, and then by path. Thousands of paths share a start, and some samples run a search. */
const knownCandidates = new WeakMap();

function candidatesAfter(samples, scenario, path, actor) {
  if (!knownCandidates.has(samples)) knownCandidates.set(samples, new Map());
  const [known, key] = [knownCandidates.get(samples), [scenario, ...path].join()];
  if (!known.has(key)) known.set(key, candidateEvents(samples, scenario, actor.getSnapshot()));
  return known.get(key);
}

/** Gives the transitions that really fired, the events that were sent, and the last state. */
export function walk(samples, scenario, rules, path) {
  const clock = new SimulatedClock();
  const input = samples.scenarios[scenario];
  const expected = rules.start(input);
  const [fired, said, events] = [new Set(), [], []];

  const actor = createActor(samples.machine, {
    clock,
    input: { ...input, now: () => clock.now() },
    inspect(inspection) {
      const isOwn = !inspection.actorRef._parent;
      if (isOwn && inspection.type === '@xstate.microstep') {
        for (const transition of inspection._transitions) fired.add(transitionName(transition));
      }
      if (
        isOwn &&
        inspection.type === '@xstate.action' &&
        rules.effects?.includes(inspection.action.type)
      ) {
        said.push({ type: inspection.action.type, ...inspection.action.params });
      }
      if (
        !isOwn &&
        inspection.type === '@xstate.event' &&
        !inspection.event.type.startsWith('xstate.')
      ) {
        said.push({ to: inspection.actorRef.id, ...inspection.event });
      }
    },
  });
  actor.on('*', (event) => said.push(event));
  actor.subscribe({ error: (error) => said.push({ crashed: String(error) }) });
  actor.start();

  const check = () => {
    const heard = said.splice(0).flatMap(rules.hear ?? ((event) => event));
    deepStrictEqual(
      { ...rules.observe(actor.getSnapshot(), clock.now()), says: heard },
      { ...expected.view(), says: expected.says.splice(0) },
    );
  };
  const pass = (ms) => {
    clock.increment(ms);
    passTime(expected, ms);
    check();
  };
  const waitOut = () => {
    if (expected.dueIn === null) return pass(AN_HOUR);
    pass(expected.dueIn - 1);
    pass(1);
  };

  const walked = [];
  try {
    check();
    for (const name of path) {
      const candidates = candidatesAfter(samples, scenario, walked, actor);
      const { event } = candidates.find((candidate) => candidate.name === name);
      walked.push(name);
      events.push(event);
      if (delayNameOf(event.type)) {
        if (expected.dueIn === null) throw new Error('The rules know of no delay here.');
        waitOut();
      } else {
        pass(THINKING_MS);
        actor.send(event);
        expected.hear(name, event);
        check();
      }
    }
    const outcome = { fired: new Set(fired), events, ending: actor.getSnapshot().value };
    // Whatever the last step should have started or stopped shows only with time.
    walked.push(
      ...candidateEvents(samples, scenario, actor.getSnapshot())
        .filter(({ event }) => delayNameOf(event.type))
        .slice(0, 1)
        .map(({ name }) => name),
    );
    waitOut();
    return outcome;
  } catch (error) {
    throw explainFailure(error, samples.machine.id, scenario, walked);
  } finally {
    actor.stop();
  }
}

/** Tells a player of the rules that time has passed, up to the end of its delay at most. */
export function passTime(expected, ms) {
  expected.elapse?.(ms);
  // Rules with several delays at once keep them by name, and give the nearest as `dueIn`.
  if (expected.timers) {
    for (const name of Object.keys(expected.timers)) expected.timers[name] -= ms;
    for (const [name, left] of Object.entries(expected.timers)) {
      if (left <= 0 && delete expected.timers[name]) expected.timeUp(name);
    }
    return;
  }
  if (expected.dueIn === null) return;
  expected.dueIn -= ms;
  if (expected.dueIn > 0) return;
  expected.dueIn = null;
  expected.timeUp();
}
