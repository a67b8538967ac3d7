<!-- @component Refusals and hints. Taps pass through it to the cards, except on its button. -->
<script lang="ts">
  import type { PlayState } from './play-state.svelte.js';

  let { play, thinking }: { play: PlayState; thinking: boolean } = $props();

  const BRIEF_MILLISECONDS: number = 5000;

  $effect(() => {
    if (!play.message?.brief) return undefined;
    const timer = setTimeout(() => (play.message = undefined), BRIEF_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<div role="alert">
  {#if thinking}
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

<style>
  .toast {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    justify-content: end;
    align-items: center;
    max-width: 36rem;
    padding: 8px 14px;
    border: 1px solid rgb(255 255 255 / 0.14);
    border-radius: 12px;
    background: rgb(9 24 19 / 0.94);
    font-size: 0.9rem;
    line-height: 1.35;
  }
  p {
    flex: 1 1 min(9em, 100%);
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
      max-width: none;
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
