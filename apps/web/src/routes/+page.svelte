<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath } from '$lib/addresses.js';
  import { chosenRules } from '$lib/deals/house-rules.js';
  import { prepareDeals } from '$lib/deals/prepare.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import DealPicture from '$lib/home/DealPicture.svelte';
  import GameCard from '$lib/home/GameCard.svelte';
  import GameTiles from '$lib/home/GameTiles.svelte';
  import { BUILT_IN, TILES } from '$lib/home/offers.js';
  import { tagline } from '$lib/home/tagline.js';
  import { dailyGames, recentGames } from '$lib/storage/games.js';
  import { isListed } from '$lib/storage/summary.js';
  import { MAIN_GAMES } from '@patience/rules';
  import { getAbortSignal } from 'svelte';

  /** How many games a newcomer is shown with pictures. */
  const PICTURED: number = 2;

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
      <h1>A quiet game of patience</h1>
      <div class="side-by-side">
        {#each MAIN_GAMES.slice(0, PICTURED) as rules (rules.name)}
          <GameCard title={rules.title} detail={tagline(rules)} action="Play" href={resolve(playPath(rules))}>
            <DealPicture {rules} />
          </GameCard>
        {/each}
      </div>
      <GameTiles offers={BUILT_IN.slice(PICTURED, PICTURED + TILES)} />
      <p class="muted">Deals that can be won, and a coach for when you lose. Works offline, with no account.</p>
    {/if}
  {/if}
</div>

<style>
  .side-by-side {
    --least: 17rem;
    --picture-height: clamp(72px, 48vh - 218px, 210px);
  }
  p {
    text-align: center;
  }
  @media (width < 600px), (height < 500px) {
    .page {
      gap: 10px;
      padding-block: 12px 4px;
    }
  }
</style>
