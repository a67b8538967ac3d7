<!-- @component One card on the table. Its box is the part of it that shows, and so can be touched. -->
<script lang="ts">
  import { cardName } from '@patience/rules';
  import { onMount } from 'svelte';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import type { CardLook } from './looks.js';
  import { cardCaption } from './narration.js';
  import Ring from './Ring.svelte';

  let { look, animate }: { look: CardLook; animate: boolean } = $props();

  const { card, playable, held, dragged, covered, compact, fourColour, index, mark } = $derived(look);
  const shown = $derived(look.card ?? look.peek);
  const buried = $derived(look.showing === 0);
  const label = $derived(card ? cardCaption(card, look.depth) : shown && `${cardName(shown)}, face down`);

  let element: HTMLElement | undefined = $state();
  // svelte-ignore state_referenced_locally
  const entrance = animate ? look.entrance : undefined;
  let turning = $state(entrance?.turns ?? false);

  onMount(() => {
    if (!entrance) return;
    const start = { transform: `translate(${entrance.from.x}px,${entrance.from.y}px)`, offset: 0 };
    element?.animate([start], { duration: 260, delay: entrance.delay, easing: 'ease-out', fill: 'backwards' });
  });
</script>

<svelte:element
  this={playable ? 'button' : 'div'}
  bind:this={element}
  id={look.id}
  class={['card', { buried, held, covered, dragged, bottom: look.level === 0 }]}
  type={playable ? 'button' : undefined}
  tabindex={playable ? (look.tabStop ? 0 : -1) : undefined}
  role={label && !playable ? 'img' : undefined}
  aria-label={label}
  aria-hidden={buried || !label || undefined}
  data-card={card}
  data-in={look.pile}
  style:transform="translate({look.x}px,{look.y}px)"
  style:z-index={look.layer}
  style:height={buried ? undefined : `${look.showing}px`}
>
  <span class={['sides', { turning, peek: shown && !card }]} onanimationend={() => (turning = false)}>
    {#if shown}<CardFace card={shown} {compact} {fourColour} {index} />{:else}<CardBack />{/if}
    {#if turning && card}<span class="reverse"><CardBack /></span>{/if}
    {#if mark}<Ring {mark} reach={look.reach} />{/if}
  </span>
</svelte:element>

<style>
  .card {
    all: unset;
    position: absolute;
    top: 0;
    left: 0;
    width: var(--card-width);
    height: var(--card-height);
    contain: size layout style;
    pointer-events: none;
    transition: transform var(--glide) cubic-bezier(0.2, 0.7, 0.3, 1);
    will-change: var(--lift);
  }
  [data-card]:not(.buried) {
    pointer-events: auto;
  }
  button.card {
    cursor: pointer;
    touch-action: none;
  }
  .card.dragged {
    transition: none;
  }
  /*
   * A covered card's strip is cleaner without the tips of its pips, and the table far cheaper to paint.
   * They go once the card above has landed, which in a deal takes longer.
   */
  .covered :global(.body) {
    visibility: var(--covered);
    transition: visibility 0s calc(var(--glide) * 3.5);

    @starting-style {
      visibility: visible;
    }
  }
  .covered :global(.compact .body) {
    transition-delay: var(--glide);
  }
  .sides {
    position: absolute;
    inset: 0 0 auto;
    contain: size layout style;
    height: var(--card-height);
    border-radius: var(--card-radius);
    box-shadow: 0 0 calc(var(--card-width) * 0.04) #0006;
    pointer-events: none;
  }
  /* Shadows would add up to black under a squared pile, so only its ends cast one. */
  .buried:not(.bottom) .sides {
    box-shadow: none;
  }
  .held .sides {
    box-shadow:
      0 0 0 2px var(--patience-target, #ffd54a),
      0 4px calc(var(--card-width) * 0.16) #0009;
    translate: 0 -3px;
  }
  .card:focus-visible {
    outline: 3px solid var(--patience-focus, #1463e0);
    outline-offset: -1px;
    border-radius: var(--card-radius);
    box-shadow: 0 0 0 5px #fff;
  }
  .peek::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: repeating-linear-gradient(135deg, #8e243340 0 4px, #8e243326 0 8px);
    content: '';
  }
  .turning {
    animation: turn 260ms ease-out;
  }
  .reverse {
    position: absolute;
    inset: 0;
    opacity: 0;
    animation: reverse 260ms;
  }
  @keyframes turn {
    0% {
      animation-timing-function: ease-in;
    }
    40% {
      transform: scale(0, 1.06);
    }
  }
  @keyframes reverse {
    0%,
    40% {
      opacity: 1;
    }
    40.1% {
      opacity: 0;
    }
  }
</style>
