<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { navigating, page } from '$app/state';
  import { playPath, tablePath } from '$lib/addresses.js';
  import { prepareDeals } from '$lib/deals/prepare.js';
  import { nextTask } from '$lib/next-task.js';
  import { openTable, type Opened } from '$lib/play/open.js';
  import { rehearse } from '$lib/play/rehearse.js';
  import Sitting from '$lib/play/Sitting.svelte';
  import { loadGame } from '$lib/storage/games.js';
  import { savedElsewhere } from '$lib/storage/saver.svelte.js';
  import SiteHeader from '$lib/ui/SiteHeader.svelte';
  import { gameName, sentence } from '$lib/words.js';
  import { getAbortSignal, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { PageProps } from './$types.js';

  let { data }: PageProps = $props();

  let opened: Opened | undefined = $state.raw();
  let fault: string | undefined = $state();
  /** The address that `opened` answers. */
  let answered: URL | undefined = $state.raw();

  async function open(url: URL, signal: AbortSignal): Promise<void> {
    try {
      const here = opened && url.searchParams.get('id') === opened.saver.summary.id;
      const next = here ? opened : await openTable(data.usual, url.searchParams, signal);
      if (!signal.aborted) [opened, fault, answered] = [next, undefined, url];
    } catch (error) {
      if (!signal.aborted) [opened, fault] = [undefined, sentence((error as Error).message)];
    }
  }

  /** Follows another tab that plays the same game, unless this one has played on too. */
  async function catchUp(id: string): Promise<void> {
    const mine = opened?.saver;
    if (mine?.summary.id !== id) return;
    const saver = await loadGame(id).catch(() => undefined);
    const behind = saver && opened?.saver === mine && mine.saved && mine.summary.id === id;
    if (behind && saver.summary.length > mine.summary.length) opened = { saver, dealt: false };
  }

  $effect(() => {
    const [url, signal] = [page.url, getAbortSignal()];
    void untrack(() => open(url, signal));
  });

  // The address names the game on the table, so that a reload or the back button finds it again.
  $effect(() => {
    if (!opened || answered !== page.url || navigating.to) return;
    const { summary } = opened.saver;
    if (page.url.searchParams.get('id') === summary.id) return;
    void goto(resolve(tablePath(summary)), { replaceState: true, keepFocus: true });
  });

  const seated = $derived(opened !== undefined);
  $effect(() => void (seated && nextTask().then(() => rehearse(data.usual))));
  $effect(() => opened && prepareDeals([data.usual], getAbortSignal()));
  $effect(() => on(savedElsewhere, 'message', (event) => void catchUp((event as MessageEvent<string>).data)));
</script>

<svelte:head>
  <title>{opened ? gameName(opened.saver.summary) : data.usual.title} · Patience</title>
</svelte:head>

{#if opened}
  {#key opened.saver}<Sitting usual={data.usual} {...opened} />{/key}
{:else if fault}
  <SiteHeader />
  <div class="page">
    <h1>This game cannot be dealt</h1>
    <p role="alert">{fault}</p>
    <p><a class="button primary" href={resolve(playPath(data.usual.name))}>Play {data.usual.title}</a></p>
  </div>
{:else}
  <div class="felt"><p role="status">Shuffling…</p></div>
{/if}

<style>
  .felt {
    display: grid;
    place-items: center;
    height: 100dvh;
    background: var(--felt);
    color: var(--on-rail);
  }
  .felt p {
    animation: wait 400ms step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
