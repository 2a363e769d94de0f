/** Where `?inspect=` sends what the actors do. */
import type { Inspector } from '../ui/inspector.ts';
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
  const { default: exported } = await import('virtual:charts/exports');
  const { inspect } = createBrowserInspector();
  return (news) => {
    if (news.type !== '@xstate.actor') return inspect.next?.(news);
    // The build drops the charts' descriptions, and their exports still have them.
    const { logic } = news.actorRef as { logic?: { id?: string } };
    const json = exported[logic?.id ?? '']?.json;
    const described = json && { logic: { value: { config: JSON.parse(json) as unknown } } };
    const actorRef = Object.create(news.actorRef, described || {}) as typeof news.actorRef;
    return inspect.next?.({ ...news, actorRef });
  };
}
