<!-- @component A game's columns and places as decoration. Its height is `--picture-height`. -->
<script lang="ts">
  import { pilesIn } from '$lib/games/piles.js';
  import { settings } from '$lib/settings.svelte.js';
  import { CardFace } from '@patience/board';
  import { dealPosition, viewOf, type AnyPosition, type AnyRules } from '@patience/rules';

  let { rules, position }: { rules: AnyRules; position?: AnyPosition } = $props();

  /** The deal that is shown when no position is given. Any would do; this one has court cards on top. */
  const PICTURED_DEAL: number = 11;

  const piles = $derived(
    pilesIn(rules, viewOf(position ?? dealPosition(rules, PICTURED_DEAL)))
      .filter(({ kind, at }) => kind === 'column' || at)
      .map((pile) => ({ ...pile, at: pile.at ?? [pile.index, 0] })),
  );
</script>

<div class="picture" aria-hidden="true" style:--width={Math.max(...piles.map(({ at }) => at[0])) + 1}>
  {#each piles as { id, kind, at, faceDown, cards } (id)}
    <div class={['pile', kind]} style:--across={at[0]} style:--row={at[1]}>
      {#each { length: faceDown }}<div class="back"></div>{/each}
      {#each cards as card, row (row)}
        <div class="face"><CardFace {card} compact fourColour={settings.current.fourColour} /></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .picture {
    container-type: size;
    position: relative;
    height: var(--picture-height);
    overflow: hidden;
    background: var(--felt);
  }
  .pile {
    --pitch: min(93cqw / var(--width), 16cqw);
    position: absolute;
    top: calc(4.5cqw + var(--row) * 0.5 * var(--pitch));
    left: calc(50% + (var(--across) + 0.06 - var(--width) / 2) * var(--pitch));
    width: calc(0.88 * var(--pitch));
  }
  /* A picture is small enough for its shape to show. */
  .place {
    --pitch: min(93cqw / var(--width), 28cqh);
  }
  .pile div {
    position: relative;
    aspect-ratio: 5 / 7;
    margin-bottom: -88%;
    border-radius: 8% / 5.7%;
    box-shadow: 0 0 2px rgb(0 0 0 / 0.5);
  }
  .face:not(:last-child) :global(.body) {
    display: none;
  }
  .pile .back {
    margin-bottom: -110%;
    border: 2px solid #fffdf7;
    background: var(--patience-back, #8c2f39);
  }
</style>
