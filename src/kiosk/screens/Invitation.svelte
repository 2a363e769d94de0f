<!-- @component "Touch to play", in two languages side by side or in more by turns. -->
<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import type { InvitationSnapshot } from '../../../machines/kiosk/invitation/chart.ts';
  import { useLanguages } from '../../locales/context.ts';
  import { langAttribute } from '../../locales/language.ts';
  import { directionOf, lengthOf } from '../../locales/writing.ts';

  interface Props {
    invitation: InvitationSnapshot;
    /** For a table's edge, which it has to itself. */
    isCompact?: boolean;
  }

  const { invitation, isCompact }: Props = $props();

  /** The size of the second of two, beside the first. */
  const SECOND = 0.7;

  const languages = useLanguages();
  const { languages: invited, turn } = $derived(invitation.context);
  const isTurning = $derived(invitation.hasTag('turning'));
  const texts = $derived(invited.map((one) => languages().sayIn(one)('attract.touchToPlay')));
  const [first = 0, ...others] = $derived(texts.map(lengthOf));
  const length = $derived(
    isTurning ? Math.max(first, ...others) : first + SECOND * (others[0] ?? 0),
  );
</script>

<button
  type="button"
  class={{ isCompact }}
  style:--length={length}
  style:--second="{SECOND}em"
  data-invitation
>
  <Pointer />
  <span class={isTurning ? 'turns' : 'together'}>
    {#each invited as language, index (language)}
      <span class={{ waiting: isTurning && index !== turn }}>
        <bdi lang={langAttribute(language)} dir={directionOf(language)}>{texts[index]}</bdi>
      </span>
    {/each}
  </span>
</button>

<style>
  button {
    /* What the access button and this one's own edges leave for the words. */
    --room: (100cqw - 23rem);
    display: flex;
    gap: 0.8rem;
    align-items: center;
    min-height: max(4.6rem, var(--control));
    max-width: calc(var(--room) + 8rem);
    padding: 0 2rem;
    border-radius: 2.3rem;
    font-size: clamp(1.2rem, 1.8 * var(--room) / var(--length), 2rem);
    font-weight: 600;
    color: var(--on-lit);
    background: var(--lit);
  }

  .together {
    display: flex;
    gap: 0.8rem;
    align-items: center;

    > span + span {
      padding-inline-start: 0.8rem;
      border-inline-start: 0.1rem solid;
      font-size: var(--second);
    }
  }

  /* All in one place, which keeps its size whichever of them shows. */
  .turns {
    display: grid;
    place-items: center;

    > span {
      grid-area: 1 / 1;
    }
  }

  .waiting {
    visibility: hidden;
  }

  :global([data-pressed]) button {
    filter: brightness(calc(1 + 0.2 * var(--lift)));
  }

  @container screen (orientation: portrait) {
    button {
      --room: (100cqw - 10rem);
    }
  }

  button.isCompact {
    --room: (100cqw - 5rem);
    flex: none;
    min-height: var(--control);
    max-width: 100%;
    padding: 0 1.2rem;
    font-size: clamp(0.9rem, 1.6 * var(--room) / var(--length), 1.7rem);
  }
</style>
