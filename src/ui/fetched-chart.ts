import {
  createActor,
  fromObservable,
  toObserver,
  type AnyActorLogic,
  type AnyActorRef,
  type AnyStateMachine,
  type Observer,
} from 'xstate';
import type { Inspector } from './inspector.ts';

/**
 * An actor that fetches a chart, runs it, and ends or fails as it does. Its context is the chart's
 * own actor, once there is one.
 */
export function fetchedChart(
  fetch: () => Promise<AnyStateMachine>,
  inspect?: Inspector,
): AnyActorLogic {
  return fromObservable<AnyActorRef, object>(({ input }) => ({
    subscribe(observer: Observer<AnyActorRef> | ((actor: AnyActorRef) => void)) {
      const { next, error, complete } = toObserver(observer);
      let actor: AnyActorRef | undefined;
      let isWanted = true;
      fetch()
        .then((chart) => {
          if (!isWanted) return;
          actor = createActor(chart, { input, inspect });
          actor.subscribe({ error, complete: () => isWanted && complete?.() });
          actor.start();
          next?.(actor);
        })
        .catch((cause: unknown) => error?.(cause));
      return {
        unsubscribe() {
          isWanted = false;
          actor?.stop();
        },
      };
    },
  }));
}
