<!-- @component A record in the viewer, under its title. -->
<script lang="ts">
  import { titleOf } from '@patience/session';
  import ReplayViewer from '../viewer/ReplayViewer.svelte';
  import type { Board } from './board.svelte.js';
  import type { Study } from './study.svelte.js';

  let { board, study }: { board: Board; study: Study } = $props();
</script>

{#key study}
  <ReplayViewer replay={study.replay} fourColour={board.given.fourColour} onerror={(error) => board.report(error)}>
    {#snippet notice()}
      <p><b>{titleOf(study.game)}</b>{study.unsaved ? ' · Your changes last until you leave this page.' : ''}</p>
    {/snippet}
  </ReplayViewer>
{/key}

<style>
  p {
    margin: 0;
    font-size: 0.9em;
  }
</style>
