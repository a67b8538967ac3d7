<!-- @component Everything in the element's shadow root. -->
<script lang="ts">
  import { titleOf } from '@patience/session';
  import Frame from '../Frame.svelte';
  import ReplayViewer from '../viewer/ReplayViewer.svelte';
  import type { Board } from './board.svelte.js';
  import GameTable from './GameTable.svelte';
  import { Play } from './play.svelte.js';

  let { board }: { board: Board } = $props();

  const UNSAVED = 'Your changes last until you leave this page.';

  const shown = $derived(board.shown);
</script>

<div class="board" lang="en" dir="ltr">
  {#if shown instanceof Play}
    <GameTable {board} play={shown} />
  {:else if shown}
    {#key shown}
      <ReplayViewer replay={shown} fourColour={board.given.fourColour} onerror={(error) => board.report(error)}>
        {#snippet notice()}
          <p class="title"><b>{titleOf(shown.game)}</b>{shown.unsaved ? ` · ${UNSAVED}` : ''}</p>
        {/snippet}
      </ReplayViewer>
    {/key}
  {:else if board.failure}
    <Frame><p role="alert">This game cannot be shown: {board.failure}.</p></Frame>
  {:else if board.dealing}
    <Frame><p role="status">Finding a winnable deal…</p></Frame>
  {/if}
</div>

<style>
  :host {
    display: block;
    height: min(576px, 90vh);
  }
  :host([hidden]) {
    display: none;
  }
  /* A page's rules beat those of `:host`, so inheritance is cut off one level down. Custom properties still pass. */
  .board {
    all: initial;
    display: block;
    height: 100%;
    overflow: clip;
    border-radius: inherit;
    visibility: inherit;
    color-scheme: inherit;
    font-family: var(--patience-font, system-ui, sans-serif);
    pointer-events: inherit;
    direction: ltr;
  }
  /* The table takes the width that it is given. This asks for some where a parent, such as a flex row, fits its content. */
  .board::after {
    display: grid;
    grid-template-columns: minmax(0, 800px);
    content: '';
  }
  p {
    padding: 1em;
    overflow-wrap: anywhere;
  }
  .title {
    padding: 0;
    font-size: 0.9em;
  }
</style>
