<!-- @component Binds one game's actor to its view, for as long as that actor lives. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { AnyActorRef } from 'xstate';
  import type { Now } from '../../machines/stopwatch.ts';
  import type { Game, GameView } from '../games/game.ts';
  import { fetched } from '../ui/fetched.svelte.ts';
  import { observe } from '../ui/observe.ts';

  interface Props {
    game: Game;
    View: GameView;
    actor: AnyActorRef;
    now: Now;
    toolbar: Snippet;
    /** Whether the game's chart shows beside it. */
    explained: boolean;
    scoreStatus: Snippet;
    standing: Snippet;
  }

  const props: Props = $props();

  const { game, View, actor, now } = untrack(() => ({ ...props }));
  const snapshot = observe<unknown>(actor);
  // If a new version has replaced the file, the game plays on, and the page updates later.
  const chartView = fetched(() => import('../charts/VisitorChart.svelte').catch(() => undefined));
</script>

{#snippet chart()}
  {#if chartView.current}<chartView.current {actor} companion={game.companion} {now} />{/if}
{/snippet}

<View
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
