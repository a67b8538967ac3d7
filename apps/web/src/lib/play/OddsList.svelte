<!-- @component The moves worth a thought in a session's present position, each with its chance of winning. -->
<script lang="ts">
  import { cardLabel, describeMove, isCardMove, splitMove, type AnyRules, type Move } from '@patience/rules';
  import { capitalise, percent, type GameSession, type MoveOdds } from '@patience/session';
  import { onDestroy } from 'svelte';

  interface Props {
    session: GameSession<AnyRules>;
    chosen: Move | undefined;
    onchoose: (option: MoveOdds) => void;
  }

  let { session, chosen, onchoose }: Props = $props();

  // svelte-ignore state_referenced_locally
  const odds = session.odds();
  onDestroy(() => session.cancel('odds'));

  function shortName(move: Move): string {
    if (!isCardMove(move)) return capitalise(move);
    const { card, to } = splitMove(move);
    return `${cardLabel(card)} ${to === 'foundation' ? 'home' : `to ${to === 'cell' ? to : to + 1}`}`;
  }
</script>

<div class="row" role="group" aria-label="Chance of winning">
  <small aria-hidden="true">Chance<br />to&nbsp;win</small>
  {#await odds}
    <small>…</small>
  {:then options}
    <div class="options">
      {#each options as option (option.move)}
        {const figure = $derived(option.chance === null ? 'unknown' : percent(option.chance))}
        <button
          class="button quiet"
          aria-label="{capitalise(describeMove(option.move))}: {figure}"
          aria-pressed={option.move === chosen}
          data-chance={option.chance}
          onclick={() => onchoose(option)}
        >
          <b>{option.chance === null ? '?' : figure}</b>
          <small>{shortName(option.move)}</small>
        </button>
      {/each}
    </div>
  {:catch}
    <small>The solver did not answer.</small>
  {/await}
</div>

<style>
  .options {
    display: flex;
    overflow-x: auto;
  }
  button {
    flex: none;
    flex-direction: column;
    gap: 0;
  }
  [aria-pressed='true'] {
    background: #5fe0ff1a;
    box-shadow: inset 0 0 0 1px #5fe0ff99;
  }
</style>
