import { ask } from '$lib/solver/client.js';
import type { Replay } from '@patience/board';
import { movesTo, nodesAlong, type TreeNode } from '@patience/replay';
import type { AnyRules, Card, Move } from '@patience/rules';
import type { Review } from '@patience/solver';
import type { ReviewRequest } from './address.js';

/** One line's review, which fills in as the worker answers, and what the player is doing with it. */
export class Reviewer {
  readonly rules: AnyRules;
  readonly moves: readonly Move[];
  /** The reviewed line in the replay's present tree, which is rebuilt by every edit. */
  readonly line: readonly TreeNode[];
  /** The move at which a variation leaves the main line. The main line has none. */
  readonly branch: number | undefined;
  review: Review | undefined = $state.raw();
  stage: 'running' | 'done' | 'failed' = $state('running');
  /** Whether its panel has been put away. */
  closed: boolean = $state(false);
  /** Whether to go to the lesson's move once it is found. */
  seeking: boolean;
  /** True while the player is trying again, and the answer must stay out of sight. */
  trying: boolean;
  /** Whether the player has asked what can be proved with every card known. */
  proving: boolean = $state(false);
  /** It stays the same object from one report to the next, so that nothing is redrawn for those. */
  lesson: Review['lesson'] = $state.raw();
  /** The line with the winning alternative in place of the losing move, as moves from the deal. */
  readonly alternativeMoves: readonly Move[] | undefined = $derived.by(() => {
    const { losingMove, alternative } = this.review ?? {};
    return losingMove && alternative ? [...this.moves.slice(0, losingMove - 1), ...alternative.moves] : undefined;
  });
  /** How many moves lead to the position from which to try again: the last with a known win, unless it ends the line. */
  readonly retryDepth: number | undefined = $derived.by(() => {
    if (this.review?.losingMove) return this.review.losingMove - 1;
    const known = this.stage === 'done' ? (this.review?.verdicts.lastIndexOf('winnable') ?? -1) : -1;
    return known >= 0 && known < this.moves.length ? known : undefined;
  });

  constructor(replay: Replay, { end, trying, resumed }: ReviewRequest) {
    this.seeking = $state(!resumed);
    this.trying = $state(trying);
    this.rules = replay.game.rules;
    this.moves = movesTo(end);
    this.line = $derived(nodesAlong(replay.tree, this.moves));
    this.branch = this.line.find((node) => node !== replay.tree.mainLine[node.depth])?.depth;
  }

  /** The line's last node, unless that has been deleted. */
  get end(): TreeNode | undefined {
    return this.line.at(this.moves.length);
  }

  /** What an address must ask for to bring the review back, while it is open. */
  get request(): ReviewRequest | undefined {
    return this.end && !this.closed ? { end: this.end, trying: this.trying } : undefined;
  }

  async run(signal: AbortSignal): Promise<void> {
    const onreport = (review: Review): void => {
      this.review = review;
      this.lesson ??= review.lesson;
    };
    try {
      onreport(await ask('review', [this.rules, this.line[0].position, this.moves], { signal, onreport }));
      this.stage = 'done';
    } catch {
      this.stage = 'failed';
    }
    // An address can ask to try again where there is nothing to try.
    if (this.retryDepth === undefined) this.trying = false;
  }

  covers(node: TreeNode): boolean {
    return this.line[node.depth] === node;
  }

  badgeOf(node: TreeNode): string | undefined {
    return node.depth === this.lesson?.played && this.covers(node) ? 'Mistake' : undefined;
  }

  /** What the table points out: the proof's cards from the losing move on, and the lesson's just before its move. */
  marksAt(node: TreeNode): { lit?: readonly Card[]; hint?: Move } {
    if (this.closed || this.trying || !this.covers(node)) return {};
    const { losingMove, why } = this.review ?? {};
    if (this.proving && losingMove && node.depth >= losingMove) return { lit: why?.cards };
    return this.lesson?.played === node.depth + 1 ? { lit: this.lesson.cards, hint: this.lesson.better } : {};
  }
}
