<!-- @component A review's judgement and lesson. What can be proved with every card known waits to be asked for. -->
<script lang="ts">
  import IconButton from '$lib/ui/IconButton.svelte';
  import { moveAsSubject, sentence } from '$lib/words.js';
  import type { Replay } from '@patience/board';
  import { hidesCards, outcomeOf } from '@patience/rules';
  import { describeBlame, headlineOf, proofOf, type Headline } from '@patience/session';
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import Retry from './Retry.svelte';
  import type { Reviewer } from './reviewer.svelte.js';

  interface Props {
    replay: Replay;
    reviewer: Reviewer;
    onclose: () => void;
    /** Drawn below the findings. */
    children: Snippet;
  }

  let { replay, reviewer, onclose, children }: Props = $props();

  let panel: HTMLElement;
  let answer: HTMLElement | undefined = $state();

  const { review, lesson, line, moves, rules, branch, retryDepth, trying } = $derived(reviewer);
  const known = $derived(review ?? { verdicts: [], losingMove: null });
  const losing = $derived(known.losingMove ?? 0);
  const won = $derived(outcomeOf(rules, line[line.length - 1].position) === 'won');
  const reviewed = $derived({ rules, moves, won, subject: branch ? 'variation' : 'game' } as const);
  /** Trying again is judged with every card known, so it goes with the lesson only if both are about one move. */
  const retriesLesson = $derived(lesson?.played === losing && review?.blame !== 'hindsight');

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
    if (!lesson || !reviewer.seeking) return;
    untrack(() => {
      // A player who has moved on in the meantime is left in peace.
      if (replay.node.id === began && !replay.playing && !trying) goTo(lesson.played - 1);
    });
  });

  /** The reason and the better move may come after the proof has been opened, and must come into sight too. */
  const proofParts = $derived([review?.why, review?.alternative].filter(Boolean).length);
  function showProof(proof: HTMLElement): void {
    void proofParts;
    proof.scrollIntoView({ block: 'nearest' });
  }

  function tryAgain(): void {
    goTo(retryDepth ?? 0);
    reviewer.trying = true;
    keepFocus();
  }

  async function stopTrying(wantsAnswer: boolean): Promise<void> {
    reviewer.trying = false;
    if (wantsAnswer) goTo(retryDepth ?? 0);
    reviewer.proving = wantsAnswer && !retriesLesson;
    panel.focus({ preventScroll: true });
    await tick();
    (answer ?? panel).scrollIntoView({ block: answer ? 'nearest' : 'start' });
  }

  /** Adds the line that wins as a variation, and makes its first move. */
  function playAlternative(): void {
    goTo(losing - 1);
    replay.play(...(review?.alternative?.moves ?? []));
  }
</script>

{#snippet headline({ lead, blamed }: Headline, depth: number)}
  {lead}
  <!-- A button that wraps is as wide as the line, so a full stop after it would stand alone. -->
  {#if blamed}<button class="link" onclick={() => goTo(depth)}>{blamed}<span aria-hidden="true">.</span></button>{/if}
{/snippet}

{#snippet retry()}
  {#if retryDepth !== undefined}
    <button class="button primary" aria-label={losing ? 'Try again from here' : undefined} onclick={tryAgain}>
      Try again{losing ? '' : ` from ${retryDepth ? `move ${retryDepth}` : 'the deal'}`}
    </button>
  {/if}
{/snippet}

<section
  bind:this={panel}
  class="panel stack"
  aria-label="Review"
  tabindex="-1"
  data-stage={reviewer.stage}
  data-lesson={lesson === undefined ? undefined : (lesson?.played ?? '')}
  data-losing-move={review?.losingMove}
>
  {#if trying && retryDepth !== undefined}
    <Retry {replay} {rules} start={line[retryDepth]} losing={moves[losing - 1]} onleave={stopTrying} />
  {:else}
    <IconButton icon="close" label="Close the review" corner onclick={onclose} />
    {#if branch || replay.line !== replay.tree.mainLine}
      <p class="muted">Review of the {branch ? `variation from move ${branch}` : 'main line'}</p>
    {/if}
    <p role="status">
      {#if lesson !== undefined || reviewer.stage !== 'failed'}
        {@render headline(headlineOf(reviewed, known), (lesson?.played ?? losing) - 1)}
        {#if lesson}{sentence(lesson.text)}{/if}
      {/if}
      {#if reviewer.stage === 'failed'}The solver stopped before the review was complete.{/if}
    </p>
    {#if retriesLesson || lesson === null}{@render retry()}{/if}
    {#if lesson !== undefined && !won && (losing || hidesCards(rules))}
      <details bind:open={reviewer.proving}>
        <summary onclick={() => losing && !reviewer.proving && goTo(losing)}>
          {hidesCards(rules) ? 'With every card known' : 'Why it lost'}
        </summary>
        {#if reviewer.proving}
          <div class="stack" aria-live="polite" {@attach showProof}>
            <p>{@render headline(proofOf(reviewed, known), losing)}</p>
            {#if review?.why?.claim.length}<p>{sentence(review.why.text)}</p>{/if}
            {#if review?.alternative}
              <p bind:this={answer}>
                <button class="link" onclick={playAlternative}>{moveAsSubject(rules, review.alternative.move)}</button>
                keeps the win. {sentence(review.alternative.text)}
              </p>
            {/if}
            {#if losing && !retriesLesson}<p class="muted">{describeBlame(review?.blame ?? null)}</p>{/if}
            {#if lesson && !retriesLesson}{@render retry()}{/if}
          </div>
        {/if}
      </details>
    {/if}
    {@render children()}
  {/if}
</section>

<style>
  .stack {
    gap: 6px;
  }
  section {
    padding: 8px 10px;
    background: var(--page);
    line-height: 1.35;
    outline: none;
    scroll-margin: 4px;
  }
  /* The first words leave room for the button in the corner. */
  section > p:first-of-type::before {
    content: '';
    float: right;
    width: 28px;
    height: 1lh;
  }
  details div {
    padding-left: 10px;
    border-left: 3px solid var(--light, #d9822b) var(--dark, #ffab5c);
  }
  details p {
    scroll-margin: 4px;
  }
  @media (width < 540px), (height < 530px) {
    section {
      font-size: 0.875rem;
    }
  }
</style>
