<!-- @component A whole game: the table, its refusals, and the few buttons that play needs. -->
<script lang="ts">
  import { whyNot, type Command } from '@patience/engine';
  import { legalMoves, viewOf } from '@patience/rules';
  import { titleOf, whyStuck } from '@patience/session';
  import Frame from '../Frame.svelte';
  import Table from '../table/Table.svelte';
  import type { Board } from './board.svelte.js';
  import type { Play } from './play.svelte.js';

  let { board, play }: { board: Board; play: Play } = $props();

  const BUTTONS: readonly (readonly [string, Command])[] = [
    ['Undo', { type: 'undo' }],
    ['Redo', { type: 'redo' }],
    ['Restart', { type: 'restart' }],
  ];

  const { game, position, status, hinted } = $derived(play);
  const notice = $derived(board.dealing ? 'Finding a winnable deal…' : play.thinking ? 'Thinking…' : play.notice);

  function send(command: Command): void {
    const refusal = play.send(command);
    if (refusal) play.notice = refusal.message;
  }

  // The board has already told the player and the page of a failure.
  const hint = (): void => void board.hint().catch(() => undefined);
</script>

<Frame>
  <div class="game">
    <div class="table">
      <Table
        view={viewOf(position)}
        legal={legalMoves(game.rules, position)}
        rules={game.rules}
        moves={play.moves}
        onmove={(move) => send({ type: 'move', move })}
        onstuck={(card, { pile }) => (play.notice = whyStuck(game, card, pile))}
        onerror={(error) => (play.notice = board.report(error))}
        hint={hinted?.move ?? undefined}
        lit={hinted?.move ? hinted.cards : undefined}
        plan={hinted?.move ? hinted.plan : undefined}
        deal={game.start}
        celebrate={status === 'won'}
        fourColour={board.given.fourColour}
      />
    </div>
    <div class="bar">
      <div class="words">
        <span hidden={notice !== undefined}>{titleOf(game)}</span>
        <p class="clause" role="status">{notice}</p>
      </div>
      <div>
        {#each BUTTONS as [label, command] (label)}
          <button type="button" class="plain" disabled={!!whyNot(game, command)} onclick={() => send(command)}>
            {label}
          </button>
        {/each}
        {#if board.given.hints}
          <button type="button" class="plain" disabled={status !== 'playing'} onclick={hint}>Hint</button>
        {/if}
        {#if !whyNot(game, { type: 'finish' })}
          <button type="button" class="plain" onclick={() => send({ type: 'finish' })}>Finish</button>
        {:else if board.offersNewDeal}
          <button type="button" class="plain" data-once onclick={() => board.newDeal()}>New deal</button>
        {/if}
      </div>
    </div>
  </div>
</Frame>

<style>
  .game {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .bar,
  .bar div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }
  .bar {
    padding: 6px 8px;
    font-size: 0.9em;
  }
  /* A notice takes the title's place, where it covers no card. There is always room for two lines, so none shifts the table. */
  .bar .words {
    flex: 1 1 24em;
    min-height: 2.4em;
    line-height: 1.2;
  }
  @container frame (max-width: 420px) {
    .bar div,
    .bar .plain {
      flex: auto;
    }
    .bar div .plain {
      padding: 0 0.4em;
    }
  }
</style>
