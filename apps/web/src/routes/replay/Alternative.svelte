<!-- @component The move that wins in place of the losing one, with what it gains, to step through. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { capitalise, moveAsSubject, sentence } from '$lib/words.js';
  import type { Replay } from '@patience/board';
  import { describeMoveIn } from '@patience/rules';
  import type { Alternative } from '@patience/solver';

  interface Props {
    replay: Replay;
    alternative: Alternative;
    /** How many of its moves have been made. */
    step: number;
    onleave: () => void;
  }

  let { replay, alternative, step, onleave }: Props = $props();

  const { moves } = $derived(alternative);
  /** Where the buttons stop: draws in a row are one step. */
  const stops = $derived(
    [...moves.keys(), moves.length].filter((at) => moves[at] !== 'draw' || moves[at - 1] !== 'draw'),
  );
  const next = $derived(stops.find((stop) => stop > step));
  const previous = $derived(stops.findLast((stop) => stop < step));

  const goTo = (stop: number): void => replay.seek(replay.node.depth + stop - step);
</script>

<p><strong>{moveAsSubject(replay.game.rules, alternative.move)}</strong> keeps the win. {sentence(alternative.text)}</p>
<div>
  <button
    class="button"
    aria-label={previous === undefined ? 'Back to the review' : 'Previous step'}
    onclick={() => (previous === undefined ? onleave() : goTo(previous))}
  >
    <Icon name="back" />
  </button>
  <p role="status">
    {#if next === undefined}
      <small class="muted">End of the line</small>
      The win is kept
    {:else}
      <small class="muted">Move {step + 1} of {moves.length}</small>
      {next - step > 1 ? `Draw ${next - step} times` : capitalise(describeMoveIn(replay.game.rules, moves[step]))}
    {/if}
  </p>
  <button class="button primary" onclick={() => (next === undefined ? onleave() : goTo(next))}>
    {next === undefined ? 'Done' : 'Next'}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  [role='status'] {
    flex: 1;
    line-height: 1.25;
  }
  small {
    display: block;
  }
  .primary {
    width: 4.4em;
  }
</style>
