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
  import { GameSession } from '@patience/session';
  import GameReplay from './GameReplay.svelte';
  import GameTable from './GameTable.svelte';
  import { loadGame, type Source } from './source.js';

  interface Props extends Source {
    at?: number;
    play?: boolean;
    fourColour?: boolean;
  }

  let { game, deal, rules, record, src, at = 0, play = false, fourColour = false }: Props = $props();

  async function open(source: Source): Promise<{ loaded: Game; session: GameSession }> {
    const loaded = await loadGame(source);
    return { loaded, session: new GameSession(loaded) };
  }

  let loading = $derived(open({ game, deal, rules, record, src }));

  const recorded = $derived(Boolean(record || src));

  /** Sends the page an event, and says whether the page answered with `preventDefault`. */
  function tell(type: string, changed: Game): boolean {
    const detail = { status: statusOf(changed), record: formatRecord(changed) };
    return !$host().dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: true }));
  }

  const onchange = (next: Game): boolean => tell('patience-change', next);

  function dealAgain(): void {
    loading = open({ game, rules });
  }
</script>

{#await loading then { loaded, session }}
  {#if recorded && !play}
    <GameReplay game={loaded} {at} {fourColour} onedit={(edited) => tell('patience-edit', edited)} />
  {:else}
    <GameTable {session} {fourColour} {onchange} onnew={recorded || deal ? undefined : dealAgain} />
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
