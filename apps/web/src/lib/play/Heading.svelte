<script lang="ts">
  import { resolve } from '$app/paths';
  import { describeHouseRules } from '$lib/deals/house-rules.js';
  import { settings } from '$lib/settings.svelte.js';
  import type { Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { clockTime, dealName } from '$lib/words.js';
  import type { Verdict } from '@patience/solver';
  import type { Seat } from './seat.svelte.js';

  interface Props {
    summary: Summary;
    /** Whether the last save failed. */
    failing: boolean;
    seat: Seat;
    verdict: Verdict | undefined;
  }

  let { summary, failing, seat, verdict }: Props = $props();

  const LIGHTS: Readonly<Record<Verdict, string>> = { winnable: 'Yes', unwinnable: 'No', unknown: 'Undecided' };

  const facts = $derived(
    [
      failing && 'Not saved',
      dealName(summary),
      summary.grade,
      summary.assisted && 'assisted',
      summary.practice && 'practice',
      describeHouseRules(summary.houseRules),
    ].filter(Boolean),
  );
</script>

<div class="heading">
  <a href={resolve('/')} aria-label="Home" title="Home"><Icon name="back" /></a>
  <div class="name">
    <h1>{summary.title}</h1>
    <p>{facts.join(' · ')}</p>
  </div>
  <dl>
    {#if settings.current.light && seat.status === 'playing'}
      <div>
        <dt>Winnable</dt>
        <dd class="light" data-verdict={verdict}>{verdict ? LIGHTS[verdict] : '…'}</dd>
      </div>
    {/if}
    <div>
      <dt>Moves</dt>
      <dd>{seat.game.point.depth}</dd>
    </div>
    {#if settings.current.timer}
      <div>
        <dt>Time</dt>
        <dd>
          <span role="timer">{clockTime(seat.status === 'playing' ? seat.clock.shown : summary.milliseconds)}</span>
        </dd>
      </div>
    {/if}
  </dl>
  {#if verdict === 'unwinnable'}<p class="spoken" role="alert">This game can no longer be won.</p>{/if}
</div>

<style>
  .heading {
    display: flex;
    grid-area: heading;
    align-items: center;
    height: 44px;
    padding-right: 12px;
    line-height: 1.2;
    white-space: nowrap;
    contain: strict;
  }
  a {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 100%;
    color: inherit;
    outline-offset: -4px;
  }
  .name {
    flex: 1;
    min-width: 0;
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
