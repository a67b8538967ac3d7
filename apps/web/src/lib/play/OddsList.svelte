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

<div role="group" aria-label="Chance of winning">
  <span class="caption" aria-hidden="true">Chance<br />to win</span>
  {#await odds}
    <span class="caption">…</span>
  {:then options}
    <div class="options">
      {#each options as option (option.move)}
        {const figure = $derived(option.chance === null ? 'unknown' : percent(option.chance))}
        <button
          aria-label="{capitalise(describeMove(option.move))}: {figure}"
          aria-pressed={option.move === chosen}
          data-chance={option.chance}
          onclick={() => onchoose(option)}
        >
          <b>{option.chance === null ? '?' : figure}</b>
          {shortName(option.move)}
        </button>
      {/each}
    </div>
  {:catch}
    <span class="caption">The solver did not answer.</span>
  {/await}
</div>

<style>
  div {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .caption {
    flex: none;
    color: var(--on-rail-muted);
    font-size: 0.72rem;
  }
  .options {
    gap: 0;
    padding-right: 8px;
    overflow-x: auto;
    pointer-events: auto;
  }
  button {
    flex: none;
    min-width: 44px;
    min-height: 40px;
    padding: 0 clamp(4px, 0.8vw, 9px);
    border: 1px solid transparent;
    border-radius: 8px;
    background: none;
    color: var(--on-rail-muted);
    font-size: 0.72rem;
    font-variant-emoji: text;
    outline-offset: -2px;
    cursor: pointer;
  }
  [aria-pressed='true'] {
    border-color: #5fe0ff99;
    background: #5fe0ff1a;
  }
  @media (hover: hover) {
    button:hover {
      background: rgb(255 255 255 / 0.09);
    }
  }
  b {
    display: block;
    color: var(--on-rail);
    font-size: 0.9rem;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
</style>
