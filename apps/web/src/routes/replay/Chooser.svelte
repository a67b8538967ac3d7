<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted, sentence } from '$lib/words.js';
  import type { Game } from '@patience/engine';
  import { describeFailure } from '@patience/replay';
  import type { Collection } from './collection.svelte.js';
  import { factsOf, titleOf } from './game-words.js';

  interface Props {
    collection: Collection;
    onchoose: (game: Game) => void;
    onclose: () => void;
  }

  let { collection, onchoose, onclose }: Props = $props();
</script>

<Dialog title="Choose a game" {onclose}>
  <ol>
    {#each collection.games as game, index (index)}
      <li>
        <button class="button quiet" onclick={() => onchoose(game)}>
          <span class="muted">{index + 1}</span>
          <span>
            {titleOf(game)}
            <span class="muted facts">
              {[factsOf(game), counted(game.point.depth, 'move'), ...Object.values(game.start.tags ?? {})].join(' · ')}
            </span>
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if collection.failure}
    <p role="alert">The rest cannot be read. {sentence(describeFailure(collection.failure))}</p>
  {:else if !collection.ended}
    <button class="button" onclick={() => collection.readOn()}>Show more</button>
  {/if}
</Dialog>

<style>
  ol {
    margin: 0 -10px;
    padding: 0;
    list-style: none;
  }
  li .button {
    display: grid;
    grid-template-columns: minmax(1.4em, auto) minmax(0, 1fr);
    gap: 10px;
    width: 100%;
    padding: 4px 10px;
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
    overflow-wrap: anywhere;
  }
</style>
