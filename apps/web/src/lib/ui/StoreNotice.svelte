<!-- @component Says why the store does not open, and what to do. The table has a notice of its own for unsaved moves. -->
<script lang="ts">
  import { CAUSES, storeStatus, type Trouble } from '$lib/storage/trouble.svelte.js';
  import { sentence } from '$lib/words.js';

  let { atTable }: { atTable: boolean } = $props();

  const NOTICES: Readonly<Record<Trouble, string>> = {
    full: `${CAUSES.full}, so nothing new can be saved. Your games are safe: export them from History, and make room`,
    newer: `${CAUSES.newer}. Nothing is lost`,
    unavailable: `${CAUSES.unavailable}, so games cannot be saved or listed. You can still play`,
  };
</script>

{#if storeStatus.waiting}
  <p class="panel" role="alert">
    Waiting for your games. If Patience is open in another tab or window, close that, and this page will go on.
  </p>
{:else if storeStatus.trouble && !atTable}
  <p class="panel" role="alert">{sentence(NOTICES[storeStatus.trouble])}</p>
{/if}

<style>
  p {
    width: min(100% - 32px, 56rem);
    margin: 16px auto 0;
  }
</style>
