<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { playPath } from '$lib/addresses.js';
  import { DailyRecord, dayPath } from '$lib/daily/record.js';
  import { openDates, today } from '$lib/daily/today.js';
  import { chosenRules } from '$lib/deals/house-rules.js';
  import { LiveListing } from '$lib/history/listing.svelte.js';
  import { dailyGames } from '$lib/storage/games.js';
  import Figures from '$lib/ui/Figures.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { describeHouseRules } from '$lib/words.js';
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
    <Select label="Game" options={GAMES} value={usual.name} onchange={(name) => show(gameNamed(name), month)} />
    <div class="side-by-side">
      <section class="panel stack" aria-label="Your record">
        <Figures {figures} />
        {#if outcome === 'won'}
          <p class="good">Today’s deal is won. The next comes at midnight.</p>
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
      <section class="panel" aria-label="Calendar">
        <div class="spread">
          <IconButton icon="back" label="Month before" onclick={() => show(usual, monthBefore(month))} />
          <h2 aria-live="polite">{nameMonth(month)}</h2>
          <IconButton icon="next" label="Month after" spent={isLatest} onclick={() => show(usual, monthAfter(month))} />
        </div>
        <Calendar {rules} {record} {month} today={today()} />
      </section>
    </div>
    <p class="muted">
      Everyone gets the same cards on the same date. A streak counts the days in a row that you won while it was still
      that day somewhere in the world. Earlier days can be played at any time.
    </p>
  {/if}
</div>

<style>
  .side-by-side {
    align-items: start;
  }
  section {
    text-align: center;
  }
</style>
