<script lang="ts">
  import type { ChartExports } from '../drawings.ts';

  const { id }: { id: string } = $props();

  const FORMATS = { json: 'JSON', mmd: 'Mermaid', svg: 'SVG' };

  async function download(extension: keyof ChartExports): Promise<void> {
    const { default: exported } = await import('virtual:charts/exports');
    const content = encodeURIComponent(exported[id]?.[extension] ?? '');
    const link = document.createElement('a');
    link.href = `data:application/octet-stream,${content}`;
    link.download = `${id}.${extension}`;
    link.click();
  }
</script>

<div role="group" aria-label="Export">
  <h2>Export</h2>
  {#each ['json', 'mmd', 'svg'] as const as extension (extension)}
    <button type="button" class="tool" onclick={() => download(extension)}>
      {FORMATS[extension]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 4px;
    align-items: center;
    margin-left: auto;
  }

  h2 {
    margin-right: 4px;
  }
</style>
