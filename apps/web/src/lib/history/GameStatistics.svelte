<script lang="ts">
  import { capitalise, clockTime } from '$lib/words.js';
  import { GRADES } from '@patience/solver';
  import { statisticsOf, winRate } from './statistics.js';
  import type { StatisticsTable } from './tables.js';

  let { title, graded, results }: Omit<StatisticsTable, 'key'> = $props();

  const NONE: string = '–';

  const all = $derived(statisticsOf(results));
  const figures = $derived({
    Played: all.played,
    Won: all.won,
    'Win rate': all.played > 0 ? `${winRate(all.won, all.played)}%` : NONE,
    Streak: all.streak,
    'Best streak': all.bestStreak,
    'Assisted wins': all.assisted,
    'Best time': all.bestTime === undefined ? NONE : clockTime(all.bestTime),
    'Fewest moves': all.fewestMoves ?? NONE,
  });
</script>

<section class="panel" aria-label={title}>
  <h2>{title}</h2>
  <dl>
    {#each Object.entries(figures) as [name, figure] (name)}
      <div>
        <dt class="muted">{name}</dt>
        <dd>{figure}</dd>
      </div>
    {/each}
  </dl>
  {#if graded}<div class="grades">
      {#each GRADES as grade (grade)}
        {const { won, played } = $derived(statisticsOf(results.filter((result) => result.grade === grade)))}
        <span>{capitalise(grade)}</span>
        <div class="bar"><div style:width="{(100 * won) / (played || 1)}%"></div></div>
        <span class="muted">{won} of {played} won</span>
      {/each}
    </div>{/if}
</section>

<style>
  section {
    padding: 16px 18px 18px;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5.2rem, 30%), 1fr));
    gap: 14px 6px;
    margin: 14px 0 18px;
  }
  dt {
    font-size: 0.8125rem;
  }
  dd {
    margin: 0;
    font-size: 1.5rem;
    font-weight: 600;
    line-height: 1.2;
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
