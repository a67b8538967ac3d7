<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { navigating, page } from '$app/state';
  import { playPath, tablePath } from '$lib/addresses.js';
  import { nextRules } from '$lib/deals/house-rules.js';
  import { prepareDeals } from '$lib/deals/prepare.js';
  import { parseDefinitionQuery } from '$lib/games/definition-query.js';
  import { gameKey, usualRules } from '$lib/games/game-key.js';
  import { openTable, type Opened } from '$lib/play/open.js';
  import GameScreen from '$lib/play/GameScreen.svelte';
  import { loadGame } from '$lib/storage/games.js';
  import { onStoreChange, type Change } from '$lib/storage/tabs.js';
  import SiteHeader from '$lib/ui/SiteHeader.svelte';
  import { gameName, sentence } from '$lib/words.js';
  import { gameTitle, type AnyRules } from '@patience/rules';
  import { getAbortSignal, untrack } from 'svelte';
  import type { PageProps } from './$types.js';

  let { data }: PageProps = $props();

  const CLEAR_MILLISECONDS: number = 500;
  /** A first move runs cold code, so the search for later deals waits this long to leave it the processor. */
  const FIRST_MOVE_MILLISECONDS: number = 10_000;

  let opened: Opened | undefined = $state.raw();
  let fault: string | undefined = $state();
  /** The address that `opened` answers. */
  let answered: URL | undefined = $state.raw();
  /** The game that the address names, once it has been read. An `id` may lead to another. */
  let asked: AnyRules | undefined = $state.raw();

  const usual = $derived(opened ? usualRules(opened.saver.game.rules) : asked);

  async function open(url: URL, signal: AbortSignal): Promise<void> {
    asked = undefined;
    // The last game must not stay in play while the solver looks for a deal.
    const clearing = setTimeout(() => signal.aborted || (opened = undefined), CLEAR_MILLISECONDS);
    try {
      asked = data.builtIn ?? parseDefinitionQuery(url.searchParams);
      const here = opened && url.searchParams.get('id') === opened.saver.summary.id;
      const next = here ? opened : await openTable(asked, url.searchParams, signal);
      if (!signal.aborted) [opened, fault, answered] = [next, undefined, url];
    } catch (error) {
      if (!signal.aborted) [opened, fault] = [undefined, sentence((error as Error).message)];
    }
    clearTimeout(clearing);
  }

  /** Takes up the game as it is stored, unless this tab has played on too. */
  async function catchUp(): Promise<void> {
    const mine = opened?.saver;
    if (!mine?.saved || mine.trouble) return;
    const { id } = mine.summary;
    const stored = await loadGame(id).catch(() => null);
    if (opened?.saver !== mine || !mine.saved || mine.summary.id !== id || stored === null) return;
    // Saving finds out whether the player deleted it or the browser lost it.
    if (!stored) return mine.flush();
    mine.learn(stored.summary);
    if (stored.summary.length <= mine.summary.length) return;
    stored.learn(mine.summary);
    opened = { saver: stored, dealt: false };
  }

  /** Follows another tab that shows the same game. */
  function follow({ id, summary }: Change): void {
    if (!id) return void catchUp();
    const mine = opened?.saver;
    if (mine?.summary.id !== id) return;
    if (!summary) return mine.markDeleted();
    mine.learn(summary);
    if (summary.length > mine.summary.length) void catchUp();
  }

  $effect(() => {
    const [url, signal] = [page.url, getAbortSignal()];
    void untrack(() => open(url, signal));
  });

  // The address names the game on the table, so that a reload or the back button finds it again.
  $effect(() => {
    if (!opened || answered !== page.url || navigating.to) return;
    const { summary } = opened.saver;
    if (page.url.searchParams.get('id') === summary.id && asked && gameKey(asked) === summary.game) return;
    void goto(resolve(tablePath(summary)), { replaceState: true, keepFocus: true });
  });

  const delay = $derived(opened?.saver.summary.begun ? undefined : FIRST_MOVE_MILLISECONDS);
  $effect(() => opened && usual && prepareDeals([nextRules(usual, opened.saver.game.rules)], getAbortSignal(), delay));
  $effect(() => onStoreChange(follow));
</script>

<!-- A tab that was frozen may have missed what the others said. -->
<svelte:document onvisibilitychange={() => document.visibilityState === 'visible' && void catchUp()} />

<svelte:head>
  <title>{opened ? gameName(opened.saver.summary) : usual ? gameTitle(usual) : 'Custom game'} · Patience</title>
</svelte:head>

{#if opened && usual}
  {#key opened.saver}<GameScreen {usual} {...opened} />{/key}
{:else if fault}
  <SiteHeader />
  <div class="page">
    <h1>This game cannot be dealt</h1>
    <p role="alert">{fault}</p>
    <p>
      {#if usual}
        <a class="button primary" href={resolve(playPath(usual))}>Play {gameTitle(usual)}</a>
      {:else}
        <a class="button primary" href={resolve('/games/')}>Choose a game</a>
      {/if}
    </p>
  </div>
{:else}
  <div class="felt"><p class="late" role="status">Shuffling…</p></div>
{/if}

<style>
  .felt {
    display: grid;
    place-items: center;
    height: 100dvh;
    background: var(--felt);
    color: var(--on-rail);
  }
</style>
