<!-- @component Refusals and hints. They lie over the page's heading, so they never cover a card or shift the table. -->
<script lang="ts">
  import type { Advice } from './advice.svelte.js';
  import type Details from './HintDetails.svelte';
  import type { PlayState } from './play-state.svelte.js';

  let { play, advice }: { play: PlayState; advice: Advice } = $props();

  const BRIEF_MILLISECONDS: number = 5000;

  const hint = $derived(play.message?.hint);

  // It is no part of starting a game, so it is fetched while the first hint is worked out.
  let HintDetails: typeof Details | undefined = $state.raw();
  $effect(() => {
    if (!advice.thinking) return;
    // If it cannot be had, the hint is still of use.
    import('./HintDetails.svelte').then(
      (module) => (HintDetails = module.default),
      () => undefined,
    );
  });

  $effect(() => {
    if (!play.message?.brief) return undefined;
    const timer = setTimeout(() => (play.message = undefined), BRIEF_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

{#if advice.step}
  <button class="veil" tabindex="-1" aria-label="Back to the game" onclick={() => (advice.step = undefined)}></button>
{/if}
<div class={['messages', { late: advice.thinking }]}>
  <div role="alert">
    {#if advice.thinking}
      <div class="toast spread"><p>Thinking…</p></div>
    {:else if play.message}
      <!-- A new element, so that the same refusal is spoken again. -->
      {#key play.message}
        <div class="toast spread">
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (Escape does the same) -->
          <p onclick={() => (play.message = undefined)}>{play.message.text}</p>
          {#if play.message.action}
            <button class="button primary" onclick={play.message.action.run}>{play.message.action.label}</button>
          {/if}
        </div>
      {/key}
    {/if}
  </div>
  {#key hint}{#if hint && HintDetails}<HintDetails {hint} {play} {advice} />{/if}{/key}
</div>

<style>
  /* It is placed on the page's grid, beside the link home. */
  .messages {
    position: absolute;
    inset: 0 0 auto 36px;
    display: flex;
    grid-area: heading;
    color: #f3dfab;
    font-size: clamp(0.8rem, 1.6cqw, 1rem);
    line-height: 1.1;
  }
  .messages:has(.toast) {
    min-height: 100%;
    padding: 0 4px;
    border-radius: 0 0 8px 8px;
    background: var(--rail);
    pointer-events: auto;
  }
  [role='alert'] {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .messages:has(:global(.open)) [role='alert'] {
    display: none;
  }
  .toast {
    gap: 0 0.5em;
  }
  p {
    flex: 1 1 7em;
  }
  /* In large type, a long message would reach the cards. */
  @container game-screen (height < 30rem) and (orientation: portrait) {
    p {
      max-height: 24cqh;
      overflow-y: auto;
    }
  }
  .messages :global(.button) {
    min-width: 36px;
    min-height: 40px;
    padding: 0 0.55em;
    font-size: inherit;
  }
  .toast .button {
    background: #ecd08a;
    color: #221a05;
  }
  /* It frames the table while that shows a plan, and takes the tap that would have moved a card there. */
  .veil {
    position: absolute;
    inset: 0;
    grid-area: table;
    border: 2px dashed #5fe0ff99;
    background: #5fe0ff0d;
    pointer-events: auto;
  }
</style>
