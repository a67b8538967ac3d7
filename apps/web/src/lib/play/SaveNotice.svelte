<!-- @component It lies over the table: taking room of its own would move the cards under the player's finger. -->
<script lang="ts">
  import { download, fileName } from '$lib/download.js';
  import type { Saver } from '$lib/storage/saver.svelte.js';
  import { CAUSES } from '$lib/storage/trouble.svelte.js';
  import { formatLog } from '@patience/replay';

  let { saver }: { saver: Saver } = $props();

  let hidden = $state(false);

  const keep = (): void => download(fileName(saver.game, 'jsonl'), formatLog(saver.game));
</script>

{#if !hidden}
  <div>
    <p role="alert">
      <strong>Not saved:</strong>
      {saver.trouble === 'deleted' ? 'this game was deleted' : CAUSES[saver.trouble ?? 'unavailable']}. You can play on.
    </p>
    {#if saver.trouble === 'deleted'}
      <button class="link" onclick={() => saver.restore()}>Save it again</button>
    {:else}
      <button class="link" onclick={() => saver.flush()}>Retry</button>
    {/if}
    <button class="link" onclick={keep}>Download</button>
    <button class="link" onclick={() => (hidden = true)}>Hide</button>
  </div>
{/if}

<style>
  div {
    --focus: currentColor;
    --link: currentColor;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    margin-top: 8px;
    border-radius: 12px;
    align-items: center;
    padding: 2px 6px 2px 12px;
    background: #f5dfa2;
    color: #2b2005;
    font-size: 0.8125rem;
    line-height: 1.25;
  }
  p {
    flex: 1 1 auto;
    padding: 6px 6px 6px 0;
  }
  button {
    height: 40px;
    padding: 0 6px;
    outline-offset: -2px;
    pointer-events: auto;
  }
</style>
