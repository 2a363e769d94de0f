import { createSubscriber } from 'svelte/reactivity';
import type { Subscription } from 'xstate';

interface Observable<Snapshot> {
  getSnapshot(): Snapshot;
  subscribe(observer: { next: () => void; error: () => void }): Subscription;
}

/** Binds an actor to runes: whatever reads `current` runs again when the snapshot changes. */
export function observe<Snapshot>(actor: Observable<Snapshot>): { readonly current: Snapshot } {
  const track = createSubscriber((update) => {
    const subscription = actor.subscribe({ next: update, error: update });
    return () => {
      subscription.unsubscribe();
    };
  });
  return {
    get current(): Snapshot {
      track();
      return actor.getSnapshot();
    },
  };
}
