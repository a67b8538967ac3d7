<!-- @component One card on the table. Its box is the part of it that shows, and so can be touched. -->
<script lang="ts">
  import { cardName } from '@patience/rules';
  import { onMount } from 'svelte';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import type { Point } from './layout.js';
  import type { CardState } from './render-state.js';
  import { cardCaption } from './labels.js';
  import Ring from './Ring.svelte';

  interface Props {
    item: CardState;
    /** How far it is dragged from its place. */
    offset: Point | undefined;
    animate: boolean;
  }

  let { item, offset, animate }: Props = $props();

  const shown = $derived(item.card ?? item.revealed);
  const label = $derived(
    item.card ? cardCaption(item.card, item.depth, item.pinned) : shown && `${cardName(shown)}, face down`,
  );

  let element: HTMLElement;
  // svelte-ignore state_referenced_locally
  const entrance = animate ? item.entrance : undefined;
  /** A card that turns narrows to its edge and widens again. Its face is drawn only for the second half. */
  let turning: 'away' | 'round' | undefined = $state(entrance?.turns ? 'away' : undefined);

  /** The cards of a row are drawn only as each sets off, so that no frame has to start them all. */
  let waiting = $state(Boolean(entrance?.turns && entrance.delay));

  if (entrance) {
    const start = { transform: `translate(${entrance.from.x}px,${entrance.from.y}px)`, offset: 0 };
    const setOff = (delay: number): void => {
      waiting = false;
      element.animate([start], { duration: 260, delay, easing: 'ease-out', fill: 'backwards' });
    };
    onMount(() => {
      if (!waiting) return setOff(entrance.delay);
      const timer = setTimeout(setOff, entrance.delay, 0);
      return () => clearTimeout(timer);
    });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it has one only as a button) -->
<div
  bind:this={element}
  id={item.id}
  class={[
    'card',
    {
      buried: item.showing === 0,
      unpainted: item.unpainted,
      covered: item.covered,
      held: item.held,
      dimmed: item.dimmed,
      bottom: item.level === 0,
      dragged: offset,
      turning,
    },
  ]}
  role={item.playable ? 'button' : label && 'img'}
  tabindex={item.playable ? (item.tabStop ? 0 : -1) : undefined}
  aria-label={label}
  aria-hidden={item.showing === 0 || !label || undefined}
  data-card={item.card}
  data-in={item.pile}
  style:transform="translate({item.x + (offset?.x ?? 0)}px,{item.y + (offset?.y ?? 0)}px)"
  style:--glide={item.glide && `${item.glide}ms`}
  style:z-index={item.layer}
  style:width={item.showingWidth && `${item.showingWidth}px`}
  style:height={item.showing === 0 ? undefined : `${item.showing}px`}
>
  {#if !waiting}
    <span
      class={['sides', { revealed: item.revealed }]}
      onanimationiteration={() => (turning = 'round')}
      onanimationend={() => (turning = undefined)}
    >
      {#if shown && turning !== 'away'}
        <CardFace
          card={shown}
          compact={item.compact}
          fourColour={item.fourColour}
          index={item.index}
          narrow={item.covered && !!item.showingWidth}
        />
      {:else}<CardBack />{/if}
      {#if item.mark}<Ring mark={item.mark} reach={item.reach} />{/if}
    </span>
  {/if}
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
    transition-duration: var(--glide, 220ms);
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
  .unpainted .sides,
  .covered :global(.body) {
    visibility: var(--covered);
  }
  :global(.moving) > .card.unpainted {
    will-change: auto;
  }
  .unpainted[data-in='stock']:not(.turning) {
    display: none;
  }
  :global(.moving) > .unpainted .sides {
    transition: visibility 0s var(--glide, 220ms);
  }
  :global(.moving) > .covered :global(.body) {
    transition: visibility 0s 770ms;

    @starting-style {
      visibility: visible;
    }
  }
  :global(.moving) > .covered :global(:is(.compact, .narrow) .body) {
    transition-delay: var(--glide, 220ms);
  }
  .sides {
    position: absolute;
    contain: size layout style;
    width: var(--card-width);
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
  .revealed::after,
  .dimmed .sides::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: repeating-linear-gradient(135deg, #8e243340 0 4px, #8e243326 0 8px);
    content: '';
  }
  .dimmed .sides::after {
    background: #0b1f1738;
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
