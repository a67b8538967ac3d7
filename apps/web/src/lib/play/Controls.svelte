<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { PlayState } from './play-state.svelte.js';
  import type { Action } from './shortcuts.js';

  let { play, onaction }: { play: PlayState; onaction: (action: Action) => void } = $props();

  const CONTROLS = [
    { action: 'undo', label: 'Undo', key: 'Z' },
    { action: 'redo', label: 'Redo', key: 'Y' },
    { action: 'hint', label: 'Hint', key: 'H' },
    { action: 'pause', label: 'Pause', key: 'B' },
    { action: 'new', label: 'New deal', key: 'N' },
    { action: 'menu', label: 'Menu', key: 'M' },
  ] as const;

  const idle: Partial<Record<Action, boolean>> = $derived({
    undo: play.pause.on || !play.can('undo'),
    redo: play.pause.on || !play.can('redo'),
    hint: play.pause.on || play.status !== 'playing',
    pause: play.status !== 'playing',
  });
</script>

<div role="group" aria-label="Controls">
  {#each CONTROLS as { action, label, key } (action)}
    {const once = $derived(action === 'hint' || action === 'pause' || action === 'new')}
    <!-- A disabled button would drop the keyboard's focus on the last undo. -->
    <button
      class="button quiet"
      aria-pressed={action === 'pause' ? play.pause.on : undefined}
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
    flex: 1 1 0;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
    min-height: 52px;
    padding: 0;
    /* However large the player's text is, six labels must share the width. */
    font-size: min(0.72rem, 4vw);
    font-weight: 400;
    line-height: 1.2;
    user-select: none;
  }
  @media (width >= 640px) and (orientation: landscape) {
    button {
      flex: none;
      min-width: 44px;
      min-height: 44px;
      padding: 0 4px;
      font-size: min(0.72rem, 2vw);
    }
    /* Labels go beside their icons only where that leaves the heading room for a hint. */
    @container game-screen (width >= 70rem) {
      button {
        flex-direction: row;
        gap: 6px;
        padding: 0 1vw;
        font-size: 0.875rem;
      }
    }
  }
</style>
