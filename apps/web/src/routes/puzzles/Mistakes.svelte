<!-- @component The player's own mistakes, with the unsolved ones first. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { mistakePath } from '$lib/puzzles/addresses.js';
  import { openMistake, removeMistake, type Mistake } from '$lib/puzzles/mistakes.js';
  import { mistakeKey, type Results } from '$lib/puzzles/results.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { dayName } from '$lib/words.js';
  import { isSolved } from '@patience/solver/puzzles';
  import { RESULT_NAMES } from './words.js';

  interface Props {
    mistakes: readonly Mistake[];
    results: Results;
    onchange: () => void;
  }

  let { mistakes, results, onchange }: Props = $props();

  const FIRST_ROWS: number = 5;

  let heading: HTMLElement;
  let all = $state(false);

  const rows = $derived(
    mistakes
      .map((mistake) => ({ mistake, result: results.get(mistakeKey(mistake.id)) }))
      .sort((one, other) => Number(isSolved(one.result)) - Number(isSolved(other.result))),
  );

  function remove(id: string): void {
    removeMistake(id);
    onchange();
    heading.focus();
  }
</script>

<h2 bind:this={heading} tabindex="-1">Your own mistakes</h2>
{#if rows.length === 0}
  <p class="muted">When the review of one of your games finds a mistake, that position comes back here as a puzzle.</p>
{:else}
  <ul class="panel rows">
    {#each all ? rows : rows.slice(0, FIRST_ROWS) as { mistake, result } (mistake.id)}
      {const name = $derived(`${openMistake(mistake)?.title ?? 'A damaged game'}, move ${mistake.moveNumber}`)}
      <li>
        <div class="grow">
          <p><b>{name}</b></p>
          <p class="muted">{dayName(mistake.found)}{result ? ` · ${RESULT_NAMES[result]}` : ''}</p>
        </div>
        <a class="button quiet" href={resolve(mistakePath(mistake.id))} aria-label="Solve {name}">Solve</a>
        <button class="button icon" aria-label="Remove {name}" data-once onclick={() => remove(mistake.id)}>
          <Icon name="trash" />
        </button>
      </li>
    {/each}
  </ul>
  {#if !all && rows.length > FIRST_ROWS}
    <button class="button" onclick={() => (all = true)}>Show all {rows.length}</button>
  {/if}
{/if}
