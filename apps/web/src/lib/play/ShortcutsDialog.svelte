<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import { TABLE_SHORTCUTS } from '@patience/board';
  import { PAGE_SHORTCUTS } from './shortcuts.js';

  let { onclose }: { onclose: () => void } = $props();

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
        <dt><kbd>{keys}</kbd></dt>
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
    margin: -4px 0 0;
    font-size: 0.9rem;
  }
  dd {
    margin: 0;
  }
  kbd {
    padding: 2px 7px;
    border-radius: 6px;
    background: var(--sunken);
    font: inherit;
    font-size: 0.8125rem;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
