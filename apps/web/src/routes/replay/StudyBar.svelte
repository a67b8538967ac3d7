<!-- @component The name of the game on show, with the ways out of it. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { tablePath } from '$lib/addresses.js';
  import { isOpen, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import type { AnyGame } from '@patience/engine';
  import type { Snippet } from 'svelte';
  import { factsOf, titleOf } from './game-words.js';

  interface Props {
    game: AnyGame;
    /** Stands in place of the game's result, while another line is on the table. */
    result: string | undefined;
    own: Summary | undefined;
    /** Whether it stands in place of the site's header, as on a small screen. */
    alone: boolean;
    onchoose: (() => void) | undefined;
    children: Snippet;
  }

  let { game, result, own, alone, onchoose, children }: Props = $props();
</script>

{#snippet back(label: string, path: '/' | '/history/' | ReturnType<typeof tablePath>)}
  <a class="button icon" href={resolve(path)} aria-label={label} title={label}><Icon name="back" /></a>
{/snippet}

<div class={['spread', { alone }]}>
  {#if onchoose}
    <IconButton icon="back" label="Choose another game" onclick={onchoose} />
  {:else if own && isOpen(own)}
    {@render back('Back to the table', tablePath(own))}
  {:else if alone}
    {@render back(own ? 'History' : 'Home', own ? '/history/' : '/')}
  {/if}
  <div class="grow">
    <h1>{titleOf(game, own?.daily)}</h1>
    <p class="muted">{factsOf(game, result)}</p>
  </div>
  {@render children()}
</div>

<style>
  .spread {
    gap: 2px;
  }
  .grow {
    flex-basis: 5rem;
  }
  .alone {
    min-height: var(--header-height);
    padding: 2px;
  }
  .alone h1 {
    font-size: 1rem;
  }
  :global(:root:has(.spread.alone)) {
    --site-header: none;
  }
</style>
