<!-- @component Under a hint: the odds of the moves worth a thought, and the plan to step through. Mount it for each hint. -->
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

  /** Before the first step and after the last, the table shows the game. */
  const goTo = (index: number): void => void (advice.step = steps[index]);

  function choose(option: MoveOdds): void {
    play.message = advice.suggestion(hint, option.move, option.move === hint.move ? hint : option);
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
    if (key.toLowerCase() !== 'p' || ctrlKey || metaKey || altKey || (target as Element).closest('dialog')) return;
    if (steps.length > 1) goTo(at + 1);
  }
</script>

<svelte:window {onkeydown} />

{#if withOdds || steps.length > 1}
  {#if advice.step}
    <button class="veil" tabindex="-1" aria-label="Back to the game" onclick={() => goTo(-1)}></button>
  {/if}
  <div class="hint-details">
    {#if withOdds}
      <div class="odds" hidden={at >= 0}>
        <OddsList session={play.session} chosen={play.message?.move} onchoose={choose} />
      </div>
    {/if}
    {#if advice.step}
      <button class="button quiet" aria-label="Previous step" onclick={() => goTo(at - 1)}><Icon name="back" /></button>
    {/if}
    <p class={{ spoken: withOdds && at < 0 }} aria-live="polite">
      {#if advice.step}
        <small>Plan, step {at + 1} of {steps.length}</small>
        {capitalise(advice.step.text)}
      {:else if !withOdds}
        <small>The plan has {steps.length} steps</small>
      {/if}
    </p>
    {#if steps.length > 1}
      <button class="button quiet next" aria-keyshortcuts="P" onclick={() => goTo(at + 1)}>
        {at < 0 ? 'Plan' : at < steps.length - 1 ? 'Next' : 'Done'}
      </button>
    {/if}
    <button class="button quiet" aria-label="Put the hint away" onclick={() => (play.message = undefined)}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  .hint-details {
    position: relative;
    display: flex;
    gap: 2px;
    align-items: center;
    min-height: 50px;
    padding: 0 2px 0 14px;
    border: 1px solid var(--toast-line);
    border-radius: 0 0 12px 12px;
    background: var(--toast);
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .odds,
  p {
    flex: 1;
    min-width: 0;
  }
  small {
    display: block;
    color: var(--on-rail-muted);
    font-size: 0.75rem;
  }
  .button {
    flex: none;
    min-height: 40px;
    padding: 0 7px;
    color: var(--on-rail-muted);
    font-size: 0.875rem;
    outline-offset: -2px;
    pointer-events: auto;
  }
  [aria-label='Previous step'] {
    margin-left: -12px;
  }
  .button.next {
    min-width: 3.6em;
    border-color: var(--toast-line);
    color: #f3dfab;
  }
  /* It frames the table while that shows a plan, and takes the tap that would have moved a card there. */
  .veil {
    position: absolute;
    z-index: -1;
    inset: 0;
    grid-area: table;
    border: 2px dashed #5fe0ff99;
    background: #5fe0ff0d;
    pointer-events: auto;
  }
  @media (height < 500px) and (width >= 640px) and (orientation: landscape) {
    .hint-details {
      min-height: 44px;
      border-radius: 12px;
    }
  }
</style>
