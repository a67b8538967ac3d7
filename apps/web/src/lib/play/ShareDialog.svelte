<script lang="ts">
  import { resolve } from '$app/paths';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { sentence } from '$lib/words.js';
  import type { Game } from '@patience/engine';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  let outcome = $state('');

  async function makeLink(): Promise<string> {
    // The link's codec is not needed to start a game, so it is fetched here.
    const { linkTo } = await import('./link.js');
    return new URL(`${resolve('/replay/')}#${linkTo(game)}`, location.href).href;
  }

  async function copy(url: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      outcome = 'Copied.';
    } catch {
      outcome = 'The browser would not copy it. Select the link and copy it yourself.';
    }
  }
</script>

<Dialog title="Share this game" {onclose}>
  <p class="muted">The link holds the deal and every move. Nothing is uploaded.</p>
  {#await makeLink() then url}
    <input readonly aria-label="Link" value={url} onfocus={({ currentTarget }) => currentTarget.select()} />
    <div class="buttons">
      <button class="button primary" onclick={() => copy(url)}>Copy link</button>
      {#if 'share' in navigator}
        <!-- Closing the system's share sheet rejects, and needs no answer. -->
        <button class="button" onclick={() => navigator.share({ url }).catch(() => undefined)}>Send…</button>
      {/if}
      <p class="muted" role="status">{outcome}</p>
    </div>
  {:catch error}
    <p role="alert">{sentence(error.message)}</p>
  {/await}
</Dialog>

<style>
  input {
    height: 44px;
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--sunken);
    text-overflow: ellipsis;
  }
  .buttons {
    align-items: center;
  }
</style>
