<!-- @component Shows one game, in a player's area of its own. -->
<script lang="ts">
  import type { GameView, GameViewProps } from '../games/game.ts';
  import type { Keyboard } from '../input/keyboard.svelte.ts';
  import type { Say } from '../locales/say.ts';
  import type { Look } from '../theme/look.ts';
  import PlayerArea from './PlayerArea.svelte';

  interface Props extends GameViewProps {
    View: GameView;
    say: Say<string>;
    look: Look;
    keyboard?: Keyboard;
  }

  const { View, say, look, keyboard, ...viewProps }: Props = $props();
</script>

<PlayerArea {say} {look} {keyboard}><View {...viewProps} /></PlayerArea>
