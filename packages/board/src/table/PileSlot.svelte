<!-- @component The place of a pile on the felt. For a screen reader it gathers the pile's cards. -->
<script lang="ts">
  import { SUIT_SHAPES } from '../art/glyphs.js';
  import type { SlotState } from './render-state.js';
  import Ring from './Ring.svelte';

  let { item }: { item: SlotState } = $props();

  const { key, label, suit, mark } = $derived(item);
  const toDraw = $derived(item.kind === 'stock' ? item.faceDown : 0);
</script>

<div
  class="slot"
  role="group"
  aria-label={label}
  aria-owns={item.owns || undefined}
  data-pile={key}
  style:left="{item.x}px"
  style:top="{item.y}px"
>
  {#if suit}
    <svg viewBox="-100 -140 200 280" aria-hidden="true"><path d={SUIT_SHAPES[suit]} /></svg>
  {:else}
    <span class="caption" aria-hidden="true" data-caption={key}></span>
  {/if}
  {#if toDraw > 0}<span class="count" aria-hidden="true">{toDraw}</span>{/if}
  {#if item.playable}
    <button
      id={item.id}
      type="button"
      tabindex={item.tabStop ? 0 : -1}
      aria-label={toDraw > 0 ? `Draw from the ${label}` : label}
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
  /* Moves, hints and refusals all speak of piles by these names. */
  .caption::before {
    position: absolute;
    inset: auto 0 100%;
    color: #fffb;
    font:
      500 clamp(min(10px, var(--card-width) * 0.33), var(--card-width) * 0.1, 13px) / 1.35 system-ui,
      sans-serif;
    text-align: center;
    content: attr(data-caption);
    text-transform: capitalize;
  }
</style>
