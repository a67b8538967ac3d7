<!-- @component One month of a game's daily deals. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { dayPath, type DailyRecord, type Day, type Outcome } from '$lib/daily/record.js';
  import { winOf } from '$lib/storage/summary.js';
  import { counted } from '$lib/words.js';
  import type { AnyRules } from '@patience/rules';
  import { nameDate } from '@patience/session';
  import { nameMonth, weeksOf } from './month.js';

  let { rules, record, month, today }: { rules: AnyRules; record: DailyRecord; month: string; today: string } =
    $props();

  const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
  const OUTCOMES: Readonly<Record<Outcome, string>> = {
    won: 'Won',
    'won-late': 'Won later',
    unfinished: 'Unfinished',
    'not-won': 'Not won',
  };

  function labelOf(date: string, day?: Day): string {
    const win = day && winOf(day.summary);
    const outcome = day && OUTCOMES[day.outcome].toLowerCase() + (win ? ` in ${counted(win.moves, 'move')}` : '');
    return [nameDate(date), outcome].filter(Boolean).join(', ');
  }
</script>

<table aria-label={nameMonth(month)}>
  <thead>
    <tr>
      {#each WEEKDAYS as name (name)}<th scope="col" abbr={name}><small>{name.slice(0, 3)}</small></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each weeksOf(month) as week, row (row)}
      <tr>
        {#each week as date, column (column)}
          {const day = $derived(date ? record.days.get(date) : undefined)}
          <td>
            {#if date && (date <= today || day)}
              <a
                class={['mark', day?.outcome]}
                href={resolve(dayPath(rules, date, day))}
                aria-label={labelOf(date, day)}
                title={labelOf(date, day)}
                aria-current={date === today ? 'date' : undefined}
              >
                {Number(date.slice(8))}
              </a>
            {:else if date}
              {Number(date.slice(8))}
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<div class="spread" aria-hidden="true">
  {#each Object.entries(OUTCOMES) as [outcome, words] (outcome)}
    <small class="row"><i class={['mark', outcome]}></i>{words}</small>
  {/each}
</div>

<style>
  table {
    width: 100%;
    margin-bottom: 8px;
    color: var(--muted);
    font-size: min(1rem, 6vw);
    table-layout: fixed;
  }
  td,
  a {
    height: clamp(42px, 6.6vh, 60px);
    padding: 0;
  }
  .not-won {
    background: repeating-linear-gradient(135deg, var(--line) 0 2px, var(--surface) 0 5px);
  }
  [aria-current] {
    font-weight: 750;
    text-decoration: underline 2px;
    text-underline-offset: 0.3em;
  }
  .row {
    gap: 4px;
  }
  i {
    width: 13px;
    height: 13px;
  }
</style>
