<!-- @component One game in the viewer, with what only the app can add: review, solutions, sharing and playing on. -->
<script lang="ts">
  import { continueGame } from '$lib/play/continue.js';
  import { settings } from '$lib/settings.svelte.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { sentence } from '$lib/words.js';
  import { ReplayViewer, type Replay } from '@patience/board';
  import { statusOf, type Status } from '@patience/engine';
  import { findGame, formatHouseRules, outcomeOf } from '@patience/rules';
  import { getAbortSignal, untrack } from 'svelte';
  import { findWin } from './find-win.js';
  import { Reviewer } from './reviewer.svelte.js';
  import ReviewPanel from './ReviewPanel.svelte';
  import ReviewStrip from './ReviewStrip.svelte';
  import ShareDialog from './ShareDialog.svelte';

  let { replay, reviewAtOnce }: { replay: Replay; reviewAtOnce: boolean } = $props();

  const RESULTS: Readonly<Record<Status, string>> = {
    playing: 'Unfinished',
    won: 'Won',
    lost: 'Lost',
    resigned: 'Resigned',
  };

  const newReviewer = (): Reviewer => new Reviewer(replay.game.rules, replay.line);

  // svelte-ignore state_referenced_locally
  let reviewer = $state.raw(reviewAtOnce ? newReviewer() : undefined);
  let trying = $state(false);
  let sharing = $state(false);
  /** The search for a win belongs to one position, and is dropped with it. */
  let search: { readonly failure?: string } | undefined = $derived(void replay.node);

  const game = $derived(replay.game);
  const { rules, start } = $derived(game);
  const houseRules = $derived(formatHouseRules(rules, findGame(rules.name) ?? rules));
  const facts = $derived(
    [RESULTS[statusOf(game)], game.assisted && 'assisted', houseRules].filter(Boolean).join(' · '),
  );
  const over = $derived(outcomeOf(rules, replay.node.position) !== 'playing');
  const reviewed = $derived(reviewer?.stage !== 'failed' && reviewer?.covers(replay.line[replay.line.length - 1]));

  $effect(() => {
    const [current, signal] = [reviewer, getAbortSignal()];
    untrack(() => void current?.run(signal));
  });

  $effect(() => {
    if (!search || search.failure) return;
    const signal = getAbortSignal();
    findWin(rules, replay.node.position, 'this position', signal).then(
      (moves) => {
        replay.play(...moves);
        replay.toggle();
      },
      (error: Error) => signal.aborted || (search = { failure: sentence(error.message) }),
    );
  });

  function showWin(): void {
    replay.playing = false;
    search = {};
  }
</script>

<div class="study">
  <ReplayViewer
    {replay}
    pageKeys
    fourColour={settings.current.fourColour}
    concealed={trying}
    badgeOf={(node) => reviewer?.badgeOf(node)}
  >
    {#snippet strip()}
      {#if reviewer}<ReviewStrip {reviewer} line={replay.line} />{/if}
    {/snippet}

    {#snippet header()}
      <div class="title">
        <div>
          <h1>{rules.title}{start.deal ? `, deal ${start.deal}` : ''}</h1>
          <p class="muted">{facts}</p>
        </div>
        <button class="button" onclick={() => (sharing = true)}><Icon name="share" /> Share</button>
      </div>
      {#if start.tags}
        <ul class="muted">
          {#each Object.entries(start.tags) as [name, value] (name)}<li>{name}: {value}</li>{/each}
        </ul>
      {/if}
      {#if reviewer}
        {#key reviewer}<ReviewPanel {replay} {reviewer} bind:trying />{/key}
      {/if}
      {#if !reviewed && !trying}
        <button class={['button', { primary: !reviewer }]} data-review onclick={() => (reviewer = newReviewer())}>
          <Icon name="review" /> Review this {replay.line === replay.tree.mainLine ? 'game' : 'line'}
        </button>
      {/if}
    {/snippet}

    {#snippet footer()}
      <div class="buttons">
        <button class="button" disabled={over} onclick={() => continueGame(replay.gameFromHere())}>
          Continue from here
        </button>
        {#if !trying}<button class="button" disabled={over} onclick={showWin}>Show a win</button>{/if}
      </div>
      <p role="status">{search ? (search.failure ?? 'Looking for a win, with every card known…') : ''}</p>
    {/snippet}
  </ReplayViewer>
</div>
{#if sharing}<ShareDialog {replay} onclose={() => (sharing = false)} />{/if}

<style>
  .study {
    --patience-surface: var(--surface);
    --patience-ink: var(--ink);
    --patience-accent: var(--accent);
    height: var(--page-height);
  }
  .title {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }
  h1 {
    font-size: 1.2rem;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .button {
    flex: none;
    min-height: 40px;
    padding: 0 0.75em;
  }
  .buttons .button {
    flex: auto;
  }
  [role='status']:empty {
    margin-top: -10px;
  }
</style>
