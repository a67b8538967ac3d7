<script lang="ts">
  import { settings } from '$lib/settings.svelte.js';
  import Figures from '$lib/ui/Figures.svelte';
  import { capitalise, clockTime, signed } from '$lib/words.js';
  import { preferredScoring } from '@patience/rules';
  import { GRADES } from '@patience/solver';
  import { statisticsOf, winRate } from './statistics.js';
  import type { StatisticsTable } from './tables.js';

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
  const grades = $derived(GRADES.filter((grade) => results.some((result) => result.grade === grade)));
</script>

<section class="panel stack" aria-label={title}>
  <h2>{title}</h2>
  <Figures {figures} />
  {#if grades.length > 0}<div class="grades">
      {#each grades as grade (grade)}
        {const { won, played } = $derived(statisticsOf(results.filter((result) => result.grade === grade)))}
        <span>{capitalise(grade)}</span>
        <div class="bar"><div style:width="{(100 * won) / played}%"></div></div>
        <span class="muted">{won} of {played} won</span>
      {/each}
    </div>{/if}
</section>

<style>
  section {
    padding: 16px 18px 18px;
  }
  .grades {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 6px 12px;
    align-items: center;
    padding-top: 16px;
    border-top: 1px solid var(--line);
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }
  .bar {
    overflow: hidden;
    border-radius: 4px;
    background: var(--sunken);
  }
  .bar div {
    height: 8px;
    background: var(--accent);
  }
</style>
