<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath } from '$lib/addresses.js';
  import { chosenRules } from '$lib/deals/house-rules.js';
  import { prepareDeals } from '$lib/deals/prepare.js';
  import { withDistinctTitles } from '$lib/games/namesakes.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import GameCard from '$lib/home/GameCard.svelte';
  import { recentGames } from '$lib/storage/games.js';
  import { isListed } from '$lib/storage/summary.js';
  import { MAIN_GAMES } from '@patience/rules';
  import { getAbortSignal } from 'svelte';

  const RECENT: number = 3;
  const PROMISES = [
    ['Fair deals', 'The hints win each new deal first, with no peeking. A daily deal may take luck.'],
    ['Learn from a loss', 'The review finds the move that lost the game, says why, and lets you try again from there.'],
    ['Yours to keep', 'Every move is saved in this browser. It works offline, with no account and no tracking.'],
  ] as const;

  // eslint-disable-next-line no-undef -- see app.d.ts
  const others = GAMES_IN_CODE;
  const listing = new LiveListing(recentGames);
  const games = $derived(listing.current?.games ?? []);
  const recent = $derived(withDistinctTitles(games.filter(isListed)).slice(0, RECENT));

  $effect(() => prepareDeals(MAIN_GAMES.map(chosenRules), getAbortSignal()));
</script>

<svelte:head><title>Patience: Pas Seul, Somerset, Klondike and FreeCell</title></svelte:head>

<div class="page">
  <div>
    <h1>A quiet game of patience</h1>
    <p class="muted">Two old games of solitaire and their famous relatives, to play, replay and study.</p>
  </div>
  <div class="side-by-side">
    {#each MAIN_GAMES as usual (usual.name)}<GameCard {usual} {games} />{/each}
  </div>
  <div class="buttons more">
    {#each others as { name, title } (name)}<a class="button" href={resolve(playPath(name))}>{title}</a>{/each}
    <a class="button" href={resolve('/games/')}>More games</a>
  </div>
  <div class="buttons more">
    <a class="button" href={resolve('/daily/')}>Daily calendar</a>
    <a class="button" href={resolve('/puzzles/')}>Puzzles</a>
  </div>
  {#if recent.length > 0}
    <h2>Recent games</h2>
    <!-- A newcomer has none, and loads the first game's tips instead. -->
    {#await import('$lib/history/GameRow.svelte') then { default: GameRow }}
      <ul class="panel rows">
        {#each recent as summary (summary.id)}<GameRow
            {summary}
            unsaved={listing.current?.unsaved.includes(summary.id) === true}
          />{/each}
      </ul>
    {:catch}
      <p>They could not be loaded. Check your connection, and reload the page.</p>
    {/await}
  {:else if listing.current}
    <div class="promises">
      {#each PROMISES as [title, words] (title)}
        <div>
          <h2>{title}</h2>
          <p>{words}</p>
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .muted {
    margin-top: 6px;
    font-size: 1rem;
  }
  .more {
    justify-content: center;
  }
  h2 {
    margin: 8px 0 -8px;
    font-size: 1.25rem;
  }
  .promises {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: 12px 32px;
    margin-top: 12px;
  }
  .promises p {
    margin-top: 14px;
    color: var(--muted);
    font-size: 0.9375rem;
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
