<script lang="ts">
  import { resolve } from '$app/paths';
  import { download } from '$lib/download.js';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { sentence } from '$lib/words.js';
  import type { Replay } from '@patience/board';
  import { formatLink, formatLog, formatRecord } from '@patience/replay';
  import { PatienceError } from '@patience/rules';

  let { replay, onclose }: { replay: Replay; onclose: () => void } = $props();

  const { rules, start } = $derived(replay.game);
  const name = $derived(`${rules.name}${start.deal ? `-${start.deal}` : ''}`);
  const link = $derived(
    orRefusal(() => new URL(resolve(`/replay/#${formatLink(replay.tree, replay.node)}`), location.href).href),
  );

  let outcome = $state('');
  let field: HTMLInputElement | undefined = $state();

  /** Links and records have limits that a log has not. */
  function orRefusal(format: () => string): string | PatienceError {
    try {
      return format();
    } catch (error) {
      if (error instanceof PatienceError) return error;
      throw error;
    }
  }

  async function copy(text: string): Promise<void> {
    field?.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Link copied.';
    } catch {
      outcome = 'This browser would not copy the link. It is selected, so copy it by hand.';
    }
  }

  function saveRecord(): void {
    const record = orRefusal(() => formatRecord(replay.game));
    if (typeof record === 'string') download(`${name}.patience`, record);
    else outcome = sentence(record.message);
  }
</script>

<Dialog title="Share" {onclose}>
  {#if typeof link === 'string'}
    <p>The link holds the whole game, with its variations and comments, and opens at this move.</p>
    <div class="link">
      <input bind:this={field} aria-label="Link" readonly value={link} onfocus={() => field?.select()} />
      <button class="button primary" onclick={() => copy(link)}>Copy link</button>
    </div>
  {:else}
    <p>{sentence(link.message)}</p>
  {/if}
  <p role="status">{outcome}</p>
  <div class="buttons">
    <button class="button" onclick={saveRecord}><Icon name="download" /> Download record</button>
    <button class="button" onclick={() => download(`${name}.jsonl`, formatLog(replay.game))}>
      <Icon name="download" /> Download log
    </button>
  </div>
  <p class="muted">
    A record is short text that you can read and edit. A log also keeps times, and the order of undos.
  </p>
</Dialog>

<style>
  .link {
    display: flex;
    gap: 8px;
  }
  .buttons .button {
    flex: auto;
  }
  input {
    flex: 1;
    min-width: 0;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--page);
  }
  [role='status']:empty {
    margin-top: -14px;
  }
</style>
