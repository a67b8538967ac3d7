<script lang="ts">
  import { resolve } from '$app/paths';
  import { today } from '$lib/daily/today.js';
  import { puzzlePath } from '$lib/puzzles/addresses.js';
  import { puzzleKey, type Results } from '$lib/puzzles/results.js';
  import { settings } from '$lib/settings.svelte.js';
  import { Table } from '@patience/board';
  import { viewOf, type Rules } from '@patience/rules';
  import { dailyPuzzle, isSolved, type GradedPuzzle } from '@patience/solver/puzzles';
  import { RESULT_NAMES } from './words.js';

  let { library, results }: { library: ReadonlyMap<Rules, readonly GradedPuzzle[]>; results: Results } = $props();

  const { rules, number } = $derived(dailyPuzzle(today()));
  const puzzle = $derived(library.get(rules)?.[number - 1]);
  const result = $derived(results.get(puzzleKey(rules, number)));
</script>

{#if puzzle}
  <section class="panel">
    <div class="picture" inert>
      <Table view={viewOf(puzzle.position)} {rules} fourColour={settings.current.fourColour} animate={false} />
    </div>
    <div class="spread">
      <div>
        <h2>Puzzle of the day</h2>
        <p class="muted">{rules.title} {number} · {puzzle.level}{result ? ` · ${RESULT_NAMES[result]}` : ''}</p>
      </div>
      <a class={['button covering', { primary: !isSolved(result) }]} href={resolve(puzzlePath(rules, number))}>
        {isSolved(result) ? 'See it again' : 'Solve it'}
      </a>
    </div>
  </section>
{/if}

<style>
  section {
    position: relative;
    display: grid;
    overflow: hidden;
  }
  .picture {
    height: 200px;
  }
  .spread {
    padding: 12px 16px;
  }
  h2 {
    font-size: 1.25rem;
  }
  @media (width >= 720px) {
    section {
      grid-template-columns: 3fr 2fr;
    }
    .picture {
      height: 260px;
    }
    .spread {
      flex-direction: column;
      gap: 20px;
      align-items: start;
      justify-content: center;
      padding: 32px;
    }
    h2 {
      margin-bottom: 4px;
      font-size: 1.6rem;
    }
  }
</style>
