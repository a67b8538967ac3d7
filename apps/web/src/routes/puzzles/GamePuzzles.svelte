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

<section class="panel stack" aria-label={rules.title}>
  <h2>{rules.title}</h2>
  <div class="buttons">
    {#each levels as { level, numbers, solved, next } (level)}
      <a class="button" href={resolve(puzzlePath(rules, next))}>
        {capitalise(level)}
        <span class="muted">{solved} of {numbers.length}<span class="spoken"> solved</span></span>
        <progress aria-hidden="true" value={solved} max={numbers.length}></progress>
      </a>
    {/each}
  </div>
  <details bind:open>
    <summary>All {puzzles.length} puzzles</summary>
    {#each open ? levels : [] as { level, numbers } (level)}
      <h3 class="muted">{capitalise(level)}</h3>
      <div class="side-by-side">
        {#each numbers as number (number)}
          {const result = $derived(resultOf(number))}
          {const title = $derived(result && capitalise(RESULT_NAMES[result]))}
          <a class={['mark', result]} href={resolve(puzzlePath(rules, number))} {title}>{number}</a>
        {/each}
      </div>
    {/each}
  </details>
</section>

<style>
  .button {
    flex-direction: column;
    gap: 0;
    padding: 6px 8px;
  }
  progress {
    width: 0;
    min-width: 100%;
  }
  .side-by-side {
    --least: 2.4rem;
    gap: 4px;
    margin: 6px 0 12px;
    font-size: 0.8125rem;
    line-height: 2rem;
  }
</style>
