<script lang="ts">
  import { orRefusal } from '$lib/or-refusal.js';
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
</script>

<Dialog title="Choose one of {collection.length} games" {onclose}>
  <ol class="panel rows">
    {#each collection.slice(0, shown) as play, index (play)}
      {const game = orRefusal(play)}
      <li>
        <div class="grow">
          {index + 1}.
          {#if game instanceof Error}
            <span class="fault">{sentence(describeFailure(game))}</span>
          {:else}
            <button class="link covering" onclick={() => onchoose(game)}>{titleOf(game)}</button>
            <p class="muted">
              {[factsOf(game), counted(game.point.depth, 'move'), ...Object.values(game.start.tags ?? {})].join(' · ')}
            </p>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
  {#if shown < collection.length}<button class="button" onclick={() => (shown *= 2)}>Show more</button>{/if}
</Dialog>
