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
  aria-labelledby={id}
  {onclose}
  onpointerdown={({ target }) => (pressed = target)}
  onclick={() => pressed === dialog && dialog.close()}
>
  <div class="sheet stack">
    <div class="top">
      <h2 {id}>{title}</h2>
      <button class="button quiet icon" aria-label="Close" onclick={() => dialog.close()}><Icon name="close" /></button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    --focus: var(--accent);
    width: min(30rem, 100%);
    max-width: none;
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow);
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: rgb(4 14 10 / 0.55);
  }
  .sheet {
    gap: 14px;
    padding: 10px 20px max(20px, env(safe-area-inset-bottom));
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -6px;
  }
  h2 {
    min-width: 0;
  }
  button {
    margin-right: -12px;
    outline-offset: -4px;
  }
  @media (width < 480px) {
    dialog {
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: 18px 18px 0 0;
    }
  }
  @media (height < 500px) and (width >= 600px) {
    dialog {
      width: min(48rem, 96%);
    }
    .sheet {
      gap: 10px;
      padding-block: 4px 14px;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    dialog {
      animation: rise 160ms ease-out;
    }
  }
  @keyframes rise {
    from {
      translate: 0 16px;
      opacity: 0;
    }
  }
</style>
