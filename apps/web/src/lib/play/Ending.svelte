<!-- @component How a game ended, and what to do next. It is not modal: undo and the table go on working. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath } from '$lib/addresses.js';
  import { nextDealPath } from '$lib/deals/house-rules.js';
  import { isInPlay } from '$lib/history/attempts.js';
  import { isUnaided, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { clockTime, counted } from '$lib/words.js';
  import type { AnyRules } from '@patience/rules';
  import { untrack } from 'svelte';
  import type { Advice } from './advice.svelte.js';
  import type { PlayState } from './play-state.svelte.js';

  interface Props {
    ending: 'won' | 'lost' | 'dead-end' | 'resigned';
    usual: AnyRules;
    summary: Summary;
    play: PlayState;
    advice: Advice;
    onshare: () => void;
  }

  let { ending, usual, summary, play, advice, onshare }: Props = $props();

  let hidden = $state(false);
  /** While a win's cards fly round the table, only its title shows. Any tap or key brings the rest. */
  let watching = $state(untrack(() => ending) === 'won');
  const stopWatching = (): void => void (watching = false);
  void Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(stopWatching);

  const atStake = $derived(isInPlay(summary));
  const nextDeal = $derived(nextDealPath(usual, play.rules));
  const cards = $derived(summary.daily ? { daily: summary.daily } : { deal: summary.deal });
  /** The first win is the one on record, whatever was undone and played again since. */
  const { moves, milliseconds, assisted } = $derived(summary.win ?? summary);
  const score = $derived(`${counted(moves, 'move')} in ${clockTime(milliseconds)}${assisted ? ', assisted' : ''}.`);

  const [title, detail] = $derived(
    {
      won: ['You won', moves === summary.moves ? score : `Your first win stands: ${score}`],
      lost: ['No moves left', 'Go back and try another way, or see where it was lost.'],
      'dead-end': ['Dead end', 'None of the moves that are left can lead to a win.'],
      resigned: ['You resigned', 'See whether it could have been won.'],
    }[ending],
  );
</script>

<svelte:window onpointerup={stopWatching} onkeydowncapture={stopWatching} />

{#if hidden}
  <button class="button floating" onclick={() => (hidden = false)}>{title}: what now?</button>
{:else}
  <section class={['panel stack floating', ending, { watching }]} aria-label="Result">
    <h2>{title}</h2>
    <p class="muted">{detail}</p>
    {#if ending === 'won'}
      <div class="stack facts">
        {#await import('./WinFigures.svelte') then { default: WinFigures }}
          <WinFigures {play} />
        {:catch}
          <!-- The win stands without them. -->
        {/await}
      </div>
    {/if}
    {#if isUnaided(summary)}
      <p class="muted">{play.can('undo') ? 'Going back or a review' : 'A review'} marks this game as assisted.</p>
    {/if}
    {#if atStake}<p class="muted">The next deal gives this game up, and it counts as a loss.</p>{/if}
    <div class="buttons">
      {#if ending === 'won'}
        <a class="button" href={resolve(`/replay/?game=${summary.id}`)}><Icon name="replay" /> Replay</a>
        <button class="button" onclick={onshare}><Icon name="share" /> Share</button>
      {:else}
        {#if play.can('undo')}
          <button class="button" onclick={() => advice.goBack()}><Icon name="undo" /> Back to last winnable</button>
        {:else if ending === 'resigned' && summary.deal}
          {const again = $derived(playPath(summary.game, { ...cards, rules: summary.houseRules, new: 1 }))}
          <a class="button" href={resolve(again)}><Icon name="restart" /> Same deal again</a>
        {/if}
        <a class="button" href={resolve(`/replay/?game=${summary.id}&review`)}><Icon name="review" /> Review</a>
      {/if}
      <a class="button primary" href={resolve(nextDeal)} onclick={() => atStake && play.saver.giveUp()}> Next deal </a>
    </div>
    {#if ending !== 'won'}
      <IconButton icon="close" label="Hide and look at the table" corner onclick={() => (hidden = true)} />
    {/if}
  </section>
{/if}

<style>
  .stack {
    gap: 6px;
  }
  section {
    width: min(31rem, 100vw - 20px);
  }
  .won {
    width: 16.5rem;
    text-align: center;
  }
  /* It has its height from the start, so that the buttons do not move when par arrives. */
  .facts {
    min-height: 6rem;
  }
  .won h2 {
    color: var(--gold);
    font-size: 2rem;
  }
  .won.watching {
    width: auto;
    padding-block: 4px;
  }
  .watching > :not(h2) {
    display: none;
  }
  @media (height < 500px) and (width >= 500px) {
    .won {
      width: 28rem;
      padding-top: 4px;
    }
    .facts {
      min-height: 5rem;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    section {
      animation: rise 300ms ease-out;
    }
  }
</style>
