<script lang="ts">
  import { resolve } from '$app/paths';
  import Backup from '$lib/history/Backup.svelte';
  import GameRow from '$lib/history/GameRow.svelte';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import NoStore from '$lib/history/NoStore.svelte';
  import { deleteGame, listGames, recentGames } from '$lib/storage/games.js';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted, gameName } from '$lib/words.js';
  import { GAMES } from '@patience/rules';

  const PAGE: number = 20;
  const FILTERS: readonly string[] = ['All', ...GAMES.map(({ title }) => title)];

  const listing = new LiveListing(listGames, recentGames);
  let filter = $state(FILTERS[0]);
  let shown = $state(PAGE);
  let doomed: { readonly id: string; readonly name: string } | undefined = $state();

  const begun = $derived(listing.current?.games.filter((summary) => summary.begun) ?? []);
  const games = $derived(filter === FILTERS[0] ? begun : begun.filter(({ title }) => title === filter));

  async function remove(id: string): Promise<void> {
    doomed = undefined;
    // If it fails, the list that is read next still has the game.
    await deleteGame(id).catch(() => undefined);
    await listing.refresh();
  }
</script>

<svelte:head><title>History · Patience</title></svelte:head>

<div class="page">
  <div class="top">
    <h1>History</h1>
    <Backup onimport={() => listing.refresh()} />
  </div>
  {#if listing.unavailable}
    <NoStore />
  {:else if listing.current}
    {#if listing.current.damaged?.length}
      <ul class="panel rows" aria-label="Damaged games">
        {#each listing.current.damaged as id (id)}
          <li>
            <p>A damaged game. It is kept, and goes into exports as it is.</p>
            <button class="button quiet danger" onclick={() => (doomed = { id, name: 'The damaged game' })}>
              Delete
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    {#if begun.length === 0 && listing.current.damaged}
      <p>
        No games yet. Each game that you <a href={resolve('/')}>play</a> is kept here, in this browser, with its replay.
      </p>
    {:else}
      <Choice
        label={listing.current.damaged ? counted(games.length, 'game') : 'Latest games'}
        values={FILTERS}
        value={filter}
        onchange={(next) => (filter = next)}
      />
      {#if games.length > 0}
        <ul class="panel rows" aria-label="Games">
          {#each games.slice(0, shown) as summary (summary.id)}
            <GameRow {summary} ondelete={() => (doomed = { id: summary.id, name: gameName(summary) })} />
          {/each}
        </ul>
      {/if}
      {#if games.length > shown}<button class="button" onclick={() => (shown *= 2)}>Show more</button>{/if}
    {/if}
  {/if}
</div>

{#if doomed !== undefined}
  <Dialog title="Delete this game?" onclose={() => (doomed = undefined)}>
    <p>{doomed.name} leaves your history and your statistics. This cannot be undone.</p>
    <div class="buttons">
      <button class="button" onclick={() => (doomed = undefined)}>Keep it</button>
      <button class="button danger" onclick={() => doomed && remove(doomed.id)}>Delete</button>
    </div>
  </Dialog>
{/if}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  li p {
    flex: 1;
  }
</style>
