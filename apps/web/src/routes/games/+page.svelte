<script lang="ts">
  import { resolve } from '$app/paths';
  import { formPath } from '$lib/addresses.js';
  import { gameKey } from '$lib/games/game-key.js';
  import { deleteOwnGame, ownGames } from '$lib/storage/own-games.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import GameCard from '$lib/home/GameCard.svelte';
  import { recentGames } from '$lib/storage/games.js';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { CATALOGUE, GAMES, isBuilder, type Rules } from '@patience/rules';
  import { tick } from 'svelte';

  const OFFERED = [...GAMES.filter((game) => !isBuilder(game)), ...CATALOGUE];

  const listing = new LiveListing(recentGames);
  const games = $derived(listing.current?.games ?? []);

  let own = $state.raw(ownGames());
  let doomed: Rules | undefined = $state.raw();
  let maker: HTMLElement;

  async function remove(rules: Rules): Promise<void> {
    deleteOwnGame(rules);
    [own, doomed] = [ownGames(), undefined];
    await tick();
    // The button that had the focus has gone with its game.
    maker.focus();
  }
</script>

<svelte:window onstorage={() => (own = ownGames())} />
<svelte:head><title>More games · Patience</title></svelte:head>

<div class="page">
  <div class="top">
    <h1>More games</h1>
    <div class="buttons">
      <a class="button" href={resolve('/position/')}>Enter a position</a>
      <a class="button" href={resolve('/games/new/')} bind:this={maker}><Icon name="new" />Make a game</a>
    </div>
  </div>
  {#if own.length > 0}
    <div class="side-by-side own">
      {#each own as usual (gameKey(usual))}
        <GameCard {usual} {games}>
          <a class="button quiet" href={resolve(`${formPath(usual)}&edit`)}><Icon name="settings" />Edit</a>
          <button class="button quiet" onclick={() => (doomed = usual)}><Icon name="trash" />Delete</button>
        </GameCard>
      {/each}
    </div>
  {/if}
  <div class="side-by-side">
    {#each OFFERED as usual (usual.name)}<GameCard {usual} {games} />{/each}
  </div>
</div>

{#if doomed}
  <Dialog title="Delete {doomed.title}?" onclose={() => (doomed = undefined)}>
    <p>It leaves this list. The games of it that you have played stay in your history and your statistics.</p>
    <div class="buttons">
      <button class="button" onclick={() => (doomed = undefined)}>Keep it</button>
      <button class="button danger" onclick={() => doomed && remove(doomed)}>Delete</button>
    </div>
  </Dialog>
{/if}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }
  .own {
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    padding-bottom: 20px;
    border-bottom: 1px solid var(--line);
  }
</style>
