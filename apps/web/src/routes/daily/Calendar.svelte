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
      {#each WEEKDAYS as name (name)}<th scope="col" abbr={name}>{name.slice(0, 3)}</th>{/each}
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
                class={['day', day?.outcome]}
                href={resolve(dayPath(rules, date, day))}
                aria-label={labelOf(date, day)}
                title={labelOf(date, day)}
                aria-current={date === today ? 'date' : undefined}
              >
                {Number(date.slice(8))}
              </a>
            {:else if date}
              <span class="day">{Number(date.slice(8))}</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<ul aria-hidden="true">
  {#each Object.entries(OUTCOMES) as [outcome, words] (outcome)}<li><i class={outcome}></i>{words}</li>{/each}
</ul>

<style>
  table {
    width: 100%;
    border-spacing: 3px;
    table-layout: fixed;
  }
  th {
    color: var(--muted);
    font-size: min(0.75rem, 4vw);
    font-weight: 500;
  }
  td {
    padding: 0;
  }
  .day {
    display: grid;
    place-items: center;
    height: clamp(42px, 6.6vh, 60px);
    border-radius: 10px;
    color: var(--muted);
    font-size: min(1rem, 6vw);
    font-variant-numeric: tabular-nums;
    text-decoration: none;
  }
  a.day,
  i {
    border: 2px solid transparent;
    background: var(--sunken);
    color: var(--ink);
    font-weight: 550;
  }
  :is(a.day, i).won {
    background: var(--accent);
    color: var(--on-accent);
    forced-color-adjust: none;
  }
  :is(a.day, i).won-late {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 18%, var(--surface));
  }
  :is(a.day, i).unfinished {
    border: 2px dashed var(--gold);
  }
  :is(a.day, i).not-won {
    background: repeating-linear-gradient(
      135deg,
      color-mix(in srgb, var(--muted) 30%, var(--surface)) 0 1.5px,
      var(--surface) 0 5px
    );
  }
  a.day[aria-current] {
    font-weight: 750;
    text-decoration: underline 2px;
    text-underline-offset: 0.3em;
  }
  a.day[aria-current]:not(.won, .unfinished) {
    border-color: var(--ink);
  }
  @media (hover: hover) {
    a.day:hover {
      box-shadow: 0 0 0 2px var(--accent);
    }
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 11px;
    justify-content: center;
    margin: 8px 0 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.72rem;
  }
  li {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  i {
    width: 13px;
    height: 13px;
    border-radius: 4px;
  }
</style>
