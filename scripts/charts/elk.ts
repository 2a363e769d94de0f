/** Runs the ELK layout engine, with a cache on disk: it is slow, and few charts change at a time. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Elk, { type ElkNode } from 'elkjs/lib/elk.bundled.js';
import { ROOT } from '../run.js';

/** Inside elkjs's own folder, so that upgrading it empties the cache. */
const CACHE = join(ROOT, 'node_modules/elkjs/.cache');

export async function runElk(graph: ElkNode): Promise<ElkNode> {
  const file = join(CACHE, createHash('sha256').update(JSON.stringify(graph)).digest('hex'));
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    // Renamed into place, so that a test that runs beside this one never reads half a file.
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(await new Elk().layout(graph)));
    renameSync(`${file}.${process.pid}`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8')) as ElkNode;
}
