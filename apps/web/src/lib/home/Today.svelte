<!-- @component Today's deal with the player's streak, and the puzzle of the day. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath, tablePath } from '$lib/addresses.js';
  import { DailyRecord } from '$lib/daily/record.js';
  import { openDates, today } from '$lib/daily/today.js';
  import { puzzlePath } from '$lib/puzzles/addresses.js';
  import { puzzleKey, storedResults } from '$lib/puzzles/results.js';
  import type { Summary } from '$lib/storage/summary.js';
  import { dailyPuzzle, isSolved } from '@patience/solver/puzzles';
  import type { Offer } from './offers.js';

  let { game, dailies }: { game: Offer; dailies: readonly Summary[] } = $props();

  const record = $derived(new DailyRecord(dailies, game.key));
  const day = $derived(record.days.get(today()));
  const win = $derived(day?.outcome === 'won' ? day.summary : undefined);
  const streak = $derived(record.streak(openDates()));

  const { rules, number } = $derived(dailyPuzzle(today()));
  let results = $state.raw(storedResults());
  const solved = $derived(isSolved(results.get(puzzleKey(rules, number))));
</script>

<svelte:window onstorage={() => (results = storedResults())} />

<div class="side-by-side">
  <a class="panel" href={resolve(win ? tablePath(win) : playPath(game.key, { daily: 1 }))}>
    <span class="muted">Today’s deal</span>
    <h2>{game.title}</h2>
    <span class={['muted', { good: win }]}>
      {win ? 'Won · ' : ''}{streak > 0 ? `${streak}-day streak` : 'Start a streak'}
    </span>
  </a>
  <a class="panel" href={resolve(puzzlePath(rules, number))}>
    <span class="muted">Puzzle of the day</span>
    <h2>{rules.title}</h2>
    <span class={['muted', { good: solved }]}>{solved ? 'Solved' : 'Find the move'}</span>
  </a>
</div>

<style>
  div {
    --least: max(8.75rem, 45%);
  }
  a {
    display: grid;
    gap: 2px;
    align-content: center;
    padding-right: 4px;
  }
  @media (width >= 600px) {
    div {
      --least: 100%;
    }
  }
</style>
