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
  <div class="panel spread floating">
    <p class="grow" role="alert">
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
    --link: currentColor;
    padding-block: 6px;
    background: color-mix(in srgb, #f0c040 30%, var(--surface));
    font-size: 0.8125rem;
    pointer-events: none;
  }
  p {
    flex-basis: auto;
  }
  button {
    min-height: 32px;
    pointer-events: auto;
  }
</style>
