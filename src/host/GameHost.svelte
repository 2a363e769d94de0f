<!-- @component Binds one game's actor to its view, for as long as that actor lives. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { AnyActorRef } from 'xstate';
  import type { Now } from '../../machines/stopwatch.ts';
  import type { Game } from '../games/game.ts';
  import { observe } from '../actors/observe.ts';

  interface Props {
    game: Game;
    actor: AnyActorRef;
    now: Now;
    toolbar: Snippet;
    /** Whether the game's chart shows beside it. */
    explained: boolean;
    scoreStatus: Snippet;
    standing: Snippet;
  }

  const props: Props = $props();

  const { game, actor, now } = untrack(() => ({ ...props }));
  const snapshot = observe<unknown>(actor);
</script>

{#snippet chart()}
  <!-- The diagrams are large, and few visitors ask for them. Without them the game plays on. -->
  {#await import('../diagram/VisitorChart.svelte').catch(() => undefined) then module}
    {#if module}<module.default {actor} companion={game.companion} {now} />{/if}
  {/await}
{/snippet}

<game.View
  snapshot={snapshot.current}
  send={(event) => {
    actor.send(event);
  }}
  {now}
  toolbar={props.toolbar}
  scoreStatus={props.scoreStatus}
  standing={props.standing}
  aside={props.explained ? chart : undefined}
/>
