<!-- @component One game in the viewer, with what only the app can add: review, solutions, sharing and playing on. -->
<script lang="ts">
  import { continueGame } from '$lib/play/continue.js';
  import { settings } from '$lib/settings.svelte.js';
  import { markAssisted } from '$lib/storage/games.js';
  import { isUnaided } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import ShareDialog from '$lib/ui/ShareDialog.svelte';
  import { sentence } from '$lib/words.js';
  import { ReplayViewer } from '@patience/board';
  import { outcomeOf } from '@patience/rules';
  import { getAbortSignal, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { findWin } from './find-win.js';
  import type { Opened } from './open.js';
  import { Reviewer } from './reviewer.svelte.js';
  import ReviewPanel from './ReviewPanel.svelte';
  import ReviewStrip from './ReviewStrip.svelte';
  import StudyBar from './StudyBar.svelte';

  interface Props extends Opened {
    reviewAtOnce: boolean;
    /** Offers the other games of a file, if there are any. */
    onchoose: (() => void) | undefined;
  }

  let { replay, own, reviewAtOnce, onchoose }: Props = $props();

  const small = new MediaQuery('(width < 540px), (height < 530px)');

  const newReviewer = (): Reviewer => new Reviewer(replay.game.rules, replay.line);

  // svelte-ignore state_referenced_locally
  let reviewer = $state.raw(reviewAtOnce ? newReviewer() : undefined);
  let trying = $state(false);
  let more = $state(false);
  let sharing = $state(false);
  /** The search for a win belongs to one position, and is dropped with it. */
  let search: { readonly failure?: string } | undefined = $derived(void replay.node);

  /** Whether this is a game of the player's own that help would spoil. */
  let unaided = $derived(own !== undefined && isUnaided(own));

  const game = $derived(replay.game);
  const rules = $derived(game.rules);
  const over = $derived(outcomeOf(rules, replay.node.position) !== 'playing');
  const reviewed = $derived(reviewer?.stage !== 'failed' && reviewer?.covers(replay.line[replay.line.length - 1]));
  const reviewLabel = $derived(`Review this ${replay.line === replay.tree.mainLine ? 'game' : 'line'}`);

  function helped(): void {
    if (!own || !unaided) return;
    unaided = false;
    replay.markAssisted();
    // A game that can no longer be read can no longer be played either.
    markAssisted(own.id).catch(() => undefined);
  }

  $effect(() => {
    const [current, signal] = [reviewer, getAbortSignal()];
    if (!current) return;
    untrack(() => {
      helped();
      void current.run(signal);
    });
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
    helped();
    replay.playing = false;
    search = {};
  }
</script>

{#snippet reviewButton()}
  {#if !reviewed && !trying}
    <button
      class={['button', { primary: !reviewer }]}
      aria-label={reviewLabel}
      data-review
      onclick={() => ([reviewer, more] = [newReviewer(), false])}
    >
      {#if small.current}Review{:else}<Icon name="review" /> {reviewLabel}{/if}
    </button>
  {/if}
{/snippet}

{#snippet bar()}
  <StudyBar {game} {own} alone={small.current} {onchoose}>
    {#if small.current}{@render reviewButton()}{/if}
    <button class="button share" aria-label="Share" title="Share" onclick={() => (sharing = true)}>
      <Icon name="share" />
    </button>
  </StudyBar>
{/snippet}

{#if small.current}{@render bar()}{/if}
<div class="study">
  <ReplayViewer
    {replay}
    pageKeys
    fourColour={settings.current.fourColour}
    concealed={trying}
    onreveal={helped}
    bind:more
    badgeOf={(node) => reviewer?.badgeOf(node)}
  >
    {#snippet strip()}
      {#if reviewer}<ReviewStrip {reviewer} line={replay.line} />{/if}
    {/snippet}

    {#snippet header()}
      {#if !small.current}{@render bar()}{/if}
      {#if game.start.tags}
        <ul class="muted">
          {#each Object.entries(game.start.tags) as [name, value] (name)}<li>{name}: {value}</li>{/each}
        </ul>
      {/if}
      {#if reviewer}
        {#key reviewer}<ReviewPanel {replay} {reviewer} bind:trying />{/key}
      {/if}
      {#if !small.current}{@render reviewButton()}{/if}
    {/snippet}

    {#snippet footer()}
      <div class="buttons">
        <button class="button" disabled={over} onclick={() => continueGame(replay.gameFromHere())}>
          Continue from here
        </button>
        {#if !trying}<button class="button" disabled={over} onclick={showWin}>Show a win</button>{/if}
      </div>
      {#if unaided}<p class="muted">Help from this page marks your game as assisted.</p>{/if}
      <p role="status">{search ? (search.failure ?? 'Looking for a win, with every card known…') : ''}</p>
    {/snippet}
  </ReplayViewer>
</div>
{#if sharing}<ShareDialog {game} at={replay.node.id} onclose={() => (sharing = false)} />{/if}

<style>
  .study {
    --patience-surface: var(--surface);
    --patience-ink: var(--ink);
    --patience-accent: var(--accent);
    height: var(--page-height);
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
  .share {
    padding: 0 9px;
  }
  .buttons .button {
    flex: auto;
  }
  [role='status']:empty {
    margin-top: -10px;
  }
</style>
