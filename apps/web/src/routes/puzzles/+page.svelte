<script lang="ts">
  import { storedMistakes } from '$lib/puzzles/mistakes.js';
  import { mistakeKey, storedResults } from '$lib/puzzles/results.js';
  import { isSolved } from '@patience/solver/puzzles';
  import { untrack } from 'svelte';
  import DailyPuzzle from './DailyPuzzle.svelte';
  import GamePuzzles from './GamePuzzles.svelte';
  import Mistakes from './Mistakes.svelte';

  let { data } = $props();

  let results = $state.raw(storedResults());
  let mistakes = $state.raw(storedMistakes());

  /** Decided once, so that the list does not move when its last row is removed. */
  const mistakesFirst: boolean = untrack(() => mistakes.some(({ id }) => !isSolved(results.get(mistakeKey(id)))));

  const refresh = (): void => void ([results, mistakes] = [storedResults(), storedMistakes()]);
</script>

<svelte:window onstorage={refresh} />
<svelte:head><title>Puzzles · Patience</title></svelte:head>

<div class="page">
  <div>
    <h1>Puzzles</h1>
    <p class="muted">Every card is on show. Most moves lose, and so does the tempting one.</p>
  </div>
  <DailyPuzzle library={data.library} {results} />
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

  .muted {
    margin-top: 6px;
    font-size: 1rem;
  }
  .side-by-side {
    align-items: start;
  }
</style>
