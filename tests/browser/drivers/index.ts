/**
 * A driver plays one machine's paths on the page. Its `open` loads the page and returns `act`, which
 * causes an event by real input, and `see`, which holds the screen to what the rules expect.
 * `beyondVisitors` names the transitions that no visitor can cause, and why.
 */
import { readdirSync } from 'node:fs';

const files = readdirSync(new URL('.', import.meta.url)).filter((name) => name !== 'index.ts');
const modules = await Promise.all(files.map((name) => import(`./${name}`)));

/** Whatever a file of this folder exports that has `samples`. */
export const drivers = modules.flatMap(Object.values).filter((exported) => exported.samples);
