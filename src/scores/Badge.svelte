<!-- @component A signature's picture. It has no label, since its name is always shown beside it. -->
<script lang="ts">
  import Bird from '@lucide/svelte/icons/bird';
  import Cat from '@lucide/svelte/icons/cat';
  import Fish from '@lucide/svelte/icons/fish';
  import Panda from '@lucide/svelte/icons/panda';
  import Rabbit from '@lucide/svelte/icons/rabbit';
  import Squirrel from '@lucide/svelte/icons/squirrel';
  import User from '@lucide/svelte/icons/user';
  import type { Signature } from '../../machines/scores/entries.ts';

  const { colour, animal }: Partial<Signature> = $props();

  const ICONS = {
    cat: Cat,
    rabbit: Rabbit,
    panda: Panda,
    squirrel: Squirrel,
    bird: Bird,
    fish: Fish,
  };
  const COLOURS = {
    red: '#ff6f6b',
    orange: '#ff9d4d',
    gold: '#ffdb6e',
    green: '#6fd68a',
    blue: '#6fb1ff',
    purple: '#c79bff',
  };
  const Icon = $derived(animal ? ICONS[animal] : colour ? undefined : User);
</script>

<span class={{ colour }} style:background={colour && COLOURS[colour]}>
  {#if Icon}<Icon />{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    color: var(--text-soft);
    background: var(--quiet);
  }

  .colour {
    color: var(--background);
  }
</style>
