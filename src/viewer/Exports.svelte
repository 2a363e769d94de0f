<script lang="ts">
  import { download } from '../controls/download.ts';
  import type { ChartExports } from '../diagram/drawings.ts';

  const { id }: { id: string } = $props();

  const FORMATS = { json: 'JSON', mmd: 'Mermaid', svg: 'SVG' };

  async function save(extension: keyof ChartExports): Promise<void> {
    const { default: exported } = await import('virtual:charts/exports');
    download(`${id}.${extension}`, exported[id]?.[extension] ?? '');
  }
</script>

<div role="group" aria-label="Export">
  <h2>Export</h2>
  {#each ['json', 'mmd', 'svg'] as const as extension (extension)}
    <button type="button" class="tool" onclick={() => save(extension)}>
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
