<!-- @component A few games, each one tap from its table, and the way to all the others. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath, tablePath } from '$lib/addresses.js';
  import { BUILT_IN, type Offer } from './offers.js';

  let { offers }: { offers: readonly Offer[] } = $props();
</script>

<div class="side-by-side">
  {#each offers as { key, title, unfinished } (key)}
    {const href = $derived(unfinished ? tablePath(unfinished) : playPath(key))}
    <a class="panel" href={resolve(href)} aria-label="{unfinished ? 'Continue' : 'Play'} {title}">
      <span>{title}</span>
      {#if unfinished}<small class="good">Continue</small>{/if}
    </a>
  {/each}
</div>
<a class="button quiet" href={resolve('/games/')}>All {BUILT_IN.length} games</a>

<style>
  div {
    --least: max(5.5rem, 30%);
    gap: 8px;
  }
  .panel {
    display: grid;
    align-content: center;
    min-height: clamp(46px, 8vh, 72px);
    padding: 4px;
    text-align: center;
  }
  span {
    /* A custom game's title is cut short after two lines. */
    max-height: 2.2em;
    overflow: hidden;
    font: 600 1rem / 1.1 var(--serif);
  }
  .button {
    margin-block: -6px;
  }
  @media (width >= 600px) {
    div {
      --least: max(5.5rem, 15%);
    }
  }
</style>
