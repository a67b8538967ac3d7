<!-- @component The position before the losing move, as a puzzle. Each move played from it is judged. -->
<script lang="ts">
  import { ask } from '$lib/solver/client.js';
  import { moveAsSubject } from '$lib/words.js';
  import type { Replay } from '@patience/board';
  import { movesTo, type TreeNode } from '@patience/replay';
  import { outcomeOf, type Rules } from '@patience/rules';
  import { describeRetry, type Finding } from '@patience/session';
  import { getAbortSignal } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';

  interface Props {
    replay: Replay;
    rules: Rules;
    /** The position to play from. */
    start: TreeNode;
    onleave: () => void;
  }

  let { replay, rules, start, onleave }: Props = $props();

  /** What the solver has said of each position reached from the start, by the moves that lead there. */
  const findings = new SvelteMap<string, Finding>();
  const keyOf = (node: TreeNode): string => movesTo(node).slice(start.depth).join();

  const { node, line } = $derived(replay);
  const atStart = $derived(node === start);
  /** The last move made, while the position on the table follows from the start. */
  const tried = $derived(node.depth > start.depth && line[start.depth] === start ? node.move : null);
  const finding = $derived((tried && findings.get(keyOf(node))) || 'pending');
  const before = $derived(node.parent === start ? 'winnable' : findings.get(keyOf(node.parent ?? node)));
  const ruling = $derived(describeRetry(before, finding, outcomeOf(rules, node.position) === 'won'));

  $effect(() => {
    if (!tried || !node.parent || finding !== 'pending') return;
    const [key, signal] = [keyOf(node), getAbortSignal()];
    ask('judge', [rules, node.parent.position, tried], { signal }).then(
      (answer) => findings.set(key, answer),
      () => signal.aborted || findings.set(key, 'unknown'),
    );
  });
</script>

<p role="status">
  {#if tried}<strong>{moveAsSubject(tried)}</strong> {ruling}
  {:else if atStart}<strong>Your move.</strong> The game can still be won. Play a move that keeps it so.
  {:else}You have left the position.{/if}
</p>
<div class="buttons">
  <button
    class={['button', { primary: !atStart && finding !== 'winnable' }]}
    aria-disabled={atStart}
    onclick={() => replay.enter((tried && node.parent) || start)}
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
