<!--
@component
One player's part of the screen. It owns all that a game would otherwise take from the page: its
keys, its fingers, its language and look, and the order in which it is drawn. It fills its parent,
and any number can lie side by side.
-->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { AnswerFirst, provideAnswerFirst } from '../input/answer.svelte.ts';
  import { GameKeys, provideGameKeys } from '../input/game-keys.svelte.ts';
  import type { Keyboard } from '../input/keyboard.svelte.ts';
  import { touchArea } from '../input/tap.ts';
  import { provideSay } from '../locales/context.ts';
  import { langAttribute } from '../locales/language.ts';
  import type { Say } from '../locales/say.ts';
  import { lookClasses, lookStyle, provideLook, type Look } from '../theme/look.ts';
  import { directionOf } from '../locales/writing.ts';

  interface Props {
    say: Say<string>;
    look: Look;
    /** Give it to one game at a time. A game without it hears no key, and never takes the focus. */
    keyboard?: Keyboard;
    children: Snippet;
  }

  const { say, look, keyboard, children }: Props = $props();

  let element: HTMLElement;

  const answer = provideAnswerFirst(new AnswerFirst());
  const keys = provideGameKeys(new GameKeys(() => keyboard));
  provideSay(() => say);
  provideLook(() => look);
  onDestroy(() => answer.close());

  function onkeydown(event: KeyboardEvent): void {
    // Whatever covers the whole game makes it inert.
    if (keyboard && !element.closest('[inert]')) keys.keydown(event);
  }

  /** A press would otherwise take the focus from the player who has the keyboard. */
  function keepFocusAway(event: MouseEvent): void {
    event.preventDefault();
  }
</script>

<!-- Keys must work with nothing focused. The document hears them before the window moves the focus. -->
<svelte:document
  onkeydowncapture={() => keyboard && answer.finish()}
  {onkeydown}
  onkeyup={(event) => keys.keyup(event)}
/>

<div
  bind:this={element}
  class={['look', lookClasses(look)]}
  style={lookStyle(look)}
  lang={langAttribute(say.language)}
  dir={directionOf(say.language)}
  data-keyless={keyboard ? undefined : ''}
  onpointerdowncapture={answer.finish}
  onwheelcapture={answer.finish}
  onclickcapture={({ detail }) => detail === 0 && answer.finish()}
  onmousedowncapture={keyboard ? undefined : keepFocusAway}
  {@attach touchArea}
>
  {@render children()}
</div>

<style>
  div {
    position: relative;
    height: 100%;
    container: screen / size;
  }

  [data-keyless] :global(kbd) {
    display: none !important;
  }
</style>
