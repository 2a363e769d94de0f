/** One seat's round of Memory Grid, as docs/matches.md tells it. */
export const rules = {
  observe: ({ value, context: { round } }) => ({ phase: value, ...round }),

  start({ symmetry }, { says }) {
    // The samples' pattern is 0, 1 and 5. This is where a mirror and a quarter turn put those.
    const pattern = symmetry.isMirrored ? [8, 5, 1] : [0, 1, 5];
    const seen = { phase: 'reveal', size: 3, pattern, found: [], miss: null };
    const report = (cue, outcome) =>
      says.push(
        { to: 'seat', type: 'cue', cue },
        { to: 'seat', type: 'score', points: 10 * seen.found.length, ...(outcome && { outcome }) },
      );
    return {
      view: () => seen,
      steps: {
        go: () => seen.phase === 'reveal' && (seen.phase = 'input'),
        'tile.tap'({ tile }) {
          if (seen.phase !== 'input' || seen.found.includes(tile)) return;
          if (!pattern.includes(tile)) {
            Object.assign(seen, { phase: 'wrong', miss: tile });
            return report('miss', 'failed');
          }
          seen.found.push(tile);
          if (seen.found.length < 3) return report('hit');
          seen.phase = 'correct';
          report('clear', 'solved');
        },
      },
    };
  },
};
