<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import { TABLE_SHORTCUTS, type Shortcut } from '@patience/board';

  let { onclose }: { onclose: () => void } = $props();

  const PAGE_SHORTCUTS: readonly Shortcut[] = [
    { keys: 'Z', action: 'Undo' },
    { keys: 'Y', action: 'Redo' },
    { keys: 'H', action: 'Show a hint; press again to take it' },
    { keys: 'P', action: 'Step through the hint’s plan' },
    { keys: 'Esc', action: 'Put the hint away' },
    { keys: 'B', action: 'Pause for a break, or resume' },
    { keys: 'N', action: 'New deal' },
    { keys: 'M', action: 'Menu' },
    { keys: '?', action: 'These shortcuts' },
  ];
  const GROUPS = [
    { title: 'On the table (an arrow key takes you there)', shortcuts: TABLE_SHORTCUTS },
    { title: 'Anywhere', shortcuts: PAGE_SHORTCUTS },
  ] as const;
</script>

<Dialog title="Keyboard shortcuts" {onclose}>
  {#each GROUPS as { title, shortcuts } (title)}
    <h3 class="muted">{title}</h3>
    <dl>
      {#each shortcuts as { keys, action } (keys)}
        <dt><kbd class="sunken">{keys}</kbd></dt>
        <dd>{action}</dd>
      {/each}
    </dl>
  {/each}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 8px;
    align-items: baseline;
    font-size: 0.9rem;
  }
  kbd {
    padding-block: 2px;
    font: inherit;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
