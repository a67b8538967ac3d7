<script lang="ts">
  import { statisticsOf, winRate } from '$lib/history/statistics.js';
  import type { StatisticsTable } from '$lib/history/tables.js';
  import { settings } from '$lib/settings.svelte.js';
  import Figures from '$lib/ui/Figures.svelte';
  import { capitalise, clockTime, signed } from '$lib/words.js';
  import { preferredScoring } from '@patience/rules';
  import { GRADES } from '@patience/solver';

  let { title, usual, results, unscored }: Omit<StatisticsTable, 'key'> = $props();

  const NONE: string = '–';

  const timeOf = (milliseconds?: number): string => (milliseconds === undefined ? NONE : clockTime(milliseconds));

  const scoring = $derived(usual && preferredScoring(usual, settings.current.scoring)?.name);
  const all = $derived(statisticsOf(results));
  const figures = $derived({
    Played: all.played,
    Won: all.won,
    'Win rate': `${winRate(all.won, all.played)}%`,
    Streak: all.streak,
    'Best streak': all.bestStreak,
    'Assisted wins': all.assisted,
    'Best time': timeOf(all.bestTime),
    'Average time': timeOf(all.averageTime),
    'Fewest moves': all.fewestMoves ?? NONE,
    ...(scoring && {
      'Best score': unscored ? '…' : scoring in all.bestScores ? signed(all.bestScores[scoring]) : NONE,
    }),
  });
</script>

<section class="panel stack" aria-label={title}>
  <h2>{title}</h2>
  <Figures {figures} />
  {#each GRADES as grade (grade)}
    {const played = $derived(results.filter((result) => result.grade === grade))}
    {const won = $derived(played.filter(({ win }) => win).length)}
    {#if played.length > 0}
      <label class="spread muted">
        <b>{capitalise(grade)}</b>
        {won} of {played.length} won
        <progress value={won} max={played.length}></progress>
      </label>
    {/if}
  {/each}
</section>

<style>
  label {
    row-gap: 0;
  }
</style>
