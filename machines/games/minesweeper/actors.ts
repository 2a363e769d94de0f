import { fromPromise, type PromiseActorLogic } from 'xstate';
import type { Answers, Cancellation, Questions, Solve, Task } from './questions.ts';

// The charts name their searches but do not import them, so a host can run them on another thread.
const unprovided: Solve = (task) =>
  Promise.reject(new Error(`Nothing can ${task}: assemble this chart with a solver`));

/** One question to the solver, as an actor. Stopping the actor cancels the search. */
export function solverActor<Name extends Task>(
  task: Name,
  solve: Solve = unprovided,
): PromiseActorLogic<Answers[Name], Questions[Name]> {
  return fromPromise(({ input, signal }) => solve(task, input, signal as Cancellation));
}
