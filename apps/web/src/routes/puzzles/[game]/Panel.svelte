<!-- @component What the puzzle asks, the ruling on each move, and the answer. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { continueGame } from '$lib/play/continue.js';
  import type { PuzzlePath } from '$lib/puzzles/addresses.js';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { moveAsSubject, sentence } from '$lib/words.js';
  import { statusOf } from '@patience/engine';
  import { describeMove } from '@patience/rules';
  import { RULING_WORDS, describeTrap } from '@patience/solver/puzzles';
  import type { Attempt } from './attempt.svelte.js';

  let { attempt, own, next }: { attempt: Attempt; own: boolean; next: PuzzlePath | undefined } = $props();

  const { answer, step, steps, remark, puzzle } = $derived(attempt);
  const { game, ruling, why } = $derived(attempt.state);
  const { move } = $derived(game.point);

  /** Before the answer's first step and after its last, the puzzle is back. */
  const goTo = (index: number): unknown => (index in steps ? (attempt.step = index) : attempt.restart());
</script>

<section class="panel" aria-label="Puzzle" data-ruling={ruling}>
  <div class="stack" role="status">
    {#if step !== undefined}
      {#if answer}
        <h2>{moveAsSubject(puzzle.rules, answer.alternative.move)} keeps the win.</h2>
        <p>{sentence(answer.alternative.text)}</p>
        <p class="muted">Step {step + 1} of {steps.length}: {steps[step].text}</p>
      {:else}
        <h2>{answer === null ? 'The solver could not work out the answer.' : 'Working out the answer…'}</h2>
      {/if}
    {:else if !ruling || !move}
      <h2>Your move</h2>
      <p>{remark || 'This position can be won. Find a move that keeps it so.'}</p>
    {:else if ruling === 'right'}
      <h2>Solved! {moveAsSubject(puzzle.rules, move)} {RULING_WORDS.right}</h2>
      {#if answer}
        <p>
          {own ? 'You played' : 'The trap was'}
          {describeMove(puzzle.tempting)}. {sentence(describeTrap(answer.why))}
        </p>
      {/if}
    {:else if ruling === 'waiting'}
      <h2>Right so far</h2>
      <p>{remark || `${moveAsSubject(puzzle.rules, move)} ${RULING_WORDS.waiting}`}</p>
    {:else}
      <h2>{moveAsSubject(puzzle.rules, move)} {ruling === 'pending' ? 'is being checked…' : RULING_WORDS[ruling]}</h2>
      {#if ruling === 'wrong'}
        {const unexplained = $derived(why === null ? 'The solver could not say why.' : 'Working out why…')}
        <p>{remark || (why ? sentence(why.text) : unexplained)}</p>
      {/if}
    {/if}
    {#if remark && (ruling === 'right' || step !== undefined)}<p class="muted">{remark}</p>{/if}
    {#if attempt.unsaved}<p class="muted">This browser would not store your result.</p>{/if}
  </div>

  <div class="buttons">
    {#if step !== undefined}
      <IconButton icon="back" label="Previous step" onclick={() => goTo(step - 1)} />
      <button class="button primary" data-main onclick={() => goTo(step + 1)}>
        {step >= steps.length - 1 ? 'Play it yourself' : 'Next step'}
      </button>
    {:else if ruling === 'right'}
      {#if statusOf(game) === 'playing'}
        <button class="button" onclick={() => continueGame(game)}>Play it out</button>
      {/if}
      <a class="button primary" data-main href={resolve(next ?? '/puzzles/')}>{next ? 'Next puzzle' : 'All puzzles'}</a>
    {:else}
      <button class="button" onclick={() => attempt.giveUp()}>Show the answer</button>
      {#if attempt.open}
        <button class="button" aria-disabled={!move} aria-keyshortcuts="Z" onclick={() => attempt.takeBack()}>
          <Icon name="undo" />Undo
        </button>
      {:else}
        <button class="button primary" data-main aria-keyshortcuts="Z" onclick={() => attempt.takeBack()}>
          <Icon name="undo" />Try again
        </button>
      {/if}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-area: panel;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 8px;
    /* Room for a long reason, so that the table keeps its size. */
    min-height: min(10.25rem, 30dvh);
    max-height: 50dvh;
    border-radius: 0;
    font-size: clamp(0.875rem, 1.2vw, 1rem);
    line-height: 1.35;
  }
  .stack {
    gap: 0.4em;
    overflow: auto;
  }
  h2 {
    font-size: clamp(1.1rem, 1.7vw, 1.5rem);
  }
  :is([data-ruling='right'], [data-ruling='waiting']) h2 {
    color: var(--accent);
  }
  [data-ruling='wrong'] h2 {
    color: var(--danger);
  }
  @media (orientation: landscape) and (width >= 560px) {
    section {
      grid-template-rows: minmax(0, 16rem) auto;
      align-content: start;
      max-height: none;
      padding: 1.6vw;
    }
  }
</style>
