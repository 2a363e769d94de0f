import type { Plugin } from 'vite';

const DESCRIPTION = /\bdescription:\s*'(?:[^'\\\n]|\\.)*',?/g;

/** Leaves the charts' descriptions out of the page. Diagrams and exports are made from the source. */
export function dropDescriptions(): Plugin {
  return {
    name: 'gridlight-drop-descriptions',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /\/machines\/(.*[/-])?chart\.ts$/ },
      handler(source) {
        // Blanked, so that positions in the file stay true.
        const code = source.replace(DESCRIPTION, (found) => found.replace(/./g, ' '));
        if (/\bdescription:|\.description\b/.test(code)) {
          this.error('A description must be one plain string, which no code in the page reads.');
        }
        return { code, map: null };
      },
    },
  };
}
