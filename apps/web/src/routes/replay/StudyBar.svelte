<!-- @component The name of the game on show, with the ways out of it. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { tablePath } from '$lib/addresses.js';
  import { isOpen, type Summary } from '$lib/storage/summary.js';
  import Icon from '$lib/ui/Icon.svelte';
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
  <a class="button quiet back" href={resolve(path)} aria-label={label} title={label}><Icon name="back" /></a>
{/snippet}

<div class={['bar', { alone }]}>
  {#if onchoose}
    <button class="button quiet back" aria-label="Choose another game" title="Choose another game" onclick={onchoose}>
      <Icon name="back" />
    </button>
  {:else if own && isOpen(own)}
    {@render back('Back to the table', tablePath(own))}
  {:else if alone}
    {@render back(own ? 'History' : 'Home', own ? '/history/' : '/')}
  {/if}
  <div class="name">
    <h1>{titleOf(game, own?.daily)}</h1>
    <p class="muted">{factsOf(game, result)}</p>
  </div>
  {@render children()}
</div>

<style>
  .bar {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .name {
    flex: 1 1 5rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 1.2rem;
  }
  .back {
    margin: 0 -6px 0 -8px;
    padding: 0 7px;
    outline-offset: -4px;
  }
  .alone {
    flex-wrap: wrap;
    justify-content: end;
    min-height: var(--header-height);
    padding: 2px 6px 2px 10px;
    background: var(--surface);
  }
  .alone h1 {
    font-size: 1rem;
  }
  .alone p {
    font-size: 0.75rem;
    line-height: 1.3;
  }
  :global(:root:has(.bar.alone)) {
    --site-header: none;
  }
</style>
