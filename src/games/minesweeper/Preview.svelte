<script lang="ts">
  import { boardOf } from '../../../machines/games/minesweeper/board.ts';
  import { cellTable } from '../../../machines/games/minesweeper/cell-chart.ts';
  import {
    minesweeperPhase,
    type MinesweeperSnapshot,
  } from '../../../machines/games/minesweeper/chart.ts';
  import { open, toggleFlags } from '../../../machines/games/minesweeper/moves.ts';
  import BoardPicture from '../../board/BoardPicture.svelte';
  import { createPainter } from './painter.ts';
  import { sceneOf, shapeOf } from './scene.ts';

  const { snapshot }: { snapshot?: MinesweeperSnapshot } = $props();

  const covered = boardOf(['..*.*.', '*....*', '....*.', '....*.', '......', '...*.*']);
  const still = toggleFlags(cellTable, open(cellTable, covered, [24, 9]), [6, 16, 33]);

  const painter = createPainter();
  const { board, lastCell } = $derived(snapshot?.context ?? { board: still, lastCell: 0 });
</script>

<BoardPicture
  shape={{ ...shapeOf(board), rimRem: 0.5 }}
  {painter}
  scene={sceneOf(snapshot ? minesweeperPhase(snapshot) : 'playing', board, lastCell)}
/>
