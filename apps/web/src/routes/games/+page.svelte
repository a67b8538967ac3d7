<script lang="ts">
  import { resolve } from '$app/paths';
  import { formPath, playPath, tablePath } from '$lib/addresses.js';
  import { chosenRules } from '$lib/deals/house-rules.js';
  import OptionsDialog from '$lib/deals/OptionsDialog.svelte';
  import { gameKey } from '$lib/games/game-key.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import { gameInPlay } from '$lib/history/attempts.js';
  import { tagline } from '$lib/home/tagline.js';
  import { giveUp } from '$lib/storage/changes.js';
  import { recentGames } from '$lib/storage/games.js';
  import { deleteOwnGame, ownGames } from '$lib/storage/own-games.js';
  import type { Summary } from '$lib/storage/summary.js';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { GAMES, gameTitle, groupOf, type AnyRules, type Rules } from '@patience/rules';
  import { tick } from 'svelte';

  const GROUPS: readonly string[] = [...new Set(GAMES.map(groupOf))];

  const listing = new LiveListing(recentGames);

  let own = $state.raw(ownGames());
  let choosing: AnyRules | undefined = $state.raw();
  let doomed: Rules | undefined = $state.raw();
  let maker: HTMLElement;

  const unfinishedOf = (usual: AnyRules): Summary | undefined =>
    gameInPlay(listing.current?.games.filter(({ game }) => game === gameKey(usual)) ?? []);

  async function remove(rules: Rules): Promise<void> {
    deleteOwnGame(rules);
    [own, doomed] = [ownGames(), undefined];
    await tick();
    // The button that had the focus has gone with its game.
    maker.focus();
  }
</script>

<svelte:window onstorage={() => (own = ownGames())} />
<svelte:head><title>Games · Patience</title></svelte:head>

{#snippet row(usual: AnyRules)}
  {const title = $derived(gameTitle(usual))}
  {const unfinished = $derived(unfinishedOf(usual))}
  {const href = $derived(unfinished ? tablePath(unfinished) : playPath(usual))}
  <div class="grow">
    <a class="covering" href={resolve(href)} aria-label="{unfinished ? 'Continue' : 'Play'} {title}">
      <b>{title}</b>
      {#if unfinished}<small class="good">Continue</small>{/if}
    </a>
    <p class="muted">{tagline(chosenRules(usual))}</p>
  </div>
  <IconButton icon="settings" label="{title} options" onclick={() => (choosing = usual)} />
{/snippet}

<div class="page">
  <h1>Games</h1>
  <div class="groups">
    {#if own.length > 0}
      <section aria-label="Your own">
        <h2>Your own</h2>
        <ul class="panel rows">
          {#each own as usual (gameKey(usual))}
            <li>
              {@render row(usual)}
              <a class="button quiet" href={resolve(`${formPath(usual)}&edit`)}>Edit</a>
              <IconButton icon="trash" label="Delete" onclick={() => (doomed = usual)} />
            </li>
          {/each}
        </ul>
      </section>
    {/if}
    {#each GROUPS as group (group)}
      <section aria-label={group}>
        <h2>{group}</h2>
        <ul class="panel rows">
          {#each GAMES.filter((usual) => groupOf(usual) === group) as usual (usual.name)}
            <li>{@render row(usual)}</li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
  <div class="buttons">
    <a class="button" href={resolve('/games/new/')} bind:this={maker}><Icon name="new" />Make a game</a>
    <a class="button" href={resolve('/position/')}><Icon name="review" />Enter a position</a>
    <a class="button" href={resolve('/replay/')}><Icon name="replay" />Open a replay</a>
  </div>
</div>

{#if choosing}
  {const summary = $derived(unfinishedOf(choosing))}
  <OptionsDialog
    usual={choosing}
    current={summary && { summary, giveUp: () => void giveUp(summary.id) }}
    onclose={() => (choosing = undefined)}
  />
{:else if doomed}
  <Dialog title="Delete {doomed.title}?" onclose={() => (doomed = undefined)}>
    <p>It leaves this list. The games of it that you have played stay in your history and your statistics.</p>
    <div class="buttons">
      <button class="button" onclick={() => (doomed = undefined)}>Keep it</button>
      <button class="button danger" onclick={() => doomed && remove(doomed)}>Delete</button>
    </div>
  </Dialog>
{/if}

<style>
  .groups {
    columns: 22rem;
    column-gap: 20px;
  }
  section {
    padding-bottom: 16px;
    break-inside: avoid;
  }
  h2 {
    margin-bottom: 6px;
  }
  .covering:not(:hover) {
    color: inherit;
    text-decoration: none;
  }
</style>
