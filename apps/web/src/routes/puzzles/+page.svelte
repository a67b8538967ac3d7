<script lang="ts">
  import { resolve } from '$app/paths';
  import { today } from '$lib/daily/today.js';
  import DealPicture from '$lib/home/DealPicture.svelte';
  import GameCard from '$lib/home/GameCard.svelte';
  import { puzzlePath } from '$lib/puzzles/addresses.js';
  import { storedMistakes } from '$lib/puzzles/mistakes.js';
  import { mistakeKey, puzzleKey, storedResults } from '$lib/puzzles/results.js';
  import { dailyPuzzle, isSolved } from '@patience/solver/puzzles';
  import { untrack } from 'svelte';
  import GamePuzzles from './GamePuzzles.svelte';
  import Mistakes from './Mistakes.svelte';
  import { RESULT_NAMES } from './words.js';

  let { data } = $props();

  let results = $state.raw(storedResults());
  let mistakes = $state.raw(storedMistakes());

  const { rules, number } = $derived(dailyPuzzle(today()));
  const daily = $derived(data.library.get(rules)?.[number - 1]);
  /** Decided once, so that the list does not move when its last row is removed. */
  const mistakesFirst: boolean = untrack(() => mistakes.some(({ id }) => !isSolved(results.get(mistakeKey(id)))));

  const refresh = (): void => void ([results, mistakes] = [storedResults(), storedMistakes()]);
</script>

<svelte:window onstorage={refresh} />
<svelte:head><title>Puzzles · Patience</title></svelte:head>

<div class="page">
  <h1>Puzzles</h1>
  <p>Every card is on show. Most moves lose, and so does the tempting one.</p>
  {#if daily}
    {const result = $derived(results.get(puzzleKey(rules, number)))}
    {const action = $derived(isSolved(result) ? 'See it again' : 'Solve it')}
    <GameCard
      title="Puzzle of the day"
      detail="{rules.title} {number} · {daily.level}{result ? ` · ${RESULT_NAMES[result]}` : ''}"
      {action}
      label={action}
      href={resolve(puzzlePath(rules, number))}
    >
      <DealPicture {rules} position={daily.position} />
    </GameCard>
  {/if}
  {#if mistakesFirst}<Mistakes {mistakes} {results} onchange={refresh} />{/if}
  <div class="side-by-side">
    {#each data.library as [rules, puzzles] (rules.name)}<GamePuzzles {rules} {puzzles} {results} />{/each}
  </div>
  {#if !mistakesFirst}<Mistakes {mistakes} {results} onchange={refresh} />{/if}
</div>

<style>
  .page {
    --picture-height: clamp(150px, 26vw, 240px);
  }
  .side-by-side {
    align-items: start;
  }
</style>
