<!-- @component A few games, each one tap from its table, and the way to all the others. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { playPath, tablePath } from '$lib/addresses.js';
  import { BUILT_IN, type Offer } from './offers.js';

  let { offers }: { offers: readonly Offer[] } = $props();
</script>

<ul>
  {#each offers as { key, title, unfinished } (key)}
    <li>
      <a
        class="panel"
        href={resolve(unfinished ? tablePath(unfinished) : playPath(key))}
        aria-label="{unfinished ? 'Continue' : 'Play'} {title}"
      >
        <span>{title}</span>
        {#if unfinished}<small>Continue</small>{/if}
      </a>
    </li>
  {/each}
</ul>
<a class="button quiet all" href={resolve('/games/')}>All {BUILT_IN.length} games</a>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(5.5rem, var(--share, 30%)), 100%), 1fr));
    gap: 8px;
    padding: 0;
    list-style: none;
  }
  .panel {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
    min-height: var(--tile-height);
    padding: 4px;
    color: var(--ink);
    text-align: center;
    text-decoration: none;
  }
  span {
    /* A custom game's title is cut short after two lines. */
    max-height: 2.2em;
    overflow: hidden;
    font: 600 1rem / 1.1 var(--serif);
  }
  small {
    color: var(--accent);
    font-size: 0.75rem;
    line-height: 1.3;
  }
  .panel:hover {
    border-color: var(--accent);
  }
  .all {
    justify-self: center;
    margin-top: -6px;
    color: var(--accent);
  }
  @media (width >= 600px) {
    ul {
      --share: 15%;
    }
  }
</style>
