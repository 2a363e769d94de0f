<script lang="ts">
  import { useSay } from '../../locales/context.ts';
  import { timeText } from '../../locales/formats.ts';
  import type { Change } from '../../protocol/staff.ts';
  import { changeText, whoText } from './change-text.ts';

  const { changes }: { changes: readonly Change[] } = $props();

  const say = useSay();
</script>

<table class="list" data-log>
  <tbody>
    {#each changes as change, index (index)}
      <tr>
        <td class="soft">{timeText(change.at, say.language)}</td>
        <td>{changeText(change, say)}</td>
        <td class="soft"><bdi>{whoText(change, say)}</bdi></td>
      </tr>
    {:else}
      <tr><td class="soft">{say('dashboard.noChanges')}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  @media (width < 46rem) {
    tr {
      --cell-padding: 0 1rem;
      display: grid;
      padding-block: 0.7rem;
    }

    .soft {
      font-size: 0.85em;
    }
  }
</style>
