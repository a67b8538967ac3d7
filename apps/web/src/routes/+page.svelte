<script lang="ts">
  import { chosenRules } from '$lib/deals/house-rules.js';
  import { prepareDeals } from '$lib/deals/prepare.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import Welcome from '$lib/home/Welcome.svelte';
  import { dailyGames, recentGames } from '$lib/storage/games.js';
  import { isListed } from '$lib/storage/summary.js';
  import { MAIN_GAMES } from '@patience/rules';
  import { getAbortSignal } from 'svelte';

  const listing = new LiveListing(() => Promise.all([recentGames(), dailyGames()]));

  $effect(() =>
    prepareDeals(
      MAIN_GAMES.map((usual) => chosenRules(usual)),
      getAbortSignal(),
    ),
  );
</script>

<svelte:head><title>Patience: Pas Seul, Somerset, Klondike and FreeCell</title></svelte:head>

<div class="page">
  {#if listing.current}
    {const [recent, dailies] = $derived(listing.current)}
    {const games = $derived(recent.games.filter(isListed))}
    {#if games.length > 0}
      <!-- A newcomer loads the first game's tips instead. -->
      {#await import('$lib/home/Returning.svelte') then { default: Returning }}
        <Returning {games} dailies={dailies.games} />
      {:catch}
        <p role="alert">Your games could not be shown. Check your connection, and reload the page.</p>
      {/await}
    {:else}
      <Welcome />
    {/if}
  {/if}
</div>

<style>
  @media (width < 600px), (height < 500px) {
    .page {
      gap: 10px;
      padding-block: 12px 4px;
    }
  }
</style>
