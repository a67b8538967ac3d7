<!-- @component The position before the losing move, as a puzzle. Any move that keeps the win solves it. -->
<script lang="ts">
  import { ask } from '$lib/solver/client.js';
  import { capitalise } from '$lib/words.js';
  import type { Replay } from '@patience/board';
  import type { TreeNode } from '@patience/replay';
  import { describeMove, type Move } from '@patience/rules';
  import { getAbortSignal } from 'svelte';
  import type { Finding, Reviewer } from './reviewer.svelte.js';

  interface Props {
    replay: Replay;
    reviewer: Reviewer;
    /** The position to play from. */
    start: TreeNode;
    onleave: () => void;
  }

  let { replay, reviewer, start, onleave }: Props = $props();

  const RULINGS: Readonly<Record<Finding, string>> = {
    winnable: 'keeps the win. Well found!',
    unwinnable: 'loses the game. Try another move.',
    unknown: 'may keep the win: the solver could not decide.',
    pending: 'is being checked…',
  };

  const atStart = $derived(replay.node.id === start.id);
  const past = $derived(replay.node.depth > start.depth && replay.line[start.depth].id === start.id);
  const tried = $derived(past ? replay.line[start.depth + 1].move : null);
  const rules = $derived(reviewer.rules);

  /** The ruling is kept with its move, so a late one is never shown for another. */
  let ruling: { readonly move: Move; readonly finding: Finding } | undefined = $state.raw();
  const finding = $derived(ruling?.move === tried ? ruling.finding : 'pending');

  $effect(() => {
    const [move, signal] = [tried, getAbortSignal()];
    if (!move) return;
    ask('judge', [rules, start.position, move], { signal }).then(
      (answer) => (ruling = { move, finding: answer }),
      () => signal.aborted || (ruling = { move, finding: 'unknown' }),
    );
  });
</script>

<p role="status">
  {#if tried}<strong>{capitalise(describeMove(tried))}</strong> {RULINGS[finding]}
  {:else if atStart}<strong>Your move.</strong> The game can still be won. Play a move that keeps it so.
  {:else}You have left the position.{/if}
</p>
<div class="buttons">
  <button
    class={['button', { primary: !atStart && finding !== 'winnable' }]}
    aria-disabled={atStart}
    onclick={() => replay.enter(reviewer.nodeIn(replay.tree, start.depth))}
  >
    {tried || atStart ? 'Take back' : 'Go back to it'}
  </button>
  <button class={['button', { primary: finding === 'winnable' }]} onclick={onleave}>
    {finding === 'winnable' ? 'Done' : 'Show the answer'}
  </button>
</div>

<style>
  [aria-disabled='true'] {
    opacity: 0.5;
  }
</style>
