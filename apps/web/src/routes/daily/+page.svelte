<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { playPath } from '$lib/addresses.js';
  import { DailyRecord, dayPath } from '$lib/daily/record.js';
  import { openDates, today } from '$lib/daily/today.js';
  import { chosenRules, describeHouseRules } from '$lib/deals/house-rules.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import { dailyGames } from '$lib/storage/games.js';
  import Figures from '$lib/ui/Figures.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { GAMES, findGame, gameNamed, houseRulesIn, type AnyRules } from '@patience/rules';
  import { addDays, nameDate } from '@patience/session';
  import Calendar from './Calendar.svelte';
  import { monthAfter, monthBefore, monthOf, monthToShow, nameMonth } from './month.js';

  const listing = new LiveListing(dailyGames);
  const games = $derived(listing.current?.games ?? []);

  /** The game that the address names, or else the one whose daily deal was played last. */
  const usual = $derived(findGame(page.url.searchParams.get('game') ?? games.at(0)?.game ?? '') ?? GAMES[0]);
  const rules = $derived(chosenRules(usual, { daily: true }));
  const month = $derived(monthToShow(page.url.searchParams.get('month'), today()));
  const isLatest = $derived(month === monthOf(today()));
  const record = $derived(new DailyRecord(games, usual.name));
  const figures = $derived({
    Streak: record.streak(openDates()),
    'Best streak': record.bestStreak,
    'Days won': record.daysWon,
  });
  const outcome = $derived(record.days.get(today())?.outcome);
  /** Earlier days that are not won and can still count, if one was begun or a streak hangs on it. */
  const pending = $derived(
    openDates().filter(
      (date) => date < today() && !record.runTo(date) && (record.days.has(date) || record.runTo(addDays(date, -1))),
    ),
  );

  /** This month goes unnamed, so that a bookmark of it moves on with the calendar. */
  function show(game: AnyRules, shown: string): void {
    const query = `game=${game.name}${shown < monthOf(today()) ? `&month=${shown}` : ''}`;
    void goto(resolve(`/daily/?${query}`), { replaceState: true, keepFocus: true, noScroll: true });
  }
</script>

<svelte:head><title>Daily deals · Patience</title></svelte:head>

<div class="page">
  <h1>Daily deals</h1>
  {#if listing.current}
    <Select
      label="Game"
      options={GAMES.map(({ name, title }) => [name, title] as const)}
      value={usual.name}
      onchange={(name) => show(gameNamed(name), month)}
    />
    <div class="stack columns">
      <section class="panel standing" aria-label="Your record">
        <Figures {figures} />
        {#if outcome === 'won'}
          <p class="done">Today’s deal is won. The next comes at midnight.</p>
        {:else}
          <a class="button primary" href={resolve(playPath(usual, { daily: 1 }))}>
            {outcome === 'unfinished' ? 'Continue' : 'Play'} today’s deal
          </a>
        {/if}
        {#each pending as date (date)}
          {const day = $derived(record.days.get(date))}
          <a class="button" href={resolve(dayPath(rules, date, day))}>
            {day?.outcome === 'unfinished' ? 'Continue' : 'Play'}
            {date === addDays(today(), -1) ? 'yesterday’s deal' : nameDate(date)}
          </a>
        {/each}
        {#if houseRulesIn(rules)}<p class="muted">House rules: {describeHouseRules(houseRulesIn(rules))}</p>{/if}
      </section>
      <section class="panel month" aria-label="Calendar">
        <div class="turner">
          <button class="button quiet icon" aria-label="Month before" onclick={() => show(usual, monthBefore(month))}>
            <Icon name="back" />
          </button>
          <h2 aria-live="polite">{nameMonth(month)}</h2>
          <button
            class="button quiet icon next"
            aria-label="Month after"
            aria-disabled={isLatest}
            onclick={() => show(usual, monthAfter(month))}
          >
            <Icon name="back" />
          </button>
        </div>
        <Calendar {rules} {record} {month} today={today()} />
      </section>
      <p class="muted note">
        Everyone gets the same cards on the same date. A streak counts the days in a row that you won while it was still
        that day somewhere in the world. Earlier days can be played at any time.
      </p>
    </div>
  {/if}
</div>

<style>
  .page {
    gap: clamp(10px, 2vw, 20px);
  }
  .columns {
    gap: inherit;
    align-items: start;
  }
  .standing {
    display: grid;
    gap: clamp(8px, 2vw, 16px);
    padding: clamp(10px, 2vw, 20px);
    text-align: center;
  }
  .done {
    color: var(--accent);
    font-size: 0.875rem;
  }
  .month {
    padding: clamp(2px, 1vw, 10px) clamp(6px, 2vw, 18px) clamp(10px, 2vw, 18px);
  }
  .turner {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    min-width: 0;
    text-align: center;
  }
  .next {
    scale: -1 1;
  }
  @media (width >= 720px) {
    .columns {
      grid-template: 'month standing' auto 'month note' 1fr / minmax(0, 5fr) minmax(0, 3fr);
    }
    .standing {
      grid-area: standing;
    }
    .month {
      grid-area: month;
    }
    .note {
      grid-area: note;
      padding: 0 4px;
    }
  }
</style>
