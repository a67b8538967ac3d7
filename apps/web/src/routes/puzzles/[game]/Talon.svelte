<!-- @component The cards of the waste and the stock, which the table keeps in piles. -->
<script lang="ts">
  import { cardLabel, colourOf, type Card } from '@patience/rules';

  let { waste, stock, lit }: { waste: readonly Card[]; stock: readonly Card[]; lit?: readonly Card[] } = $props();

  const piles = $derived([
    { name: 'Waste', order: 'top card last', cards: waste },
    { name: 'Stock', order: 'next card first', cards: stock },
  ]);
</script>

<div class="spread">
  {#each piles.filter(({ cards }) => cards.length > 0) as { name, order, cards } (name)}
    <small title="{name}, {order}">{name}<span class="spoken">, {order}:</span></small>
    {#each cards as card (card)}
      <b class={[colourOf(card), { lit: lit?.includes(card), top: card === waste.at(-1) }]}>{cardLabel(card)}</b>
    {/each}
  {/each}
</div>

<style>
  div {
    gap: 0.25em;
    place-content: center;
    /* Room for two rows, so that the table keeps its size as cards are drawn. */
    min-height: 59px;
    padding: 4px 8px;
    font-size: clamp(0.8125rem, 1.4vw, 1rem);
    line-height: 1.8;
  }
  small {
    margin-inline: 0.4em;
  }
  b {
    min-width: 2.1em;
    border-radius: 4px;
    background: #ddd9cc;
    color: #1b1b1f;
    text-align: center;
  }
  .red {
    color: #a81420;
  }
  .top {
    background: #fffdf7;
    box-shadow: 0 0 0 1.5px #fffdf7;
  }
  .lit {
    background: #fff0d9;
    box-shadow: 0 0 0 2px #ffab5c;
  }
</style>
