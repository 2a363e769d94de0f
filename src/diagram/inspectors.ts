/** Where `?inspect=` sends what the actors do. */
import type { Inspector } from '../actors/inspector.ts';
import { transitionName, type Transition } from './structure.ts';

export async function createInspector(kind: 'stately' | 'console'): Promise<Inspector> {
  if (kind === 'console') {
    return (news) => {
      if (news.type !== '@xstate.microstep') return;
      for (const transition of news._transitions as Transition[])
        console.info('transition', transitionName(transition));
    };
  }
  const { createBrowserInspector } = await import('@statelyai/inspect');
  const { inspect } = createBrowserInspector();
  return (news) => inspect.next?.(news);
}
