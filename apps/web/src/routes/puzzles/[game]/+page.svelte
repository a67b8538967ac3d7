<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { puzzlePath } from '$lib/puzzles/addresses.js';
  import { nextNumber, openNumbered, openOwn } from './open.js';
  import PuzzleScreen from './PuzzleScreen.svelte';

  let { data } = $props();

  const { puzzles } = $derived(data);
  const asked = $derived(page.url.searchParams.get(puzzles ? 'n' : 'id'));
  const opened = $derived(puzzles ? asked !== null && openNumbered(puzzles, asked) : openOwn(asked));

  $effect(() => {
    if (!puzzles || asked !== null) return;
    void goto(resolve(puzzlePath(puzzles[0].rules, nextNumber(puzzles) ?? 1)), { replaceState: true });
  });
</script>

<svelte:head><title>{typeof opened === 'object' ? opened.title : 'Puzzles'} · Patience</title></svelte:head>

{#if typeof opened === 'object'}
  {#key opened.key}<PuzzleScreen {...opened} />{/key}
{:else if opened}
  <div class="page">
    <h1>There is no such puzzle</h1>
    <p>{opened}</p>
    <p><a class="button primary" href={resolve('/puzzles/')}>All puzzles</a></p>
  </div>
{/if}
