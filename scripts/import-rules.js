/** The architecture's import rules, as ESLint configuration. docs/architecture.md gives the reasons. */
import { dirname, relative, resolve } from 'node:path';
import { ROOT } from './run.js';

const ENTRY_POINT = /^src\/(main|wiring|viewer|dashboard\/main)\.ts$/;
const GAME_FOLDER =
  /^(?:src\/games|machines)\/(?!(?:kiosk|gesture|scan|staff|launcher|leaderboard|placing|upload)\/)([^/]+)\//;
const CHART_FILE = /^machines\/(.*\/)?(game|index|samples|actors|(.*-)?chart|cell-table)\.ts$/;

/**
 * Why one file may not import another, if it may not.
 * @param {string} from A path from the project's root.
 * @param {string} to The same, or a package's name.
 * @returns {string | undefined}
 */
export function objection(from, to) {
  const isPackage = !/^(src|machines|scripts|tests)\//.test(to);

  if (from.startsWith('machines/')) {
    if (!to.startsWith('machines/') && !/^(xstate|pure-rand|valibot)\b/.test(to)) {
      return 'machines/ is headless, and imports nothing from the page or from Node.';
    }
    if (/^xstate\b/.test(to) && !CHART_FILE.test(from)) return 'Rules do not import xstate.';
  }

  const game = GAME_FOLDER.exec(from)?.[1];
  const importedGame = isPackage ? undefined : GAME_FOLDER.exec(to)?.[1];
  const listsGames = from === 'src/games/index.ts' || from === 'machines/index.ts';
  if (importedGame && importedGame !== game && !listsGames) {
    return 'A game is known to others only by the contract.';
  }
  if (to === 'src/games/index.ts' && !ENTRY_POINT.test(from)) {
    return 'Only an entry point knows which games there are.';
  }
  if (to === 'src/catalogue.ts' && !ENTRY_POINT.test(from)) {
    return 'Only an entry point knows which machines there are.';
  }
  if (game && /^(src\/shell|machines\/(kiosk|staff))\//.test(to))
    return 'A game does not know its host.';

  if (
    to.startsWith('src/platform/') &&
    !from.startsWith('src/platform/') &&
    !ENTRY_POINT.test(from)
  ) {
    return 'Only an entry point imports platform/.';
  }
  if (/^(src\/node\/|node:)/.test(to) && !from.startsWith('src/node/')) {
    return 'Browser code does not import Node code.';
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
const boundaries = {
  create(context) {
    /** @type {(path: string) => string} */
    const fromRoot = (path) => relative(ROOT, path).replaceAll('\\', '/');

    /** @type {(node: { source?: import('estree').Expression | null }) => void} */
    const check = ({ source }) => {
      if (source?.type !== 'Literal' || typeof source.value !== 'string') return;
      const target = source.value.startsWith('.')
        ? fromRoot(resolve(dirname(context.filename), source.value))
        : source.value;
      const message = objection(fromRoot(context.filename), target);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

/** @type {import('eslint').Linter.Config} */
export const importRules = {
  files: ['machines/**/*.ts', 'src/**/*.{ts,svelte}'],
  plugins: { gridlight: { rules: { boundaries } } },
  rules: { 'gridlight/boundaries': 'error' },
};
