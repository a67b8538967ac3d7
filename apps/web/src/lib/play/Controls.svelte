<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { PlayState } from './play-state.svelte.js';
  import type { Action } from './shortcuts.js';

  let { play, onaction }: { play: PlayState; onaction: (action: Action) => void } = $props();

  const CONTROLS = [
    { action: 'undo', label: 'Undo', key: 'Z' },
    { action: 'redo', label: 'Redo', key: 'Y' },
    { action: 'hint', label: 'Hint', key: 'H' },
    { action: 'new', label: 'New deal', key: 'N' },
    { action: 'menu', label: 'Menu', key: 'M' },
  ] as const;

  const idle: Partial<Record<Action, boolean>> = $derived({
    undo: play.pause.on || !play.can('undo'),
    redo: play.pause.on || !play.can('redo'),
    hint: play.pause.on || play.status !== 'playing',
  });
</script>

<div role="group" aria-label="Controls">
  {#each CONTROLS as { action, label, key } (action)}
    {const once = $derived(action === 'hint' || action === 'new')}
    <!-- A disabled button would drop the keyboard's focus on the last undo. -->
    <button
      aria-disabled={idle[action]}
      data-once={once || undefined}
      aria-keyshortcuts={key}
      title="{label} ({key})"
      onclick={() => onaction(action)}
      onkeydown={(event) => once && event.key === 'Enter' && event.repeat && event.preventDefault()}
    >
      <Icon name={action} />{label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    grid-area: controls;
  }
  button {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 52px;
    padding: 0;
    border: 0;
    border-radius: 10px;
    background: none;
    /* However large the player's text is, five labels must share the width. */
    font-size: min(0.72rem, 5.5vw);
    line-height: 1.2;
    outline-offset: -4px;
    cursor: pointer;
    user-select: none;
  }
  button[aria-disabled='true'] {
    opacity: 0.42;
    cursor: default;
  }
  button:not([aria-disabled='true']):active {
    background: rgb(255 255 255 / 0.14);
  }
  @media (hover: hover) {
    button:not([aria-disabled='true']):hover {
      background: rgb(255 255 255 / 0.09);
    }
  }
  @media (width >= 640px) and (orientation: landscape) {
    div {
      margin: 0 6px;
    }
    button {
      flex: none;
      min-width: 48px;
      min-height: 44px;
      padding: 0 6px;
      font-size: min(0.72rem, 2.4vw);
    }
    /* Labels go beside their icons only where that leaves the heading room for a hint. */
    @container game-screen (width >= 60rem) {
      button {
        flex-direction: row;
        gap: 6px;
        padding: 0 clamp(6px, 1.2vw, 16px);
        font-size: 0.875rem;
      }
    }
  }
</style>
