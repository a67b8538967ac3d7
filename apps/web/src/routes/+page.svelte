<script lang="ts">
  import { prepareDeals } from '$lib/deals/prepare.js';
  import GameRow from '$lib/history/GameRow.svelte';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import GameCard from '$lib/home/GameCard.svelte';
  import { GAMES } from '@patience/rules';
  import { getAbortSignal } from 'svelte';

  const RECENT: number = 3;

  const listing = new LiveListing();
  const games = $derived(listing.current?.games ?? []);
  const recent = $derived(games.filter(({ begun }) => begun).slice(0, RECENT));

  $effect(() => prepareDeals(GAMES, getAbortSignal()));
</script>

<svelte:head><title>Patience: Pas Seul and Somerset</title></svelte:head>

<div class="page">
  <div>
    <h1>A quiet game of patience</h1>
    <p class="muted">Deals that can be won, and replays that show where a game was lost. No account, and no adverts.</p>
  </div>
  <div class="side-by-side">
    {#each GAMES as usual (usual.name)}
      <GameCard {usual} games={games.filter(({ game }) => game === usual.name)} />
    {/each}
  </div>
  {#if recent.length > 0}
    <h2>Recent games</h2>
    <ul class="panel rows">
      {#each recent as summary (summary.id)}<GameRow {summary} />{/each}
    </ul>
  {/if}
</div>

<style>
  .muted {
    margin-top: 6px;
    font-size: 1rem;
  }
  h2 {
    margin: 8px 0 -8px;
    font-size: 1.25rem;
  }
  @media (width < 480px), (height < 500px) {
    .page {
      gap: 14px;
      padding-top: 14px;
    }
    .muted {
      display: none;
    }
    h1 {
      font-size: 1.45rem;
    }
  }
</style>
