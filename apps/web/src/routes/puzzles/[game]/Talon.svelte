<!-- @component The cards of the waste and the stock, which the table keeps in piles. -->
<script lang="ts">
  import { cardLabel, colourOf, type Card } from '@patience/rules';

  let { waste, stock, lit }: { waste: readonly Card[]; stock: readonly Card[]; lit?: readonly Card[] } = $props();

  const piles = $derived([
    { name: 'Waste', order: 'top card last', cards: waste },
    { name: 'Stock', order: 'next card first', cards: stock },
  ]);
</script>

<div class="talon">
  {#each piles.filter(({ cards }) => cards.length > 0) as { name, order, cards } (name)}
    <span class="name" title="{name}, {order}">{name}<span class="spoken">, {order}:</span></span>
    {#each cards as card (card)}
      <b class={[colourOf(card), { lit: lit?.includes(card), top: card === waste.at(-1) }]}>{cardLabel(card)}</b>
    {/each}
  {/each}
</div>

<style>
  .talon {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    align-content: center;
    align-items: center;
    justify-content: center;
    /* Room for two rows, so that the table keeps its size as cards are drawn. */
    min-height: 59px;
    padding: 4px 8px;
    font-size: 0.8125rem;
    line-height: 24px;
  }
  .name {
    margin: 0 3px 0 6px;
    color: var(--on-rail-muted);
    font-size: 0.72rem;
  }
  b {
    min-width: 27px;
    padding: 0 2px;
    border-radius: 4px;
    background: #ddd9cc;
    color: #1b1b1f;
    font-weight: 600;
    font-variant-emoji: text;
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
  @media (width >= 900px) {
    .talon {
      gap: 5px;
      min-height: 48px;
      font-size: 1rem;
      line-height: 30px;
    }
    .name {
      font-size: 0.875rem;
    }
    b {
      min-width: 36px;
    }
  }
</style>
