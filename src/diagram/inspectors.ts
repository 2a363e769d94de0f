/** Where `?inspect=` sends what the actors do. */
import type { Inspector } from '../actors/inspector.ts';
import { transitionName, type Transition } from './structure.ts';

export async function createInspector(kind: 'stately' | 'console'): Promise<Inspector> {
  if (kind === 'console') {
    return (inspection) => {
      if (inspection.type !== '@xstate.microstep') return;
      for (const transition of inspection._transitions as Transition[])
        console.info('transition', transitionName(transition));
    };
  }
  const { createBrowserInspector } = await import('@statelyai/inspect');
  const { inspect } = createBrowserInspector();
  return (inspection) => inspect.next?.(inspection);
}
