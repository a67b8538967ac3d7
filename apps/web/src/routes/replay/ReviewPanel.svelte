<!-- @component What a review found, in words, with the ways to try the losing move again and to see what wins. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise, counted, sentence } from '$lib/words.js';
  import type { Replay } from '@patience/board';
  import { describeMoveIn, hidesCards, outcomeOf, type Move } from '@patience/rules';
  import { describeBlame, headlineOf, type Finding } from '@patience/session';
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import Alternative from './Alternative.svelte';
  import type { Explanation } from './explanation.svelte.js';
  import OutOfSight from './OutOfSight.svelte';
  import Retry from './Retry.svelte';
  import { FINDING_NAMES, type Reviewer } from './reviewer.svelte.js';
  import Swatch from './Swatch.svelte';

  interface Props {
    replay: Replay;
    reviewer: Reviewer;
    explanation: Explanation;
    /** True while the player is trying again, and the answer must stay out of sight. */
    trying: boolean;
    /** Whether to go to the losing move once it is found. */
    seeking: boolean;
    onclose: () => void;
    /** Drawn below the findings. */
    children: Snippet;
  }

  let { replay, reviewer, explanation, trying = $bindable(), seeking, onclose, children }: Props = $props();

  const LEGEND: readonly Finding[] = ['winnable', 'unwinnable', 'unknown'];

  let panel: HTMLElement;
  let answering = $state(false);

  const { review, line, moves, rules, branch, retryDepth } = $derived(reviewer);
  const losing = $derived(review?.losingMove ?? 0);
  const won = $derived(outcomeOf(rules, line[line.length - 1].position) === 'won');
  const headline = $derived(
    headlineOf(
      { rules, moves, won, subject: branch ? 'variation' : 'game' },
      review ?? { verdicts: ['pending'], losingMove: null },
    ),
  );
  const peeked = $derived(hidesCards(rules));

  const goTo = (depth: number): void => replay.enter(line[depth]);

  // The button that leads to each of this panel's states is gone once it is pressed, so focus comes here.
  function keepFocus(): void {
    panel.focus({ preventScroll: true });
    void tick().then(() => panel?.scrollIntoView({ block: 'nearest' }));
  }
  onMount(keepFocus);

  // svelte-ignore state_referenced_locally
  const began = replay.node.id;
  $effect(() => {
    if (losing === 0 || !seeking) return;
    untrack(() => {
      // A player who has moved on in the meantime is left in peace.
      if (replay.node.id !== began || replay.playing) return;
      goTo(losing);
      panel.scrollIntoView({ block: 'nearest' });
    });
  });

  function tryAgain(): void {
    goTo(retryDepth ?? 0);
    [trying, answering] = [true, false];
    keepFocus();
  }

  function showAnswer(): void {
    [trying, answering] = [false, true];
    panel.focus({ preventScroll: true });
  }

  /** On a small screen the moves that keep the win open below the panel's visible part. */
  function keepInSight(answer: HTMLElement): void {
    if (answering && review?.keeping.length) answer.scrollIntoView({ block: 'nearest' });
  }

  function showAlternative(): void {
    explanation.enterAlternative();
    keepFocus();
  }

  function leaveAlternative(): void {
    goTo(losing);
    keepFocus();
  }

  function showReason(): void {
    explanation.disclosed = true;
    goTo(losing);
    keepFocus();
  }

  function playInstead(move: Move): void {
    goTo(losing - 1);
    replay.play(move);
  }
</script>

<section
  bind:this={panel}
  class="panel"
  aria-label="Review"
  tabindex="-1"
  data-stage={reviewer.stage}
  data-losing-move={review?.losingMove}
