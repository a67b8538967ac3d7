<!-- @component A game's columns as they are dealt, for decoration. Its height is `--picture-height`. -->
<script lang="ts">
  import { settings } from '$lib/settings.svelte.js';
  import { CardFace } from '@patience/board';
  import { layOut, type Rules } from '@patience/rules';

  let { rules }: { rules: Rules } = $props();

  /** Any deal would do; this one shows court cards. */
  const PICTURED_DEAL: number = 11;
</script>

<div class="picture" aria-hidden="true">
  {#each layOut(rules, PICTURED_DEAL).columns as cards, column (column)}
    <div class="column">
      {#each cards as card, row (card)}
        {#if row < rules.faceDown[column]}
          <div class="back"></div>
        {:else}
          <div class="face"><CardFace {card} compact fourColour={settings.current.fourColour} /></div>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .picture {
    display: flex;
    gap: 1.6%;
    justify-content: center;
    height: var(--picture-height);
    padding: 4.5% 4% 0;
    overflow: hidden;
    background: var(--felt);
  }
  .column {
    flex: 1;
    min-width: 0;
    max-width: 16%;
  }
  .column div {
    position: relative;
    aspect-ratio: 5 / 7;
    margin-bottom: -88%;
    border-radius: 8% / 5.7%;
    box-shadow: 0 0 2px rgb(0 0 0 / 0.5);
  }
  .face:not(:last-child) :global(.body) {
    display: none;
  }
  .column .back {
    margin-bottom: -110%;
    border: 2px solid #fffdf7;
    background: var(--patience-back, #8c2f39);
  }
</style>
