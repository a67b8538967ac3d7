<!-- @component Beside a hint: buttons for its plan and its odds, which then take its place. Mount it for each hint. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise, stepsOf, unseenIn, type Hint, type MoveOdds } from '@patience/session';
  import { hasOdds } from '@patience/solver';
  import { untrack } from 'svelte';
  import type { Advice } from './advice.svelte.js';
  import OddsList from './OddsList.svelte';
  import type { PlayState } from './play-state.svelte.js';

  let { hint, play, advice }: { hint: Hint; play: PlayState; advice: Advice } = $props();

  const { rules, game, position } = untrack(() => play);
  const withOdds = hasOdds(rules) && unseenIn(position).length > 0;

  const steps = $derived(stepsOf(game, play.message?.plan ?? []));
  const at = $derived(advice.step ? steps.indexOf(advice.step) : -1);

  /** The odds are worked out when they are first opened, and kept when they are closed. */
  let odds: 'open' | 'closed' | undefined = $state();

  /** Before the first step and after the last, the table shows the game. */
  const goTo = (index: number): void => void (advice.step = odds === 'open' ? undefined : steps[index]);

  function choose(option: MoveOdds): void {
    odds = 'closed';
    play.message = advice.suggestion(hint, option.move, option.move === hint.move ? hint : option);
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
    if (key.toLowerCase() !== 'p' || ctrlKey || metaKey || altKey || (target as Element).closest('dialog')) return;
    if (steps.length > 1) goTo(at + 1);
  }
</script>

<svelte:window {onkeydown} />

<div class={['details', { open: at >= 0 || odds === 'open' }]}>
  {#if odds}
    <div class="grow" hidden={odds === 'closed'}>
      <OddsList session={play.session} chosen={play.message?.move} onchoose={choose} />
    </div>
  {/if}
  <p class={{ grow: advice.step }} aria-live="polite">
    {#if advice.step}
      <small>Plan, step {at + 1} of {steps.length}</small><br />
      {capitalise(advice.step.text)}
    {/if}
  </p>
  {#if advice.step}
    <button class="button quiet" aria-label="Previous step" onclick={() => goTo(at - 1)}><Icon name="back" /></button>
  {/if}
  {#if steps.length > 1 && odds !== 'open'}
    <button class="button quiet" aria-keyshortcuts="P" onclick={() => goTo(at + 1)}>
      {at < 0 ? 'Plan' : at < steps.length - 1 ? 'Next' : 'Done'}
    </button>
  {/if}
  {#if withOdds && at < 0}
    <button
      class="button quiet"
      aria-label="Chances"
      title="Chances"
      aria-expanded={odds === 'open'}
      onclick={() => (odds = odds === 'open' ? 'closed' : 'open')}
    >
      {#if odds === 'open'}<Icon name="close" />{:else}%{/if}
    </button>
  {/if}
</div>

<style>
  .details {
    display: flex;
    flex: none;
    align-items: center;
  }
  .open {
    flex: 1;
    min-width: 0;
  }
  .grow {
    flex-basis: 0;
  }
</style>
