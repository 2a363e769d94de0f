<script lang="ts">
  import { undealtBoard, withLayout } from '../../../machines/minesweeper/board.ts';
  import { cellTable } from '../../../machines/minesweeper/cell-table.ts';
  import { sizeOfLayout } from '../../../machines/minesweeper/layout.ts';
  import { open, toggleFlags } from '../../../machines/minesweeper/moves.ts';
  import BoardPicture from '../../board/BoardPicture.svelte';
  import { createPainter } from './painter.ts';
  import { sceneOf, shapeOf } from './scene.ts';

  const layout = ['..*.*.', '*....*', '....*.', '....*.', '......', '...*.*'];
  const covered = withLayout(undealtBoard(sizeOfLayout(layout)), layout);
  const board = toggleFlags(cellTable, open(cellTable, covered, [24, 9]), [6, 16, 33]);
</script>

<BoardPicture
  shape={{ ...shapeOf(board), rimRem: 0.5 }}
  painter={createPainter()}
  scene={sceneOf('playing', board, 0)}
/>
