<script lang="ts">
  import { resolve } from '$app/paths';
  import { isCustom } from '$lib/games/game-key.js';
  import { settings } from '$lib/settings.svelte.js';
  import { timePlayed, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise, clockTime, dealName, describeHouseRules, signed } from '$lib/words.js';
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
  <a class="button icon" href={resolve('/')} aria-label="Home" title="Home"><Icon name="back" /></a>
  <div class="grow">
    <div class="row">
      <h1>{summary.title}</h1>
      {#if rules && rules.length <= SHORT_RULES}<small>{rules}</small>{/if}
    </div>
    <small>{facts.join(' · ')}</small>
  </div>
  <dl class="figures">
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
    {#if settings.current.timer}
      <div>
        <dt>Time</dt>
        <dd>
          <span role="timer" aria-label="Time">{clockTime(summary.win?.milliseconds ?? timePlayed(summary))}</span>
        </dd>
      </div>
    {/if}
  </dl>
  {#if rules.length > SHORT_RULES}<small class="rules">{rules}</small>{/if}
  {#if verdict === 'unwinnable'}<p class="spoken" role="alert">This game can no longer be won.</p>{/if}
</div>

<style>
  .heading {
    padding-right: 10px;
    contain: inline-size layout paint;
  }
  /* On a line of their own, since there is no room for them beside a deal's name on a phone. */
  .rules {
    flex-basis: 100%;
    margin: -4px 0 4px 40px;
    white-space: normal;
  }
  dl {
    --figure-size: 0.9375rem;
    margin-left: 6px;
    white-space: nowrap;
  }
  .light::before {
    content: '● ';
    color: var(--faint);
  }
  [data-verdict='winnable']::before {
    color: #6fe3a1;
  }
  [data-verdict='unwinnable']::before {
    color: #ff8577;
  }
</style>
