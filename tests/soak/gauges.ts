/** What the page holds on to, read through DevTools so that the app needs no hook. */
import type { CDPSession } from '@playwright/test';

export type Gauges = Record<'heapKB' | 'nodes' | 'listeners' | 'actors' | 'timers', number>;

/** Calls `use` in the page, with every object in the heap that inherits from that class. */
async function withAll<Result>(
  devtools: CDPSession,
  kind: string,
  use: string | ((all) => Result),
): Promise<Result> {
  const objectGroup = 'soak';
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: `${kind}.prototype`,
    objectGroup,
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId!,
    objectGroup,
  });
  const answer = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () { return (${String(use)})(this); }`,
    returnByValue: true,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  if (answer.exceptionDetails) throw new Error(answer.result.description);
  return answer.result.value;
}

/** Calls `use` in the page, with every XState actor that is running. */
export function withActors<Result>(devtools: CDPSession, use: (actors) => Result): Promise<Result> {
  const isLive = (one): boolean => Object.hasOwn(one, 'mailbox') && one._processingStatus === 1;
  return withAll(devtools, 'Object', `(all) => (${String(use)})(all.filter(${String(isLive)}))`);
}

/** Svelte keeps each component's template from its first use on, in a fragment of its own. */
function countTemplateNodes(all: Node[]): number {
  const sizeOf = (node: Node): number =>
    [...node.childNodes].reduce((sum, child) => sum + sizeOf(child), 1);
  // The prototypes of Node's subclasses are among them.
  const roots = new Set(
    all.filter((one) => !Object.hasOwn(one, 'constructor')).map((node) => node.getRootNode()),
  );
  return [...roots]
    .filter((root) => root instanceof DocumentFragment)
    .reduce((sum, root) => sum + sizeOf(root) + Number(root.ownerDocument !== document), 0);
}

export async function readGauges(devtools: CDPSession): Promise<Gauges> {
  const actors = await withActors(devtools, (all) => all.length);
  const templateNodes = await withAll(devtools, 'Node', countTemplateNodes);
  // The DOM's own heap lets go only of what an earlier collection has freed.
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  const timers = await devtools.send('Runtime.evaluate', { expression: 'soak.countTimers()' });
  return {
    heapKB: Math.round(usedSize / 1024),
    nodes: nodes - templateNodes,
    listeners,
    actors,
    timers: timers.result.value,
  };
}
