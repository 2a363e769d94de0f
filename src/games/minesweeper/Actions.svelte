<!-- @component The main controls: the tools during a game, and what to do next after one. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Film from '@lucide/svelte/icons/film';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Component } from 'svelte';
  import type {
    MinesweeperEvent,
    MinesweeperSnapshot,
  } from '../../../machines/games/minesweeper/chart.ts';
  import { useLanguage } from '../../locales/language.ts';
  import Button from '../../controls/Button.svelte';
  import ButtonRow from '../../controls/ButtonRow.svelte';
  import type { GamePartProps } from '../game.ts';
  import { messages } from './messages.ts';
  import ToolSwitch from './ToolSwitch.svelte';

  const { snapshot, send }: GamePartProps<MinesweeperSnapshot, MinesweeperEvent> = $props();

  const language = useLanguage();
  const say = $derived(messages[language()]);
  const { tool } = $derived(snapshot.context);

  function sends(event: MinesweeperEvent): () => void {
    return () => {
      send(event);
    };
  }
</script>

{#snippet offer(icon: Component, label: string, event: MinesweeperEvent)}
  {#if snapshot.can(event)}<Button stacked {icon} {label} onpress={sends(event)} />{/if}
{/snippet}

{#if snapshot.hasTag('over')}
  <Button
    primary
    icon={RotateCcw}
    label={say.playAgain}
    key="R"
    onpress={sends({ type: 'restart' })}
  />
  <ButtonRow>
    {@render offer(Play, say.keepPlaying, { type: 'keepPlaying' })}
    {@render offer(Film, say.replay, { type: 'replay.open' })}
    {@render offer(Repeat, say.sameBoard, { type: 'retry' })}
  </ButtonRow>
{:else if snapshot.hasTag('dealFailed')}
  <Button primary icon={Dices} label={say.dealClassic} onpress={sends({ type: 'deal.classic' })} />
{:else}
  <ButtonRow>
    <ToolSwitch
      selected={tool}
      disabled={!snapshot.can({ type: 'tool.select', tool })}
      onselect={(selected) => {
        send({ type: 'tool.select', tool: selected });
      }}
    />
    {#if snapshot.hasTag('unstarted')}
      <Button
        stacked
        icon={GraduationCap}
        label={say.learn}
        onpress={sends({ type: 'lesson.open' })}
      />
    {:else}
      <Button
        stacked
        icon={Lightbulb}
        label={say.hint}
        key="H"
        disabled={!snapshot.hasTag('playing')}
        onpress={sends({ type: 'hint' })}
      />
    {/if}
  </ButtonRow>
{/if}
