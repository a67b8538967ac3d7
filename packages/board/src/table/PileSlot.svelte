<!-- @component The place of a pile on the felt. For a screen reader it gathers the pile's cards. -->
<script lang="ts">
  import { SUIT_SHAPES } from '../art/glyphs.js';
  import type { SlotState } from './render-state.js';
  import Ring from './Ring.svelte';

  let { item }: { item: SlotState } = $props();

  const { key, label, suit, mark, count, redealsLeft, refills, drawButton } = $derived(item);
  const isStock = $derived(item.kind === 'stock');
  const action = $derived(refills ? 'Turn the waste over: ' : isStock && count ? 'Draw from the ' : '');

  const TURN_OVER = 'M38-24A45 45 0 1 0 45 6M44-58V-20H6';
  const CROSS = 'M-32-32 32 32M32-32-32 32';
</script>

<div
  class={['slot', item.kind]}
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
    <span class="caption" aria-hidden="true" data-caption={item.caption}></span>
  {/if}
  {#if isStock && !count}
    <svg class={['sign', { refills }]} viewBox="-100 -140 200 280" aria-hidden="true">
      <path d={refills ? TURN_OVER : CROSS} />
    </svg>
  {/if}
  {#if count}<span class="count" aria-hidden="true">{count}</span>{/if}
  <div
    class={['control', { beside: drawButton, spent: !count && !refills }]}
    style:translate={drawButton && `${drawButton.x}px ${drawButton.y}px`}
  >
    {#if drawButton}<span aria-hidden="true">{refills ? 'Redeal' : 'Draw'}</span>{/if}
    {#if redealsLeft !== undefined}
      <span class="count redeals" aria-hidden="true">
        <svg class="sign" viewBox="-64 -68 128 128"><path d={TURN_OVER} /></svg>{redealsLeft === Infinity
          ? '∞'
          : redealsLeft}
      </span>
    {/if}
    {#if item.playable}
      <button id={item.id} type="button" tabindex={item.tabStop ? 0 : -1} aria-label={action + label}></button>
    {/if}
    {#if mark}<Ring {mark} />{/if}
  </div>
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
  .place {
    background: none;
    box-shadow: none;
  }
  .control {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .beside {
    inset: calc(50% - var(--card-width) * 0.42) 2%;
    display: grid;
    place-content: center;
    gap: 0.1em;
    background: #00000047;
    box-shadow: inset 0 0 0 1.5px #fff8;
    color: #fff;
    font:
      600 clamp(9px, var(--card-width) * 0.25, 20px) / 1.1 system-ui,
      sans-serif;
  }
  .beside.spent {
    opacity: 0.5;
  }
  svg {
    display: block;
    fill: #ffffff38;
  }
  .sign {
    fill: none;
    stroke: #ffffff38;
    stroke-width: 15;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .refills,
  .redeals .sign {
    stroke: #fffd;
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
      600 clamp(min(11px, var(--card-width) * 0.36), var(--card-width) * 0.13, 17px) / 1.1 system-ui,
      sans-serif;
    text-align: center;
    pointer-events: none;
  }
  .redeals {
    inset: 5% auto auto 7%;
    display: flex;
    gap: 0.2em;
  }
  .beside .redeals {
    position: static;
    justify-content: center;
    padding: 0;
    background: none;
  }
  .redeals .sign {
    width: 0.9em;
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
