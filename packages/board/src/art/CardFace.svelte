<!-- @component The face of one card, as wide as its parent. It is a picture: label it where it is used. -->
<script lang="ts">
  import { rankOf, suitOf, type Card } from '@patience/rules';
  import { portrait } from './courts.js';
  import { NUMERALS, SUIT_SHAPES } from './glyphs.js';
  import { FULL_INDEX, indexMargin } from './proportions.js';
  import { pipTransforms } from './pips.js';

  interface Props {
    card: Card;
    /** Orange diamonds and blue clubs. */
    fourColour?: boolean;
    /** One large pip under a wide index, for cards too small to count pips on. */
    compact?: boolean;
    /** The height of the rank and suit, in hundredths of the card's width. */
    index?: number;
    /** Puts the suit under the rank, for a card of which only the left edge shows. */
    narrow?: boolean;
  }

  let { card, fourColour = false, compact = false, index: wanted, narrow = false }: Props = $props();

  const index = $derived(wanted ?? (compact ? 36 : FULL_INDEX));
  const rank = $derived(rankOf(card));
  const suit = $derived(suitOf(card));
  const numeral = $derived(NUMERALS[rank - 1]);
  const suitX = $derived(compact ? Math.min(8900 / index - 48, 158) : numeral.width + 60);
  const mirror = $derived(suit === 'H' || suit === 'C' ? -1 : 1);
</script>

{#snippet corner(turn: string)}
  <g class="index" transform="{turn}translate(6 {indexMargin(index)})scale({index / 100})">
    <path class="numeral" d={numeral.stroke} />
    <path d={SUIT_SHAPES[suit]} transform="translate({narrow ? '48 175' : `${suitX} 50`})scale(.98)" />
  </g>
{/snippet}

<svg viewBox="0 0 100 140" class={[suit, { four: fourColour, compact, narrow }]} aria-hidden="true">
  <rect class="paper" x=".4" y=".4" width="99.2" height="139.2" rx="7.6" />
  {@render corner('')}
  <g class="body">
    {#if !compact}{@render corner('rotate(180 50 70)')}{/if}
    {#if rank > 10}
      <g class="court" transform="translate(50 {compact ? 51 : 27.4})scale({mirror * 0.98} .98)">
        {#if !compact}<rect class="niche" x="-43" width="86" height="88" rx="3" />{/if}
        {#each portrait(rank, suit) as [paint, d], layer (layer)}<path class={paint} {d} />{/each}
      </g>
    {:else if compact}
      <path d={SUIT_SHAPES[suit]} transform="translate(50 {82 + index / 3})scale(.64)" />
    {:else}
      {#if rank === 1}
        <circle class="wreath" cx="50" cy="70" r="34" />
        <circle class="wreath beads" cx="50" cy="70" r="38" pathLength="48" />
      {/if}
      {#each pipTransforms(rank) as transform (transform)}
        <path d={SUIT_SHAPES[suit]} {transform} />
      {/each}
    {/if}
  </g>
</svg>

<style>
  /* Hearts and diamonds are far lighter than spades and clubs, so they differ without colour too. */
  svg {
    --outline: #2b2530;
    display: block;
    width: 100%;
    overflow: visible;
    color: var(--patience-black, #14161c);
    fill: currentColor;
  }
  .H,
  .D {
    --robe: #cf2f35;
    --trim: #28527f;
    color: var(--patience-red, #d92630);
  }
  .C,
  .S {
    --robe: #27395c;
    --trim: #3f8f86;
  }
  .S {
    --skin: #f3d3b3;
    --hair: #7d7887;
  }
  .H {
    --skin: #f8dcc2;
    --hair: #d9a04a;
  }
  .C {
    --skin: #c99468;
    --hair: #4b3833;
  }
  .D {
    --skin: #e9bd94;
    --hair: #96532e;
  }
  .four.D {
    --robe: #dd6b0d;
    color: var(--patience-orange, #d26100);
  }
  .four.C {
    --robe: #1f4aa8;
    color: var(--patience-blue, #12349a);
  }
  .paper {
    fill: var(--patience-paper, color-mix(in srgb, Canvas 6%, #fffdf6));
    stroke: #0005;
    stroke-width: 0.8;
  }
  .compact .paper {
    stroke: #0007;
    stroke-width: 1.8;
  }
  .numeral {
    fill: none;
    stroke: currentColor;
    stroke-width: 16;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .wreath {
    fill: none;
    stroke: #c79a3b;
    stroke-width: 0.7;
  }
  .beads {
    stroke-width: 1.8;
    stroke-dasharray: 0 1;
    stroke-linecap: round;
  }
  .court {
    stroke: var(--outline);
    stroke-width: 0.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .niche {
    fill: var(--robe);
    fill-opacity: 0.1;
    stroke: #c79a3b;
  }
  .robe {
    fill: var(--robe);
  }
  .trim {
    fill: var(--trim);
  }
  .gold {
    fill: #eebd4c;
  }
  .skin {
    fill: var(--skin);
  }
  .hair {
    fill: var(--hair);
  }
  .white {
    fill: #fffdf6;
  }
  .line {
    fill: none;
  }
  .braid {
    fill: none;
    stroke: #eebd4c;
    stroke-width: 1.7;
    stroke-dasharray: 0 2.8;
  }
  .eye {
    fill: var(--outline);
    stroke: none;
  }
  .lip {
    fill: #b8343c;
    stroke: none;
  }
</style>
