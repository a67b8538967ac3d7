<!-- @component What the puzzle asks, the ruling on each move, and the answer. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { continueGame } from '$lib/play/continue.js';
  import type { PuzzlePath } from '$lib/puzzles/addresses.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { moveAsSubject, sentence } from '$lib/words.js';
  import { statusOf } from '@patience/engine';
  import { describeMove } from '@patience/rules';
  import { RULING_WORDS, describeTrap } from '@patience/solver/puzzles';
  import type { Attempt } from './attempt.svelte.js';

  let { attempt, own, next }: { attempt: Attempt; own: boolean; next: PuzzlePath | undefined } = $props();

  const { answer, step, steps, remark, puzzle } = $derived(attempt);
  const { game, ruling, why } = $derived(attempt.state);
  const { move } = $derived(game.point);
</script>

<section aria-label="Puzzle" data-ruling={ruling}>
  <div class="words" role="status">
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
      <button
        class="button back"
        aria-label="Previous step"
        onclick={() => (step > 0 ? (attempt.step = step - 1) : attempt.restart())}
      >
        <Icon name="back" />
      </button>
      {const last = $derived(step >= steps.length - 1)}
      <button class="button primary" data-main onclick={() => (last ? attempt.restart() : (attempt.step = step + 1))}>
        {last ? 'Play it yourself' : 'Next step'}
      </button>
    {:else if ruling === 'right'}
      {#if statusOf(game) === 'playing'}
        <button class="button" onclick={() => continueGame(game)}>Play it out</button>
      {/if}
      <a class="button primary" data-main href={resolve(next ?? '/puzzles/')}>{next ? 'Next puzzle' : 'All puzzles'}</a>
    {:else}
      <button class="button" onclick={() => attempt.showAnswer()}>Show the answer</button>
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
    --focus: var(--accent);
    display: flex;
    grid-area: panel;
    flex-direction: column;
    gap: 8px;
    justify-content: space-between;
    /* Room for a long reason, so that the table keeps its size. */
    min-height: min(10.25rem, 30dvh);
    max-height: 50dvh;
    padding: 10px 12px;
    border-top: 3px solid var(--mood, var(--line));
    background: var(--surface);
    color: var(--ink);
    font-size: 0.875rem;
    font-variant-emoji: text;
    line-height: 1.35;
  }
  [data-ruling='right'],
  [data-ruling='waiting'] {
    --mood: var(--accent);
  }
  [data-ruling='wrong'] {
    --mood: var(--danger);
  }
  .words {
    display: grid;
    gap: 4px;
    overflow: auto;
  }
  h2 {
    color: var(--mood, inherit);
    font-family: inherit;
    font-size: 1.1em;
  }
  .button {
    flex: 1;
    padding: 0 0.6em;
  }
  .back {
    flex: 0 0 56px;
  }
  @media (orientation: landscape) and (width >= 560px) {
    section {
      max-height: none;
      border-top: 0;
      border-left: 3px solid var(--mood, var(--line));
    }
  }
  @media (orientation: landscape) and (width >= 900px) and (height >= 560px) {
    section {
      gap: 20px;
      justify-content: start;
      padding: 28px 24px;
      font-size: 1rem;
      line-height: 1.5;
    }
    .words {
      gap: 10px;
      align-content: start;
      min-height: 13rem;
    }
    h2 {
      font: 600 1.5rem / 1.2 var(--serif);
    }
  }
</style>
