<!-- @component A whole game: the table, its refusals, and the few buttons that play needs. -->
<script lang="ts">
  import { statusOf, whyNot, type Command, type Game, type Status } from '@patience/engine';
  import { legalMoves, viewOf } from '@patience/rules';
  import { titleOf, whyStuck, type GameSession } from '@patience/session';
  import Frame from '../Frame.svelte';
  import Notice from '../Notice.svelte';
  import Table from '../table/Table.svelte';

  interface Props {
    session: GameSession;
    fourColour: boolean;
    onchange: (game: Game) => void;
    /** Offers a new deal, if given. */
    onnew?: () => void;
  }

  let { session, fourColour, onchange, onnew }: Props = $props();

  const ENDINGS: Readonly<Record<Status, string | undefined>> = {
    playing: undefined,
    won: 'You won!',
    lost: 'No move is left. Undo, or start again.',
    resigned: 'This game was resigned.',
  };
  const BUTTONS: readonly (readonly [string, Command])[] = [
    ['Undo', { type: 'undo' }],
    ['Redo', { type: 'redo' }],
    ['Restart', { type: 'restart' }],
  ];

  let game = $derived(session.game);
  const status = $derived(statusOf(game));
  let notice = $derived(ENDINGS[statusOf(game)]);

  function send(command: Command): void {
    const refusal = session.send(command);
    if (refusal) notice = refusal.message;
    else onchange((game = session.game));
  }
</script>

<Frame>
  <div class="game">
    <div class="table">
      <Table
        view={viewOf(game.point.position)}
        legal={legalMoves(game.rules, game.point.position)}
        rules={game.rules}
        onmove={(move) => send({ type: 'move', move })}
        onstuck={(card) => (notice = whyStuck(game, card))}
        deal={game.start}
        celebrate={status === 'won'}
        {fourColour}
      />
      <Notice text={notice} />
    </div>
    <div class="bar">
      <span>{titleOf(game)}</span>
      {#each BUTTONS as [label, command] (label)}
        <button type="button" class="plain" disabled={!!whyNot(game, command)} onclick={() => send(command)}>
          {label}
        </button>
      {/each}
      {#if !whyNot(game, { type: 'finish' })}
        <button type="button" class="plain" onclick={() => send({ type: 'finish' })}>Finish</button>
      {:else if onnew}<button type="button" class="plain" onclick={onnew}>New deal</button>{/if}
    </div>
  </div>
</Frame>

<style>
  .game {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .table {
    position: relative;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    padding: 6px 8px;
    font-size: 0.9em;
  }
  span {
    flex: auto;
  }
</style>
