<!-- @component One card on the table. Its box is the part of it that shows, and so can be touched. -->
<script lang="ts">
  import { cardName } from '@patience/rules';
  import { onMount } from 'svelte';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import type { Point } from './layout.js';
  import type { CardLook } from './looks.js';
  import { cardCaption } from './narration.js';
  import Ring from './Ring.svelte';

  interface Props {
    look: CardLook;
    /** How far it is dragged from its place. */
    offset: Point | undefined;
    animate: boolean;
  }

  let { look, offset, animate }: Props = $props();

  const shown = $derived(look.card ?? look.peek);
  const label = $derived(look.card ? cardCaption(look.card, look.depth) : shown && `${cardName(shown)}, face down`);

  let element: HTMLElement;
  // svelte-ignore state_referenced_locally
  const entrance = animate ? look.entrance : undefined;
  /** A card that turns narrows to its edge and widens again. Its face is drawn only for the second half. */
  let turning: 'away' | 'round' | undefined = $state(entrance?.turns ? 'away' : undefined);

  if (entrance) {
    const start = { transform: `translate(${entrance.from.x}px,${entrance.from.y}px)`, offset: 0 };
    const timing = { duration: 260, delay: entrance.delay, easing: 'ease-out', fill: 'backwards' } as const;
    onMount(() => void element.animate([start], timing));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it has one only as a button) -->
<div
  bind:this={element}
  id={look.id}
  class={[
    'card',
    {
      buried: look.showing === 0,
      sunk: look.sunk,
      covered: look.covered,
      held: look.held,
      bottom: look.level === 0,
      dragged: offset,
      turning,
    },
  ]}
  role={look.playable ? 'button' : label && 'img'}
  tabindex={look.playable ? (look.tabStop ? 0 : -1) : undefined}
  aria-label={label}
  aria-hidden={look.showing === 0 || !label || undefined}
  data-card={look.card}
  data-in={look.pile}
  style:transform="translate({look.x + (offset?.x ?? 0)}px,{look.y + (offset?.y ?? 0)}px)"
  style:z-index={look.layer}
  style:height={look.showing === 0 ? undefined : `${look.showing}px`}
>
  <span
    class={['sides', { peek: look.peek }]}
    onanimationiteration={() => (turning = 'round')}
    onanimationend={() => (turning = undefined)}
  >
    {#if shown && turning !== 'away'}
      <CardFace card={shown} compact={look.compact} fourColour={look.fourColour} index={look.index} />
    {:else}<CardBack />{/if}
    {#if look.mark}<Ring mark={look.mark} reach={look.reach} />{/if}
  </span>
</div>

<style>
  .card {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--card-width);
    height: var(--card-height);
    contain: size layout style;
    pointer-events: none;
    transition: transform 0s cubic-bezier(0.2, 0.7, 0.3, 1);
  }
  :global(.moving) > .card {
    transition-duration: 220ms;
    will-change: transform;
  }
  [data-card]:not(.buried) {
    pointer-events: auto;
  }
  [role='button'] {
    cursor: pointer;
    touch-action: none;
  }
  :global(.moving) > .card.dragged {
    transition: none;
  }
  /*
   * A covered card's strip is cleaner without the tips of its pips, and the table far cheaper to paint; deep in a
   * squared pile, the whole card goes. Each waits for the card above to land, which in a deal takes longer.
   */
  .sunk .sides,
  .covered :global(.body) {
    visibility: var(--covered);
  }
  :global(.moving) > .card.sunk {
    will-change: auto;
  }
  .sunk[data-in='stock']:not(.turning) {
    display: none;
  }
  :global(.moving) > .sunk .sides {
    transition: visibility 0s 220ms;
  }
  :global(.moving) > .covered :global(.body) {
    transition: visibility 0s 770ms;

    @starting-style {
      visibility: visible;
    }
  }
  :global(.moving) > .covered :global(.compact .body) {
    transition-delay: 220ms;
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
  .turning .sides {
    animation: turn 125ms ease-in 2 alternate;
  }
  @keyframes turn {
    to {
      transform: scale(0, 1.06);
    }
  }
</style>
