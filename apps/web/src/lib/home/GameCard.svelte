<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath, tablePath } from '$lib/addresses.js';
  import { today } from '$lib/daily/today.js';
  import { knownDailyDeal } from '$lib/deals/daily.js';
  import { chosenRules, describeHouseRules } from '$lib/deals/house-rules.js';
  import { gameKey } from '$lib/games/game-key.js';
  import { counts, gameInPlay } from '$lib/history/results.js';
  import { giveUp } from '$lib/storage/games.js';
  import { winOf, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import LazySheet from '$lib/ui/LazySheet.svelte';
  import { gameTitle, houseRulesIn, type AnyRules } from '@patience/rules';
  import type { Snippet } from 'svelte';
  import DealPicture from './DealPicture.svelte';
  import { tagline } from './tagline.js';

  interface Props {
    usual: AnyRules;
    /** Stored games of any kind, the latest first. */
    games: readonly Summary[];
    /** Buttons in place of the daily deal, which only a built-in game has. */
    children?: Snippet;
  }

  let { usual, games: all, children }: Props = $props();

  let dialog: 'new' | 'rules' | undefined = $state();

  const key = $derived(gameKey(usual));
  const title = $derived(gameTitle(usual));
  const games = $derived(all.filter(({ game }) => game === key));
  const rules = $derived(chosenRules(usual));
  const houseRules = $derived(houseRulesIn(rules));
  const unfinished = $derived(gameInPlay(games));
  const current = $derived(unfinished && { summary: unfinished, giveUp: () => void giveUp(unfinished.id) });
  const dailyWin = $derived.by(() => {
    const date = today();
    const deal = knownDailyDeal(rules, date)?.deal;
    return games.find((game) => counts(game) && winOf(game) && (game.daily === date || (deal && game.deal === deal)));
  });
  const onclose = (): void => (dialog = undefined);
</script>

<section class="panel" aria-label={title}>
  <DealPicture rules={usual} />
  <div class="body">
    <div class="top">
      <div>
        <h2>{title}</h2>
        <p class="muted">{tagline(rules)}</p>
      </div>
      <a class="button primary" href={resolve(unfinished ? tablePath(unfinished) : playPath(key))}>
        {unfinished ? 'Continue' : 'Play'}<span class="spoken"> {title}</span>
      </a>
    </div>
    {#if houseRules}<p class="muted">House rules: {describeHouseRules(houseRules)}</p>{/if}
    <div class="more">
      {#if !children}
        <a class="button quiet" href={resolve(dailyWin ? tablePath(dailyWin) : playPath(key, { daily: 1 }))}>
          <Icon name="calendar" />{dailyWin ? 'Daily: won' : 'Daily deal'}
        </a>{/if}
      <button class="button quiet" onclick={() => (dialog = 'new')}><Icon name="settings" />Options</button>
      <button class="button quiet" onclick={() => (dialog = 'rules')}><Icon name="help" />How to play</button>
      {@render children?.()}
    </div>
  </div>
</section>

{#if dialog === 'new'}
  <LazySheet load={() => import('$lib/deals/NewDealDialog.svelte')} props={{ usual, current, onclose }} />
{:else if dialog === 'rules'}
  <LazySheet load={() => import('$lib/ui/HowToPlayDialog.svelte')} props={{ rules, onclose }} />
{/if}

<style>
  section {
    --picture-height: clamp(132px, 40vh - 124px, 210px);
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
  }
  .body {
    display: flex;
    flex-direction: column;
    padding: 12px 16px 4px;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }
  .top div {
    flex: 1 1 8rem;
    min-width: 0;
  }
  h2 {
    font-size: 1.45rem;
  }
  .primary {
    min-width: 5rem;
  }
  /* The picture starts the game too. */
  .primary::after {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    height: var(--picture-height);
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin: auto -8px 0;
    padding-top: 4px;
  }
  .more :global(.button) {
    gap: 4px;
    padding: 0 6px;
    color: var(--accent);
    font-size: 0.8125rem;
  }
  /* The buttons fit on one line without their icons. */
  @media (width < 400px) {
    .more :global(svg) {
      display: none;
    }
  }
</style>
