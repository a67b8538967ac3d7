<svelte:options
  customElement={{
    tag: 'patience-board',
    props: {
      at: { type: 'Number' },
      play: { type: 'Boolean' },
      fourColour: { type: 'Boolean', attribute: 'four-colour' },
    },
  }}
/>

<script lang="ts">
  import { statusOf, type Game } from '@patience/engine';
  import { describeFailure, formatRecord } from '@patience/replay';
  import { Replay } from '../viewer/replay.svelte.js';
  import ReplayViewer from '../viewer/ReplayViewer.svelte';
  import GameTable from './GameTable.svelte';
  import { loadGame, type Source } from './source.js';

  interface Props extends Source {
    at?: number;
    play?: boolean;
    fourColour?: boolean;
  }

  let { game, deal, rules, record, src, at = 0, play = false, fourColour = false }: Props = $props();

  let loading = $derived(loadGame({ game, deal, rules, record, src }));
  let played: Game | undefined = $derived(void loading);

  const recorded = $derived(Boolean(record || src));

  function onchange(next: Game): void {
    played = next;
    const detail = { status: statusOf(next), record: formatRecord(next) };
    $host().dispatchEvent(new CustomEvent('patience-change', { detail, bubbles: true }));
  }

  function dealAgain(): void {
    loading = loadGame({ game, rules });
  }
</script>

{#await loading then loaded}
  {#if recorded && !play}
    <ReplayViewer replay={new Replay(loaded, at)} {fourColour} />
  {:else}
    <GameTable game={played ?? loaded} {fourColour} {onchange} onnew={recorded || deal ? undefined : dealAgain} />
  {/if}
{:catch error}
  <p role="alert">This game cannot be shown: {describeFailure(error)}.</p>
{/await}

<style>
  :host {
    display: block;
    height: min(36rem, 90vh);
    font-family: system-ui, sans-serif;
  }
  :host([hidden]) {
    display: none;
  }
</style>
