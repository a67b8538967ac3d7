<!-- @component One game's puzzles: how far the player is in each level, and on request every puzzle by number. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { puzzlePath } from '$lib/puzzles/addresses.js';
  import { puzzleKey, type Results } from '$lib/puzzles/results.js';
  import { capitalise } from '$lib/words.js';
  import type { Rules } from '@patience/rules';
  import { LEVELS, isSolved, nextPuzzle, numbersOf, type GradedPuzzle, type Result } from '@patience/solver/puzzles';
  import { RESULT_NAMES } from './words.js';

  let { rules, puzzles, results }: { rules: Rules; puzzles: readonly GradedPuzzle[]; results: Results } = $props();

  let open = $state(false);

  const resultOf = (number: number): Result | undefined => results.get(puzzleKey(rules, number));
  const levels = $derived(
    LEVELS.map((level) => {
      const numbers = numbersOf(puzzles, level);
      const solved = numbers.filter((number) => isSolved(resultOf(number))).length;
      return { level, numbers, solved, next: nextPuzzle(puzzles, resultOf, level) ?? numbers[0] };
    }),
  );
</script>

<section class="panel" aria-label={rules.title}>
  <h2>{rules.title}</h2>
  <div class="buttons even">
    {#each levels as { level, numbers, solved, next } (level)}
      <a class="button" href={resolve(puzzlePath(rules, next))} style:--share={solved / numbers.length}>
        {capitalise(level)}
        <span class="muted">{solved} of {numbers.length}<span class="spoken"> solved</span></span>
      </a>
    {/each}
  </div>
  <details bind:open>
    <summary class="muted">All {puzzles.length} puzzles</summary>
    {#each open ? levels : [] as { level, numbers } (level)}
      <h3>{capitalise(level)}</h3>
      <div class="numbers">
        {#each numbers as number (number)}
          {const result = $derived(resultOf(number))}
          <a
            href={resolve(puzzlePath(rules, number))}
            data-result={result}
            title={result && capitalise(RESULT_NAMES[result])}
          >
            {number}
          </a>
        {/each}
      </div>
    {/each}
  </details>
</section>

<style>
  section {
    padding: 14px 16px 4px;
  }
  .buttons {
    margin-top: 12px;
  }
  .button {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding: 8px 10px 18px;
    line-height: 1.3;
  }
  .button::after {
    content: '';
    position: absolute;
    inset: auto 10px 8px;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--winnable) calc(100% * var(--share)), var(--sunken) 0);
  }
  .button span {
    font-size: 0.8125rem;
    font-weight: 400;
  }
  summary {
    padding: 11px 0;
  }
  h3 {
    font-size: 0.875rem;
  }
  .numbers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.4rem, 1fr));
    gap: 4px;
    margin: 6px 0 12px;
  }
  .numbers a {
    border: 2px solid transparent;
    border-radius: 8px;
    background: var(--sunken);
    color: var(--ink);
    font-size: 0.8125rem;
    line-height: 2rem;
    text-align: center;
    text-decoration: none;
  }
  .numbers [data-result='missed'] {
    border: 2px dashed var(--gold);
  }
  .numbers [data-result='solved'] {
    border-color: var(--accent);
  }
  .numbers [data-result='first-try'] {
    background: var(--accent);
    color: var(--on-accent);
    forced-color-adjust: none;
  }
</style>
