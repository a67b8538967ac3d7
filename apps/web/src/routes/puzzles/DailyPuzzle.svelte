<script lang="ts">
  import { resolve } from '$app/paths';
  import { today } from '$lib/daily/today.js';
  import DealPicture from '$lib/home/DealPicture.svelte';
  import GameCard from '$lib/home/GameCard.svelte';
  import { puzzlePath } from '$lib/puzzles/addresses.js';
  import { puzzleKey, type Results } from '$lib/puzzles/results.js';
  import type { Rules } from '@patience/rules';
  import { dailyPuzzle, isSolved, type GradedPuzzle } from '@patience/solver/puzzles';
  import { RESULT_NAMES } from './words.js';

  let { library, results }: { library: ReadonlyMap<Rules, readonly GradedPuzzle[]>; results: Results } = $props();

  const { rules, number } = $derived(dailyPuzzle(today()));
  const puzzle = $derived(library.get(rules)?.[number - 1]);
  const result = $derived(results.get(puzzleKey(rules, number)));
  const action = $derived(isSolved(result) ? 'See it again' : 'Solve it');
</script>

{#if puzzle}
  <GameCard
    title="Puzzle of the day"
    detail="{rules.title} {number} · {puzzle.level}{result ? ` · ${RESULT_NAMES[result]}` : ''}"
    {action}
    label={action}
    href={resolve(puzzlePath(rules, number))}
  >
    <DealPicture {rules} position={puzzle.position} />
  </GameCard>
{/if}