>
  {#if trying && retryDepth !== undefined}
    <Retry {replay} {rules} start={line[retryDepth]} losing={moves[losing - 1]} onleave={showAnswer} />
  {:else if review?.alternative && explanation.step !== undefined}
    <Alternative {replay} alternative={review.alternative} step={explanation.step} onleave={leaveAlternative} />
  {:else}
    <button class="button quiet close" aria-label="Close the review" onclick={onclose}><Icon name="close" /></button>
    {#if branch || replay.line !== replay.tree.mainLine}
      <p class="muted">Review of the {branch ? `variation from move ${branch}` : 'main line'}</p>
    {/if}
    <p role="status">
      {#if reviewer.stage === 'failed'}
        The solver stopped before the review was complete.
      {:else}
        {headline.lead}
        {#if headline.blamed}
          <span class="unbroken"><button class="link" onclick={() => goTo(losing)}>{headline.blamed}</button>.</span>
        {/if}
      {/if}
    </p>
    {#if review && losing > 0}
      <div class="why" aria-live="polite" data-why={review.why ? '' : undefined}>
        {#if explanation.why}
          <p>{sentence(explanation.why.text)}</p>
          <OutOfSight cards={explanation.why.cards} position={line[losing].position} {rules} />
        {:else if review.why}
          <p>
            <button class="link" onclick={showReason}>Show why</button>
            <span class="muted">It names cards that you have not seen.</span>
          </p>
        {:else if reviewer.stage === 'running'}
          <p class="muted">Working out why…</p>
        {/if}
      </div>
      <div class="buttons">
        <button class="button primary" aria-label="Try again from here" onclick={tryAgain}>Try again</button>
        {#if review.alternative}<button class="button" onclick={showAlternative}>Show what wins</button>{/if}
      </div>
      <p class="muted" role="status">{describeBlame(review.blame)}</p>
      {#if review.keeping.length > 0}
        <details bind:open={answering} {@attach keepInSight}>
          <summary>{counted(review.keeping.length, 'move')} would have kept the win</summary>
          <ul>
            {#each review.keeping as move (move)}
              <li>
                <button class="link" onclick={() => playInstead(move)}>
                  {capitalise(describeMoveIn(rules, move))}
                </button>
                {#if peeked && move === review.better}(could be known){/if}
              </li>
            {/each}
          </ul>
          {#if review.undecided.length > 0}
            <p class="muted">Undecided: {review.undecided.map((move) => describeMoveIn(rules, move)).join('; ')}.</p>
          {/if}
        </details>
      {/if}
    {:else if retryDepth !== undefined}
      <div class="buttons">
        <button class="button primary" onclick={tryAgain}>
          Try again from {retryDepth ? `move ${retryDepth}` : 'the deal'}
        </button>
      </div>
    {/if}
    <p class="legend muted" aria-hidden="true">
      {#each LEGEND.filter((finding) => review?.verdicts.includes(finding)) as finding (finding)}
        <span class="swatch"><Swatch {finding} /></span>{FINDING_NAMES[finding]}
      {/each}
    </p>
    {@render children()}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px 10px;
    background: var(--page);
    line-height: 1.35;
    outline: none;
    scroll-margin: 4px;
  }
  section :global(.button) {
    min-height: 40px;
    padding: 0 0.6em;
    font-size: 0.875rem;
    white-space: normal;
  }
  section .close {
    position: absolute;
    top: 0;
    right: 0;
    padding: 0 9px;
    color: var(--muted);
  }
  .close + p::before {
    content: '';
    float: right;
    width: 28px;
    height: 1lh;
  }
  .buttons {
    gap: 6px;
  }
  .buttons > * {
    flex: auto;
  }
  .why {
    display: grid;
    gap: 3px;
    padding-left: 10px;
    border-left: 3px solid var(--lit);
  }
  @media (width < 540px), (height < 530px) {
    section {
      font-size: 0.875rem;
    }
  }
  .unbroken {
    white-space: nowrap;
  }
  .link {
    white-space: normal;
    padding: 2px 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-align: left;
    text-decoration: underline;
    text-underline-offset: 0.18em;
    cursor: pointer;
  }
  details {
    scroll-margin: 4px;
  }
  summary {
    padding: 4px 0;
    cursor: pointer;
  }
  ul {
    margin: 0;
    padding-left: 1.2em;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    align-items: center;
  }
  .swatch {
    display: flex;
    width: 18px;
  }
  .swatch:not(:first-child) {
    margin-left: 8px;
  }
</style>
