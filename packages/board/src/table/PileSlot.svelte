<!-- @component The place of a pile on the felt. For a screen reader it gathers the pile's cards. -->
<script lang="ts">
  import { SUIT_SHAPES } from '../art/glyphs.js';
  import { slotOf, type Layout } from './layout.js';
  import { pileLabel } from './narration.js';
  import type { Pile } from './piles.js';
  import Ring, { type Mark } from './Ring.svelte';

  interface Props {
    pile: Pile;
    id: string;
    /** The ids of its cards' elements, which lie elsewhere so that they can glide from pile to pile. */
    owns: string;
    layout: Layout;
    playable: boolean;
    tabStop: boolean;
    mark: Mark | undefined;
  }

  let { pile, id, owns, layout, playable, tabStop, mark }: Props = $props();

  const slot = $derived(slotOf(layout, pile.id));
  const label = $derived(pileLabel(pile));
</script>

<div
  class="slot"
  role="group"
  aria-label={label}
  aria-owns={owns || undefined}
  data-pile={pile.id}
  style:left="{slot.x}px"
  style:top="{slot.y}px"
>
  {#if pile.suit}
    <svg viewBox="-100 -140 200 280" aria-hidden="true"><path d={SUIT_SHAPES[pile.suit]} /></svg>
  {:else if pile.kind === 'column'}
    <span class="number" aria-hidden="true" data-number={pile.id}></span>
  {:else if pile.faceDown > 0 && pile.kind === 'stock'}
    <span class="count" aria-hidden="true">{pile.faceDown}</span>
  {/if}
  {#if playable && pile.cards.length === 0}
    <button
      {id}
      type="button"
      tabindex={tabStop ? 0 : -1}
      aria-label={pile.kind === 'stock' && pile.faceDown > 0 ? `Draw from the ${label}` : label}
    ></button>
  {/if}
  {#if mark}<Ring {mark} />{/if}
</div>

<style>
  .slot {
    position: absolute;
    width: var(--card-width);
    height: var(--card-height);
    border-radius: var(--card-radius);
    background: #0000001f;
    box-shadow: inset 0 0 0 1.5px #ffffff30;
  }
  svg {
    display: block;
    fill: #ffffff38;
  }
  button {
    all: unset;
    position: absolute;
    inset: 0;
    border-radius: inherit;
    cursor: pointer;
  }
  button:focus-visible {
    outline: 3px solid var(--patience-focus, #1463e0);
    box-shadow: 0 0 0 6px #fff;
  }
  .count {
    position: absolute;
    right: 7%;
    bottom: 5%;
    z-index: 2000000000;
    min-width: 1.1em;
    padding: 0.25em 0.35em;
    border-radius: 1em;
    background: #17211d;
    color: #fff;
    font:
      600 clamp(11px, var(--card-width) * 0.13, 17px) / 1.1 system-ui,
      sans-serif;
    text-align: center;
    pointer-events: none;
  }
  /* Moves, hints and refusals all speak of columns by number. */
  .number::before {
    position: absolute;
    inset: auto 0 100%;
    color: #fffb;
    font: 500 clamp(10px, var(--card-width) * 0.1, 13px) / 1.35 system-ui, sans-serif;
    text-align: center;
    content: attr(data-number);
  }
</style>
