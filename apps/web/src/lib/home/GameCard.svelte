<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath, tablePath } from '$lib/addresses.js';
  import { knownDailyDeal, today } from '$lib/deals/daily.js';
  import { chosenRules, describeHouseRules } from '$lib/deals/house-rules.js';
  import NewDealDialog from '$lib/deals/NewDealDialog.svelte';
  import { counts, gameInPlay, winOf } from '$lib/history/results.js';
  import { settings } from '$lib/settings.svelte.js';
  import { giveUp } from '$lib/storage/games.js';
  import type { Summary } from '$lib/storage/summary.js';
  import HowToPlayDialog from '$lib/ui/HowToPlayDialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { CardFace } from '@patience/board';
  import { hidesCards, houseRulesIn, layOut, type Rules } from '@patience/rules';

  /** `games` are those stored for this game, the latest first. */
  let { usual, games }: { usual: Rules; games: readonly Summary[] } = $props();

  /** Any deal would do for the picture; this one shows court cards. */
  const PICTURED_DEAL: number = 11;

  let dialog: 'new' | 'rules' | undefined = $state();

  const rules = $derived(chosenRules(usual));
  const houseRules = $derived(houseRulesIn(rules));
  const unfinished = $derived(gameInPlay(games));
  const dailyWon = $derived.by(() => {
    const date = today();
    const deal = knownDailyDeal(usual, date)?.deal;
    return games.some((game) => counts(game) && winOf(game) && (game.daily === date || (deal && game.deal === deal)));
  });
  const onclose = (): void => (dialog = undefined);
</script>

<section class="panel" aria-label={usual.title}>
  <div class="picture" aria-hidden="true">
    {#each layOut(usual, PICTURED_DEAL).columns as cards, column (column)}
      <div class="column">
        {#each cards as card, row (card)}
          {#if row < usual.faceDown[column]}
            <div class="back"></div>
          {:else}
            <div class="face"><CardFace {card} compact fourColour={settings.current.fourColour} /></div>
          {/if}
        {/each}
      </div>
    {/each}
  </div>
  <div class="body">
    <div class="top">
      <div>
        <h2>{usual.title}</h2>
        <p class="muted">{hidesCards(usual) ? 'Hidden cards and a stock.' : 'Every card face up. Pure skill.'}</p>
      </div>
      <a class="button primary" href={resolve(unfinished ? tablePath(unfinished) : playPath(usual.name))}>
        {unfinished ? 'Continue' : 'Play'}<span class="spoken"> {usual.title}</span>
      </a>
    </div>
    {#if houseRules}<p class="muted">House rules: {describeHouseRules(houseRules)}</p>{/if}
    <div class="more">
      <a class="button quiet" href={resolve(playPath(usual.name, { daily: 1 }))}>
        <Icon name="calendar" />{dailyWon ? 'Daily: won' : 'Daily deal'}
      </a>
      <button class="button quiet" onclick={() => (dialog = 'new')}><Icon name="settings" />Options</button>
      <button class="button quiet" onclick={() => (dialog = 'rules')}><Icon name="help" />How to play</button>
    </div>
  </div>
</section>

{#if dialog === 'new'}
  <NewDealDialog
    {usual}
    current={unfinished && { summary: unfinished, giveUp: () => void giveUp(unfinished.id) }}
    {onclose}
  />
{:else if dialog === 'rules'}
  <HowToPlayDialog {rules} {onclose} />
{/if}

<style>
  section {
    --picture-height: clamp(132px, 40vh - 124px, 210px);
    position: relative;
    overflow: hidden;
  }
  .picture {
    display: flex;
    gap: 1.6%;
    height: var(--picture-height);
    padding: 4.5% 4% 0;
    overflow: hidden;
    background: var(--felt);
  }
  .column {
    flex: 1;
    min-width: 0;
  }
  .column div {
    position: relative;
    aspect-ratio: 5 / 7;
    margin-bottom: -88%;
    border-radius: 8% / 5.7%;
    box-shadow: 0 0 2px rgb(0 0 0 / 0.5);
  }
  .face:not(:last-child) :global(.body) {
    display: none;
  }
  .column .back {
    margin-bottom: -110%;
    border: 2px solid #fffdf7;
    background: #8c2f39;
  }
  .body {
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
    margin: 4px -8px 0;
  }
  .more .button {
    gap: 4px;
    padding: 0 6px;
    color: var(--accent);
    font-size: 0.8125rem;
  }
</style>
