<!-- @component The position before the losing move, or the last with a known win, as a puzzle. Each move that the player makes from it is judged. -->
<script lang="ts">
  import { workerReferee } from '$lib/puzzles/referee.js';
  import { settings } from '$lib/settings.svelte.js';
  import { moveAsSubject } from '$lib/words.js';
  import type { Replay } from '@patience/board';
  import { isBuilderGame, newGame, type AnyGame } from '@patience/engine';
  import { movesTo, type TreeNode } from '@patience/replay';
  import { outcomeOf, type Move, type AnyRules } from '@patience/rules';
  import { describeRetry, lastChosen, ruleOn, type Finding } from '@patience/session';
  import { RULING_WORDS, type Ruling } from '@patience/solver/puzzles';
  import { getAbortSignal } from 'svelte';

  interface Props {
    replay: Replay;
    rules: AnyRules;
    /** The position to play from, and the move that is proved to have lost it, if one is. */
    start: TreeNode;
    losing: Move | undefined;
    /** Told whether the player gave up, and so wants the answer. */
    onleave: (wantsAnswer: boolean) => void;
  }

  let { replay, rules, start, losing, onleave }: Props = $props();

  const FINDINGS: Readonly<Record<Ruling, Finding>> = {
    right: 'winnable',
    waiting: 'winnable',
    wrong: 'unwinnable',
    undecided: 'unknown',
  };

  /** The ruling on each move that has been tried, by the moves from the start up to and including it. */
  const rulings: Partial<Record<string, Ruling>> = $state({});

  /** Some moves from the start, without those that autoplay made at their end. */
  function chosen(moves: Move[]): Move[] {
    return settings.current.autoplay ? moves.slice(0, lastChosen(newGame(rules, start.position), moves) + 1) : moves;
  }

  const { node, line } = $derived(replay);
  const atStart = $derived(node === start);
  /** It is empty unless the position on the table follows from the start. */
  const moves = $derived(chosen(line[start.depth] === start ? movesTo(node).slice(start.depth) : []));
  const [earlier, tried] = $derived([moves.slice(0, -1), moves.at(-1)]);
  const won = $derived(outcomeOf(rules, node.position) === 'won');
  const ruling = $derived(won ? 'right' : rulings[String(moves)]);
  const finding = $derived(ruling ? FINDINGS[ruling] : 'pending');
  const isDone = $derived(finding === 'winnable' || !losing);
  const before = $derived(earlier.length > 0 ? rulings[String(chosen(earlier))] : 'right');

  /** Only a builder's puzzle knows waiting moves from those that decide. */
  async function judge(move: Move, signal: AbortSignal): Promise<Ruling> {
    const [referee, game] = [workerReferee(signal), newGame(rules, start.position) as AnyGame];
    if (losing && isBuilderGame(game)) {
      return ruleOn(referee, { rules: game.rules, position: game.point.position, tempting: losing }, earlier, move);
    }
    return referee.RULINGS[await referee.judgeMove(rules, line[start.depth + earlier.length].position, move)];
  }

  $effect(() => {
    if (!tried || ruling) return;
    const [key, signal] = [String(moves), getAbortSignal()];
    judge(tried, signal).then(
      (answer) => (rulings[key] = answer),
      () => signal.aborted || (rulings[key] = 'undecided'),
    );
  });
</script>

<p role="status">
  {#if tried}
    <strong>{moveAsSubject(rules, tried)}</strong>
    {ruling === 'waiting' ? RULING_WORDS.waiting : describeRetry(before && FINDINGS[before], finding, won)}
  {:else if atStart}<strong>Your move.</strong> The game can still be won. Play a move that keeps it so.
  {:else}You have left the position.{/if}
</p>
<div class="buttons">
  <button
    class={['button', { primary: !atStart && finding !== 'winnable' }]}
    aria-disabled={atStart}
    onclick={() => replay.enter(tried ? line[start.depth + earlier.length] : start)}
  >
    {tried || atStart ? 'Take back' : 'Go back to it'}
  </button>
  <button class={['button', { primary: finding === 'winnable' }]} onclick={() => onleave(!isDone)}>
    {isDone ? 'Done' : 'Show the answer'}
  </button>
</div>
