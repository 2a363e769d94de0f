/** One seat's board of Minesweeper, as docs/matches.md tells it. Only its top row is covered. */
const MINES = [0, 2];

export const rules = {
  observe: ({ value, context }) => ({
    phase: value,
    top: context.board.cells.slice(0, 4),
    tool: context.tool,
  }),

  start(_, { says }) {
    const seen = { phase: 'ready', top: Array(4).fill('new'), tool: 'dig' };
    const { top } = seen;
    const hit = new Set();
    let freezes = 0;
    const say = (type, rest) => says.push({ to: 'seat', type, ...rest });
    const opened = () => 12 + top.filter((state) => state === 'blank').length;
    const score = () =>
      say('score', { points: opened(), ...(opened() === 14 && { outcome: 'solved' }) });

    function dig(cells) {
      if (seen.phase !== 'playing' || cells.length === 0) return;
      const mines = cells.filter((cell) => MINES.includes(cell));
      for (const cell of cells) top[cell] = MINES.includes(cell) ? 'flag' : 'blank';
      for (const mine of mines) hit.add(mine);
      const safe = cells.length - mines.length;
      if (safe > 0) say('cue', { cue: safe > 1 ? 'sweep' : 'hit' });
      score();
      if (opened() === 14) {
        for (const mine of MINES) top[mine] = 'flag';
        seen.phase = 'won';
        say('cue', { cue: 'clear' });
      } else if (mines.length > 0) {
        seen.phase = 'frozen';
        say('freeze', { ms: 5000 * ++freezes });
        say('cue', { cue: 'boom' });
      }
    }

    return {
      view: () => seen,
      steps: {
        go() {
          if (seen.phase === 'ready') score();
          if (seen.phase !== 'won') seen.phase = 'playing';
        },
        'cell.open': ({ cell }) => top[cell] === 'new' && dig([cell]),
        'cell.chord'({ cell }) {
          const above = [0, 1, 2, 3].filter((at) => Math.abs(at - (cell - 4)) <= 1);
          const count = (isCounted) => above.filter(isCounted).length;
          if (count((at) => top[at] === 'flag') !== count((at) => MINES.includes(at))) return;
          dig(above.filter((at) => top[at] === 'new'));
        },
        'cell.flag'({ cell }) {
          if (seen.phase !== 'playing' || top[cell] === 'blank' || hit.has(cell)) return;
          top[cell] = top[cell] === 'new' ? 'flag' : 'new';
          say('cue', { cue: top[cell] === 'flag' ? 'mark' : 'unmark' });
        },
        'tool.select': ({ tool }) => seen.phase === 'playing' && (seen.tool = tool),
      },
    };
  },
};
