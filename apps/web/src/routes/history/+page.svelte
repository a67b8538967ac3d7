<script lang="ts">
  import { resolve } from '$app/paths';
  import { withDistinctTitles } from '$lib/games/namesakes.js';
  import { keepPlaceInStreaks } from '$lib/history/deleted-results.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import { kindsOf } from '$lib/history/tables.js';
  import { deleteGame } from '$lib/storage/changes.js';
  import { listGames, recentGames } from '$lib/storage/games.js';
  import { isListed } from '$lib/storage/summary.js';
  import { CAUSES, storeStatus, troubleOf } from '$lib/storage/trouble.svelte.js';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { counted, gameName } from '$lib/words.js';
  import { tick } from 'svelte';
  import Backup from './Backup.svelte';
  import EvictionNotice from './EvictionNotice.svelte';
  import GameRow from './GameRow.svelte';

  const PAGE: number = 20;

  const listing = new LiveListing(listGames, recentGames);
  /** A game's key, or nothing for all games. */
  let filter = $state('');
  let shown = $state(PAGE);
  let doomed: { readonly id: string; readonly name: string } | undefined = $state();

  let fault = $state('');
  let page: HTMLElement;
  let heading: HTMLElement;

  const listed = $derived(withDistinctTitles(listing.current?.games.filter(isListed) ?? []));
  const kinds = $derived(kindsOf(listed));
  const games = $derived(kinds.get(filter) ?? listed);

  async function remove(id: string): Promise<void> {
    doomed = undefined;
    const rows = (): HTMLElement[] => [...page.querySelectorAll('li')];
    const place = rows().findIndex((row) => row.dataset.id === id);
    const attempt = listed.find((summary) => summary.id === id)?.attempt;
    keepPlaceInStreaks(listed.filter((summary) => summary.attempt === attempt));
    fault = await deleteGame(id).then(
      () => '',
      (error: unknown) => `The game was not deleted: ${CAUSES[troubleOf(error)]}.`,
    );
    await listing.refresh();
    await tick();
    // The button that had the focus has gone with its row.
    ((rows()[place] ?? rows().at(-1))?.querySelector<HTMLElement>('a, button') ?? heading).focus();
  }
</script>

<svelte:head><title>History · Patience</title></svelte:head>

<div class="page" bind:this={page}>
  <div class="spread">
    <h1 tabindex="-1" bind:this={heading}>History</h1>
    <Backup onimport={() => listing.refresh()} />
  </div>
  {#if fault}<p role="alert">{fault}</p>{/if}
  {#if listing.current}
    {const { unreadable, unsaved, unavailable } = $derived(listing.current)}
    {#if unsaved.length > 0 && !storeStatus.trouble}
      <p role="alert">
        This browser’s storage has refused the games marked “not saved”. Export them, or delete others to make room.
      </p>
    {:else if listed.length > 0 && !storeStatus.trouble}
      <EvictionNotice />
    {/if}
    {#if unreadable.length > 0}
      <ul class="panel rows" aria-label="Damaged games">
        {#each unreadable as id (id)}
          <li data-id={id}>
            <p class="grow">A damaged game. It is kept, and goes into exports as it is.</p>
            <button class="button quiet danger" onclick={() => (doomed = { id, name: 'The damaged game' })}>
              Delete
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    {#if listed.length > 0}
      <Select
        label={listing.partial ? 'Latest games' : counted(games.length, 'game')}
        options={[{ name: '', title: 'All games' }, ...[...kinds].map(([name, [{ title }]]) => ({ name, title }))]}
        value={kinds.has(filter) ? filter : ''}
        onchange={(next) => (filter = next)}
      />
      <ul class="panel rows" aria-label="Games">
        {#each games.slice(0, shown) as summary (summary.id)}
          <GameRow
            {summary}
            unsaved={unsaved.includes(summary.id)}
            ondelete={() => (doomed = { id: summary.id, name: gameName(summary) })}
          />
        {/each}
      </ul>
      {#if games.length > shown}<button class="button" onclick={() => (shown *= 2)}>Show more</button>{/if}
    {:else if !listing.partial && !unavailable && unreadable.length === 0}
      <p>
        No games yet. Each game that you <a href={resolve('/')}>play</a> is kept here, in this browser, with its replay.
      </p>
    {/if}
  {/if}
</div>

{#if doomed !== undefined}
  <Dialog title="Delete this game?" onclose={() => (doomed = undefined)}>
    <p>
      {doomed.name} leaves your history and your statistics, though a loss still ends its streak. This cannot be undone.
    </p>
    <div class="buttons">
      <button class="button" onclick={() => (doomed = undefined)}>Keep it</button>
      <button class="button danger" onclick={() => doomed && remove(doomed.id)}>Delete</button>
    </div>
  </Dialog>
{/if}
