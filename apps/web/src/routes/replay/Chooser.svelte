<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted, sentence } from '$lib/words.js';
  import type { AnyGame } from '@patience/engine';
  import { describeFailure } from '@patience/replay';
  import { factsOf, titleOf } from './game-words.js';
  import type { Collection } from './open.js';

  interface Props {
    collection: Collection;
    onchoose: (game: AnyGame) => void;
    onclose: () => void;
  }

  let { collection, onchoose, onclose }: Props = $props();

  /** Each game is played to check it, so a large file is read only as far as it is listed. */
  let shown = $state(20);

  function gameOrFailure(play: () => AnyGame): AnyGame | string {
    try {
      return play();
    } catch (error) {
      return sentence(describeFailure(error));
    }
  }
</script>

<Dialog title="Choose one of {collection.length} games" {onclose}>
  <ol>
    {#each collection.slice(0, shown) as play, index (play)}
      {const game = gameOrFailure(play)}
      <li>
        <span class="muted">{index + 1}</span>
        {#if typeof game === 'string'}
          <p>{game}</p>
        {:else}
          <button class="button quiet" onclick={() => onchoose(game)}>
            {titleOf(game)}
            <span class="muted facts">
              {[factsOf(game), counted(game.point.depth, 'move'), ...Object.values(game.start.tags ?? {})].join(' · ')}
            </span>
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if shown < collection.length}<button class="button" onclick={() => (shown *= 2)}>Show more</button>{/if}
</Dialog>

<style>
  ol {
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(1.4em, auto) minmax(0, 1fr);
    align-items: center;
  }
  li .button,
  p {
    display: block;
    padding: 4px 8px;
    text-align: left;
  }
  .facts {
    display: block;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  p {
    color: var(--danger);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
