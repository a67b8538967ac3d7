<script lang="ts">
  import { settings } from '$lib/settings.svelte.js';
  import { CardFace } from '@patience/board';
  import { gameTitle, cardLabel, howToPlay, isBuilder, type AnyRules, type Card, type Rules } from '@patience/rules';
  import Dialog from './Dialog.svelte';

  let { rules, onclose }: { rules: AnyRules; onclose: () => void } = $props();

  const COLUMNS: Readonly<Record<Rules['build'], readonly Card[]>> = {
    'alternate-colours': ['9S', '8H', '7C'],
    'same-suit': ['9H', '8H', '7H'],
    'other-suit': ['9S', '8C', '7H'],
    'any-suit': ['9S', '8S', '7H'],
  };

  interface Figure {
    readonly caption: string;
    readonly cards: readonly Card[];
    readonly lifted: number;
  }

  function figuresOf({ build, lift }: Rules): Figure[] {
    const cards = COLUMNS[build];
    let moving: Figure = { caption: 'Move runs', cards, lifted: 2 };
    if (lift === 'single-cards') moving = { caption: 'Move one card', cards, lifted: 1 };
    if (lift === 'any-cards') moving = { caption: 'Move any cards', cards: ['4D', '8H', 'QC'], lifted: 2 };
    return [
      { caption: 'Up by suit', cards: ['AH', '2H', '3H'], lifted: 0 },
      { caption: 'Down by rank', cards, lifted: 0 },
      moving,
    ];
  }
</script>

<Dialog title="How to play {gameTitle(rules)}" {onclose}>
  <div class="stack">
    {#if isBuilder(rules)}<div class="row sunken">
        {#each figuresOf(rules) as { caption, cards, lifted }, figure (caption)}
          <figure>
            <div class={['cards', { across: figure === 0 }]} role="img" aria-label={cards.map(cardLabel).join(', ')}>
              {#each cards as card, index (card)}
                <div class={{ lifted: index >= cards.length - lifted }} style:--index={index}>
                  <CardFace {card} compact fourColour={settings.current.fourColour} />
                </div>
              {/each}
            </div>
            <figcaption><small>{caption}</small></figcaption>
          </figure>
        {/each}
      </div>{/if}
    <ul>
      {#each howToPlay(rules) as line (line)}<li>{line}</li>{/each}
    </ul>
  </div>
  <p class="muted">
    Drag a card, or tap it to send it to its best place. {#if isBuilder(rules)}You win when all 52 are on the
      foundations.{/if}
  </p>
</Dialog>

<style>
  figure {
    flex: 1;
    min-width: 0;
    text-align: center;
  }
  .cards {
    position: relative;
    width: 44px;
    height: 110px;
    margin: 6px auto 0;
  }
  .cards div {
    position: absolute;
    inset: 0 0 48px;
    border-radius: 4px;
    box-shadow: 0 0 3px rgb(0 0 0 / 0.5);
    translate: 0 calc(var(--index) * 20px);
  }
  .across div {
    translate: calc(var(--index) * 19px - 19px) 20px;
  }
  .cards .lifted {
    translate: calc(18px - var(--index) * 2px) calc(var(--index) * 20px + 5px);
    rotate: 7deg;
  }
  ul {
    font-size: 0.9375rem;
  }
  @media (height < 500px) and (width >= 600px) {
    .stack:has(figure) {
      grid-template-columns: 17rem 1fr;
      align-items: center;
    }
  }
</style>
