<!-- @component Refusals and hints. Taps pass through it to the cards, except on its buttons. -->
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

<div class="messages">
  <div role="alert">
    {#if advice.thinking}
      <div class="toast thinking"><p>Thinking…</p></div>
    {:else if play.message}
      <!-- A new element, so that the same refusal is spoken again. -->
      {#key play.message}
        <div class="toast">
          <p>{play.message.text}</p>
          {#if play.message.action}
            <button class="button" onclick={play.message.action.run}>{play.message.action.label}</button>
          {/if}
        </div>
      {/key}
    {/if}
  </div>
  {#key hint}{#if hint && HintDetails}<HintDetails {hint} {play} {advice} />{/if}{/key}
</div>

<style>
  .messages {
    --toast: rgb(9 24 19 / 0.94);
    --toast-line: rgb(255 255 255 / 0.14);
    max-width: min(36rem, 100%);
  }
  .messages:has(:global(.hint-details)) {
    width: 36rem;
  }
  .messages:has(:global(.hint-details)) .toast {
    border-bottom: 0;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }
  .toast {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    justify-content: end;
    align-items: center;
    padding: 8px 14px;
    border: 1px solid var(--toast-line);
    border-radius: 12px;
    background: var(--toast);
    font-size: 0.9rem;
    line-height: 1.35;
  }
  p {
    flex: 1 1 min(9em, 100%);
  }
  /* In large type, a long reason would cover the cards that it is about. */
  @container game-screen (height < 30rem) and (orientation: portrait) {
    p {
      max-height: 24cqh;
      overflow-y: auto;
      pointer-events: auto;
    }
  }
  .button {
    min-height: 40px;
    margin: -2px -8px -2px 0;
    padding: 0 0.8em;
    border: 0;
    border-radius: 8px;
    background: #ecd08a;
    color: #221a05;
    font-size: 0.875rem;
    pointer-events: auto;
  }
  /* On a phone on its side the columns reach the bottom edge, so the words cover the heading instead.
   * They are placed on the page's grid, which keeps them off the controls. */
  @media (height < 500px) and (width >= 640px) and (orientation: landscape) {
    .toast {
      position: absolute;
      inset: 0 0 auto 40px;
      grid-area: heading;
      min-height: 100%;
      padding: 1px 10px 1px 6px;
      border: 0;
      border-radius: 0 0 8px 8px;
      background: var(--rail);
      font-size: 0.8rem;
      line-height: 1.1;
    }
    .toast p {
      flex-basis: 7em;
      color: #f3dfab;
    }
    .toast .button {
      min-height: 34px;
    }
  }
  .thinking {
    animation: wait 250ms step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
