<!-- @component A record in the viewer, under its title. -->
<script lang="ts">
  import { titleOf } from '@patience/session';
  import ReplayViewer from '../viewer/ReplayViewer.svelte';
  import type { Study } from './study.svelte.js';

  let { study, fourColour }: { study: Study; fourColour: boolean } = $props();
</script>

{#key study}
  <ReplayViewer replay={study.replay} {fourColour}>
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
