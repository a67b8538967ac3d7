<!-- @component One game in the viewer, with what only the app can add: review, solutions, sharing and playing on. -->
<script lang="ts">
  import { continueGame } from '$lib/play/continue.js';
  import { keepMistake } from '$lib/puzzles/keep-mistake.js';
  import { settings } from '$lib/settings.svelte.js';
  import ShareDialog from '$lib/share/ShareDialog.svelte';
  import { findWin } from '$lib/solver/find-win.js';
  import { markAssisted } from '$lib/storage/changes.js';
  import { isUnaided } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { Job } from '$lib/ui/job.svelte.js';
  import { counted } from '$lib/words.js';
  import { ReplayViewer } from '@patience/board';
  import { outcomeOf, type Move } from '@patience/rules';
  import { withAutoplay } from '@patience/session';
  import { getAbortSignal, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { Bookmark } from './bookmark.svelte.js';
  import OddsChart from './OddsChart.svelte';
  import type { Opened } from './open.js';
  import { Reviewer } from './reviewer.svelte.js';
  import ReviewPanel from './ReviewPanel.svelte';
  import StudyBar from './StudyBar.svelte';

  interface Props extends Opened {
    /** Gets the address at which the page would open as it now stands. */
    onaddress: (address: URL) => void;
    /** Offers the other games of a file, if there are any. */
    onchoose: (() => void) | undefined;
  }

  let { replay, own, notes, review, unkept, onaddress, onchoose }: Props = $props();

  const small = new MediaQuery('(width < 540px), (height < 530px)');

  // svelte-ignore state_referenced_locally
  let latest = $state.raw(review && new Reviewer(replay, review));
  let more = $state(false);
  let sharing = $state(false);
  /** Whether this is a game of the player's own that help would spoil. */
  let unaided = $derived(own !== undefined && isUnaided(own));

  const { game, node } = $derived(replay);
  const trying = $derived(latest?.trying ?? false);
  const outcome = $derived(outcomeOf(game.rules, node.position));
  const over = $derived(outcome !== 'playing');
  const onMainLine = $derived(replay.line === replay.tree.mainLine);
  const result = $derived(onMainLine ? undefined : outcome === 'won' ? 'Won in a variation' : 'In a variation');
  const lineEnd = $derived(replay.line[replay.line.length - 1]);
  /** A variation's review says nothing of the game, so it is put away while the main line is on show. */
  const reviewer = $derived(latest?.end && (trying || !latest.branch || !onMainLine) ? latest : undefined);
  const reviewed = $derived(reviewer?.stage !== 'failed' && reviewer?.end === lineEnd);
  const marks = $derived(reviewer?.marksAt(node));
  const reviewLabel = $derived(`Review this ${onMainLine ? 'game' : 'line'}`);

  const bookmark = untrack(() => new Bookmark({ replay, notes, unkept }, () => latest, onaddress));

  /** Asks first, if that would lose something. */
  export const mayLeave = (): boolean => bookmark.mayLeave();

  function helped(): void {
    if (!own || !unaided) return;
    unaided = false;
    replay.markAssisted();
    // A game that can no longer be read can no longer be played either.
    markAssisted(own.id).catch(() => undefined);
  }

  $effect(() => {
    const [current, signal] = [latest, getAbortSignal()];
    if (!current) return;
    untrack(() => {
      helped();
      void current.run(signal).then(() => own && keepMistake(own, replay.tree, current.review, current.branch));
    });
  });

  function startReview(): void {
    if (!latest || !reviewed) latest = new Reviewer(replay, { end: lineEnd, trying: false });
    [latest.seeking, latest.closed, more] = [true, false, false];
  }

  async function closeReview(): Promise<void> {
    if (latest) latest.closed = true;
    await tick();
    document.querySelector<HTMLElement>('[data-review]')?.focus();
  }

  function playWithAutoplay(move: Move): void {
    const [{ depth }, moves] = [node, withAutoplay(replay.gameFromHere(), move)];
    replay.play(...moves);
    replay.seek(depth + moves.length);
  }

  // The search for a win belongs to one position, and is dropped with it.
  const search = new Job();
  const place = $derived(node.id);
  $effect(() => {
    void place;
    search.stop();
  });

  function showWin(): void {
    helped();
    replay.playing = false;
    void search.run(async (signal) => {
      const moves = await findWin(game.rules, node.position, 'this position', signal);
      replay.play(...moves);
      replay.playing = moves.length > 1;
    });
  }
</script>

{#snippet reviewButton()}
  {#if (latest?.closed || !reviewed) && !trying}
    <button
      class={['button', { primary: !reviewer }]}
      aria-label={reviewLabel}
      data-review
      aria-describedby={unaided ? 'help-warning' : undefined}
      onclick={startReview}
    >
      {#if small.current}Review{:else}<Icon name="review" /> {reviewLabel}{/if}
    </button>
  {/if}
{/snippet}

{#snippet bar()}
  <StudyBar {game} {result} {own} alone={small.current} {onchoose}>
    {#if small.current}{@render reviewButton()}{/if}
    <IconButton icon="share" label="Share" onclick={() => (sharing = true)} />
  </StudyBar>
{/snippet}

{#snippet chart()}
  {#if reviewer?.review?.odds[1] && !trying && !reviewer.closed}<OddsChart {replay} {reviewer} />{/if}
{/snippet}

{#snippet helpWarning()}
  {#if unaided}<p id="help-warning" class="muted">Review and other help mark your game as assisted.</p>{/if}
{/snippet}

<div class={['study', { small: small.current }]}>
  {#if small.current}<div class="top">{@render bar()}{@render helpWarning()}</div>{/if}
  <ReplayViewer
    {replay}
    pageKeys
    fourColour={settings.current.fourColour}
    concealed={trying}
    hint={marks?.hint}
    lit={marks?.lit}
    onmove={trying && settings.current.autoplay ? playWithAutoplay : undefined}
    onreveal={helped}
    bind:more
    badgeOf={(listed) => reviewer?.badgeOf(listed)}
  >
    {#snippet strip()}
      {#if !small.current}{@render chart()}{/if}
    {/snippet}

    {#snippet notice()}
      {#if !small.current}{@render helpWarning()}{/if}
      {#if notes?.failed}
        <p class="unsaved" role="alert">
          Your changes could not be saved with the game.
          <button class="link" onclick={() => notes.flush()}>Try to save again</button>
          <button class="link" onclick={() => (sharing = true)}>Keep a copy</button>
        </p>
      {:else if bookmark.unkept}
        <p class="unsaved">
          Your changes are not saved. <button class="link" onclick={() => (sharing = true)}>Keep a copy</button>
        </p>
      {/if}
      {#if notes?.unreadable}<p class="unsaved">{counted(notes.unreadable, 'saved change')} could not be read.</p>{/if}
    {/snippet}

    {#snippet header()}
      {#if !small.current}{@render bar()}{/if}
      {#each Object.entries(game.start.tags ?? {}) as [name, value] (name)}<p class="muted">{name}: {value}</p>{/each}
      {#if reviewer && !reviewer.closed}
        {#key reviewer}<ReviewPanel {replay} {reviewer} onclose={closeReview}>
            {#if small.current}{@render chart()}{/if}
          </ReviewPanel>{/key}
      {/if}
      {#if !small.current}{@render reviewButton()}{/if}
    {/snippet}

    {#snippet footer()}
      <div class="buttons">
        <button
          class="button"
          disabled={over}
          onclick={() => bookmark.mayLeave() && continueGame(replay.gameFromHere())}
        >
          Continue from here
        </button>
        {#if !trying}<button class="button" disabled={over} onclick={showWin}>Show a win</button>{/if}
      </div>
      <p role="status">{search.busy ? 'Looking for a win, with every card known…' : search.failure}</p>
    {/snippet}
  </ReplayViewer>
</div>
{#if sharing}<ShareDialog
    {game}
    place={replay}
    onkept={() => (bookmark.unkept = undefined)}
    onclose={() => (sharing = false)}
  />{/if}

<style>
  .study {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: calc(100dvh - var(--header-height));
  }
  .small {
    grid-template-rows: auto minmax(0, 1fr);
    height: 100dvh;
  }
  .top {
    background: var(--surface);
  }
  .top p {
    padding: 0 10px 4px;
    font-size: 0.75rem;
    text-align: right;
  }
  .unsaved {
    --link: currentColor;
    color: var(--gold);
    font-size: 0.9em;
  }
</style>
