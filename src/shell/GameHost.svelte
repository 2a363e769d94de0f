<!-- @component Binds one game's actor to its view, for as long as that actor lives. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { AnyActorRef } from 'xstate';
  import type { Game } from '../games/game.ts';
  import { observe } from '../ui/observe.ts';

  const props: { game: Game; actor: AnyActorRef; toolbar: Snippet } = $props();

  const { game, actor } = untrack(() => ({ ...props }));
  const snapshot = observe<unknown>(actor);
</script>

<game.View
  snapshot={snapshot.current}
  send={(event) => {
    actor.send(event);
  }}
  toolbar={props.toolbar}
/>
