<script lang="ts">
  import { allResults } from '$lib/history/cached-results.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import { scoreOldGames } from '$lib/history/old-scores.js';
  import { statisticsTables } from '$lib/history/tables.js';
  import { getAbortSignal } from 'svelte';
  import GameStatistics from './GameStatistics.svelte';

  const listing = new LiveListing(allResults);
  /** As text, so that reading the same games again does not start their scoring again. */
  const unscored = $derived(listing.current?.flatMap((group) => group.unscored).join(' '));

  $effect(() => {
    // If the store is full, the next visit tries again.
    if (unscored)
      scoreOldGames(unscored.split(' '), getAbortSignal()).then(
        () => listing.refresh(),
        () => undefined,
      );
  });
</script>

<svelte:head><title>Statistics · Patience</title></svelte:head>

<div class="page">
  <h1>Statistics</h1>
  {#if listing.current}
    {const tables = $derived(statisticsTables(listing.current))}
    {#if tables.length > 0}
      <div class="side-by-side">
        {#each tables as { key, ...table } (key)}<GameStatistics {...table} />{/each}
      </div>
      <p class="muted">Each attempt counts once. Times, moves and scores come from unassisted games.</p>
    {:else}
      <p>No results yet. A game appears here once you have won or lost it.</p>
    {/if}
  {/if}
</div>
