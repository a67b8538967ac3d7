<script lang="ts">
  import { resolve } from '$app/paths';
  import { describeHouseRules } from '$lib/deals/house-rules.js';
  import { isCustom } from '$lib/games/game-key.js';
  import { settings } from '$lib/settings.svelte.js';
  import { timePlayed, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise, clockTime, dealName, signed } from '$lib/words.js';
  import { scoresOf } from '@patience/engine';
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

  /** House rules of this many characters, such as Spider's suits, fit beside the title and cost the cards no height. */
  const SHORT_RULES: number = 10;

  const rules = $derived(capitalise(describeHouseRules(summary.houseRules)));
  const canPause = $derived(play.status === 'playing' && !play.pause.on);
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
    <div class="title">
      <h1>{summary.title}</h1>
      {#if rules && rules.length <= SHORT_RULES}<p>{rules}</p>{/if}
    </div>
    <p>{facts.join(' · ')}</p>
  </div>
  <dl>
    {#if settings.current.light && play.status === 'playing'}
      <div>
        <dt>Winnable</dt>
        <dd class="light" data-verdict={verdict}>{verdict ? LIGHTS[verdict] : '…'}</dd>
      </div>
    {/if}
    {#if play.scoring}
      <div>
        <dt>Score</dt>
        <dd>{signed(scoresOf(play.game)[play.scoring.name])}</dd>
      </div>
    {/if}
    <div>
      <dt>Moves</dt>
      <dd>{play.game.point.depth}</dd>
    </div>
  </dl>
  <div class="clock">
    {#if settings.current.timer}
      <span role="timer" aria-label="Time">{clockTime(summary.win?.milliseconds ?? timePlayed(summary))}</span>
    {:else if canPause}
      <Icon name="pause" />
    {/if}
    {#if canPause}
      <button aria-keyshortcuts="B" title="Pause (B)" onclick={() => (play.pause.on = true)}>Pause</button>
    {:else if settings.current.timer}
      <small aria-hidden="true">Time</small>
    {/if}
  </div>
  {#if rules.length > SHORT_RULES}<p class="rules">{rules}</p>{/if}
  {#if verdict === 'unwinnable'}<p class="spoken" role="alert">This game can no longer be won.</p>{/if}
</div>

<style>
  .heading {
    display: grid;
    grid-template: minmax(44px, auto) / auto minmax(0, 1fr) auto auto;
    padding-right: 4px;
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
  .title {
    display: flex;
    gap: 6px;
    align-items: baseline;
  }
  dl {
    display: flex;
    gap: 8px;
    margin: 0 0 0 6px;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    gap: 2px;
    min-width: 2.1rem;
    text-align: center;
  }
  /* The whole of the clock is the button that pauses it. */
  .clock {
    position: relative;
    display: grid;
    gap: 2px;
    place-content: center;
    place-items: center;
    min-width: 3.4rem;
    height: 100%;
  }
  button {
    position: absolute;
    inset: 0;
    padding: 1.25rem 0 0;
    border: 0;
    border-radius: 10px;
    background: none;
    font-size: 0.72rem;
    text-decoration: underline;
    outline-offset: -4px;
    cursor: pointer;
  }
  .clock:has(button) > :global(:first-child) {
    margin-bottom: calc(0.864rem + 2px);
  }
  dd,
  span {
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
