<script lang="ts">
  import { resolve } from '$app/paths';
  import { describeHouseRules } from '$lib/deals/house-rules.js';
  import { isCustom } from '$lib/games/game-key.js';
  import { settings } from '$lib/settings.svelte.js';
  import { timePlayed, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise, clockTime, dealName } from '$lib/words.js';
  import type { Verdict } from '@patience/solver';
  import type { PlayState } from './play-state.svelte.js';

  interface Props {
    summary: Summary;
    /** Whether the last save failed. */
    failing: boolean;
    play: PlayState;
    verdict: Verdict | undefined;
  }

  let { summary, failing, play, verdict }: Props = $props();

  const LIGHTS: Readonly<Record<Verdict, string>> = { winnable: 'Yes', unwinnable: 'No', unknown: 'Undecided' };

  const facts = $derived(
    [
      failing && 'Not saved',
      isCustom(summary.game) && 'Custom rules',
      dealName(summary),
      summary.grade,
      (summary.win ?? summary).assisted && 'assisted',
      summary.practice && 'practice',
    ].filter(Boolean),
  );
</script>

<div class="heading">
  <a href={resolve('/')} aria-label="Home" title="Home"><Icon name="back" /></a>
  <div>
    <h1>{summary.title}</h1>
    <p>{facts.join(' · ')}</p>
  </div>
  <dl>
    {#if settings.current.light && play.status === 'playing'}
      <div>
        <dt>Winnable</dt>
        <dd class="light" data-verdict={verdict}>{verdict ? LIGHTS[verdict] : '…'}</dd>
      </div>
    {/if}
    <div>
      <dt>Moves</dt>
      <dd>{play.game.point.depth}</dd>
    </div>
    {#if settings.current.timer}
      <div>
        <dt>Time</dt>
        <dd>
          <span role="timer">{clockTime(summary.win?.milliseconds ?? timePlayed(summary))}</span>
        </dd>
      </div>
    {/if}
  </dl>
  {#if summary.houseRules}<p class="rules">{capitalise(describeHouseRules(summary.houseRules))}</p>{/if}
  {#if verdict === 'unwinnable'}<p class="spoken" role="alert">This game can no longer be won.</p>{/if}
</div>

<style>
  .heading {
    display: grid;
    grid-area: heading;
    grid-template: minmax(44px, auto) / auto minmax(0, 1fr) auto;
    align-items: center;
    padding-right: 12px;
    line-height: 1.2;
    white-space: nowrap;
    contain: inline-size layout paint;
  }
  a {
    display: grid;
    place-items: center;
    width: 40px;
    height: 100%;
    color: inherit;
    outline-offset: -4px;
  }
  /* On a line of their own, since there is no room for them beside a deal's name on a phone. */
  .rules {
    grid-column: 2 / -1;
    margin: -4px 0 4px;
    white-space: normal;
  }
  h1 {
    font-size: 1.0625rem;
  }
  h1,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  p,
  dt {
    color: var(--on-rail-muted);
    font-size: 0.72rem;
  }
  dl {
    display: flex;
    gap: 12px;
    margin: 0 0 0 8px;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    gap: 2px;
    min-width: 2.4rem;
    text-align: center;
  }
  dd {
    margin: 0;
    font-size: 0.9375rem;
    font-weight: 550;
    font-variant-numeric: tabular-nums;
  }
  .light::before {
    content: '';
    display: inline-block;
    width: 9px;
    height: 9px;
    margin: 0 5px 1px 0;
    border-radius: 50%;
    background: var(--on-rail-muted);
  }
  [data-verdict='winnable']::before {
    background: #6fe3a1;
  }
  [data-verdict='unwinnable']::before {
    background: #ff8577;
  }
</style>
