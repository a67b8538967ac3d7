<script lang="ts">
  import { allResults } from '$lib/history/cached-results.js';
  import GameStatistics from '$lib/history/GameStatistics.svelte';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import { statisticsTables } from '$lib/history/tables.js';

  const listing = new LiveListing(allResults);
</script>

<svelte:head><title>Statistics · Patience</title></svelte:head>

<div class="page">
  <h1>Statistics</h1>
  {#if listing.current}
    <div class="side-by-side">
      {#each statisticsTables(listing.current) as { key, ...table } (key)}
        <GameStatistics {...table} />
      {/each}
    </div>
    <p class="muted">
      Each attempt counts once, dated when it was first won, or else first lost. Going back to win a lost game mends
      your streak only if no other game has ended since. Best time and fewest moves come from unassisted wins. Games
      taken up from a replay do not count.
    </p>
  {/if}
</div>
