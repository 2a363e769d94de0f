<script lang="ts">
  import { useSay } from '../../locales/context.ts';
  import type { KioskStatus } from '../../protocol/staff.ts';

  interface Props {
    kiosks: readonly KioskStatus[];
    /** Empty for all of them. */
    chosen: string;
    onchoose: (name: string) => void;
  }

  const { kiosks, chosen, onchoose }: Props = $props();

  const say = useSay();
</script>

<label>
  {say('dashboard.columns.kiosk')}
  <select bind:value={() => chosen, onchoose}>
    <option value="">{say('dashboard.allKiosks')}</option>
    {#each kiosks as { name } (name)}<option value={name}>{name}</option>{/each}
  </select>
</label>

<style>
  label {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    min-width: 0;
    font-size: 1.2rem;
  }
</style>
