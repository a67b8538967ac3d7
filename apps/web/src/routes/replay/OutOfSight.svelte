<!-- @component Where those of some cards lie that the table cannot light, since they are in the stock or deep in the waste. -->
<script lang="ts">
  import { cardLabel, isBuilder, type Card, type AnyPosition, type AnyRules } from '@patience/rules';

  let { cards, position, rules }: { cards: readonly Card[]; position: AnyPosition; rules: AnyRules } = $props();

  const { stock = [], waste = [] } = $derived('piles' in position ? position.piles : position);
  const coverOf = (card: Card): number => waste.length - 1 - waste.indexOf(card);
  const piles = $derived({
    'In the waste': waste.slice(0, isBuilder(rules) ? -rules.drawCount : -1).reverse(),
    'In the stock': stock,
  });
</script>

{#each Object.entries(piles) as [name, pile] (name)}
  {const named = $derived([...new Set(pile)].filter((card) => cards.includes(card)))}
  {#if named.length > 0}
    <p class="muted">
      {name}:
      {#each named as card (card)}
        <span><b>{cardLabel(card)}</b>{pile === stock ? '' : ` ${coverOf(card)} deep`}</span>
      {/each}
    </p>
  {/if}
{/each}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: baseline;
    font-size: 0.8125rem;
  }
  b {
    padding: 0 3px;
    border: 1.5px solid var(--lit);
    border-radius: 5px;
    color: var(--ink);
    font-weight: 600;
    font-variant-emoji: text;
  }
</style>
