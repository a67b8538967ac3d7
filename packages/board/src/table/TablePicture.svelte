<!-- @component The cards as a server draws them. It cannot measure the table, so it scales one layout to fit. -->
<script lang="ts">
  import { cardName, type Pile, type PileView } from '@patience/rules';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import { fitTable, slotOf, type Point, type Size } from './layout.js';
  import { placeCards, type Revealed } from './placement.js';

  interface Props {
    gamePiles: readonly Pile[];
    piles: readonly PileView[];
    fanCards: number;
    fourColour: boolean;
    revealed: Revealed | undefined;
  }

  let { gamePiles, piles, fanCards, fourColour, revealed }: Props = $props();

  const BOX: Size = { width: 720, height: 480 };

  const layout = $derived(fitTable(BOX, gamePiles, fanCards));
  const cards = $derived(
    placeCards(piles, layout, revealed)
      .filter(({ showing }) => showing > 0)
      .map((item) => ({ ...item, shown: item.card ?? item.revealed })),
  );
  const scaled = (pixels: number): string => `calc(${pixels} * var(--pixel))`;
  const placed = ({ x, y }: Point): string => `left: calc(50% + ${scaled(x - BOX.width / 2)}); top: ${scaled(y)}`;
</script>

<div
  class="picture"
  style:--pixel="min(100cqw / {BOX.width}, 100cqh / {BOX.height})"
  style:--card-width={scaled(layout.card.width)}
  style:--card-height={scaled(layout.card.height)}
>
  {#each piles as { id, at } (id)}{#if !at}<div class="place" style={placed(slotOf(layout, id))}></div>{/if}{/each}
  {#each cards as { shown, ...item } (item.spot)}
    <div
      class="card"
      role={shown && 'img'}
      aria-label={shown && cardName(shown)}
      data-card={item.card}
      data-in={item.pile}
      style={placed(item)}
    >
      {#if shown}<CardFace card={shown} compact={layout.compact} index={item.index} {fourColour} />
      {:else}<CardBack />{/if}
    </div>
  {/each}
</div>

<style>
  .picture {
    container-type: size;
    height: 100%;
  }
  .place,
  .card {
    position: absolute;
    width: var(--card-width);
    height: var(--card-height);
    border-radius: var(--card-radius);
    --card-radius: calc(var(--card-width) * 0.08);
  }
  .place {
    box-shadow: inset 0 0 0 1.5px #ffffff30;
  }
  .card {
    box-shadow: 0 0 calc(var(--card-width) * 0.04) #0006;
  }
</style>
