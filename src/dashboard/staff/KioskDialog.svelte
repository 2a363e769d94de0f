<!-- @component Asks about a change to a kiosk, and then shows any new token. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useSay } from '../../locales/context.ts';
  import { MAX_NAME_LENGTH, type KioskChange } from '../../protocol/staff.ts';
  import type { Errand, Errands } from './errands.ts';
  import Outcome from './Outcome.svelte';

  const { errands, address }: { errands: Errands; address: string } = $props();

  const say = useSay();
  const { snapshot, send } = $derived(errands);
  const { path, body } = $derived(snapshot.context.errand as Errand<KioskChange>);
  const { action, name } = $derived(body);
  const token = $derived(snapshot.context.secret?.());

  let typed = $state(untrack(() => name));

  function submit(event: Event): void {
    event.preventDefault();
    const named = action === 'add' ? { name: typed } : action === 'rename' && { newName: typed };
    send({ type: 'send', errand: { path, body: { ...body, ...named } } });
  }

  const open = (dialog: HTMLDialogElement): void => dialog.showModal();
  const focus = (button: HTMLElement): void => button.focus();

  /** Escape must not lose a token that has yet to be copied. */
  function oncancel(event: Event): void {
    event.preventDefault();
    if (!token) send({ type: 'close' });
  }
</script>

<!-- A browser lets a second Escape close it whatever the page says, so it opens again. -->
<dialog
  aria-labelledby="dialog-title"
  {oncancel}
  onclose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
  {@attach open}
>
  {#if token}
    <div>
      <h2 id="dialog-title">{say('dashboard.token.title', { name })}</h2>
      <code class="token" dir="ltr" data-token>{token}</code>
      <p>{say('dashboard.token.once')}</p>
      <pre dir="ltr">{JSON.stringify(
          { dashboard: address, dashboardToken: token, managed: true },
          null,
          2,
        )}</pre>
      <footer>
        <button class="action main" onclick={() => send({ type: 'close' })} {@attach focus}>
          {say('dashboard.token.copied')}
        </button>
      </footer>
    </div>
  {:else}
    <form onsubmit={submit}>
      <h2 id="dialog-title">{say(`dashboard.questions.${action}`, { name })}</h2>
      {#if action === 'add' || action === 'rename'}
        <label>
          {say('dashboard.name')}
          <input required maxlength={2 * MAX_NAME_LENGTH} autocomplete="off" bind:value={typed} />
        </label>
      {:else}
        <p>{say(`dashboard.effects.${action}`)}</p>
      {/if}
      <Outcome errand={snapshot} />
      <footer>
        <button type="button" class="action" onclick={() => send({ type: 'close' })}>
          {say('common.cancel')}
        </button>
        <button class="action main" aria-disabled={snapshot.hasTag('busy')}>
          {say(`dashboard.actions.${action}`)}
        </button>
      </footer>
    </form>
  {/if}
</dialog>

<style>
  dialog {
    width: min(36rem, 100vw - 2rem);
    margin: auto;
    padding: 1.4rem;
    border: 1px solid var(--outline);
    border-radius: 1rem;
    font-size: 1.1rem;
    color: inherit;
    background: var(--board);
  }

  dialog::backdrop {
    background: color-mix(in srgb, var(--background) 78%, transparent);
  }

  div,
  form,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
  }

  h2 {
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }

  .token,
  pre {
    padding: 0.8rem;
    overflow-x: auto;
    border-radius: 0.6rem;
    background: var(--background);
  }

  .token {
    font-size: 1.5rem;
    text-align: center;
    color: var(--lit-text);
    user-select: all !important;
  }

  footer {
    display: flex;
    gap: 0.6rem;
    justify-content: end;
  }
</style>
