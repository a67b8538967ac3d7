<!-- @component A modal dialog, open for as long as it is mounted. On a phone it is a sheet under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { closeOnBack } from './sheet-history.svelte.js';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  /** Selecting text can end on the backdrop, so only a press that starts there closes the dialog. */
  let pressed: EventTarget | null = null;

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => opener?.focus();
  });
  $effect(() => closeOnBack(dialog));
</script>

<dialog
  bind:this={dialog}
  class="panel"
  aria-labelledby={id}
  {onclose}
  onpointerdown={({ target }) => (pressed = target)}
  onclick={() => pressed === dialog && dialog.close()}
>
  <div class="stack">
    <h2 {id}>{title}</h2>
    <button class="button icon corner" aria-label="Close" onclick={() => dialog.close()}><Icon name="close" /></button>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    position: fixed;
    width: min(30rem, 100%);
    max-width: none;
    max-height: calc(100dvh - 24px);
    margin: auto;
    padding: 0;
    box-shadow: var(--shadow);
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: rgb(4 14 10 / 0.55);
  }
  div {
    padding: 16px 20px max(16px, env(safe-area-inset-bottom));
  }
  h2 {
    padding-right: 24px;
  }
  button {
    margin: 6px;
  }
  @media (width < 480px) {
    dialog {
      margin-bottom: 0;
      border-radius: 14px 14px 0 0;
    }
  }
  @media (height < 500px) and (width >= 600px) {
    dialog {
      width: min(48rem, 96%);
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    dialog {
      animation: rise 160ms ease-out;
    }
  }
</style>
