import type { Replay } from '@patience/board';
import { nodesAlong } from '@patience/replay';
import type { Card, Move } from '@patience/rules';
import { unseenIn } from '@patience/session';
import type { Why } from '@patience/solver';
import type { Reviewer } from './reviewer.svelte.js';

/** Why a reviewed line was lost and what wins, as they bear on the position on the table. */
export class Explanation {
  /** Whether the player has asked for a reason that names unseen cards. */
  disclosed: boolean = $state(false);
  /** The reason, once it is known and may be told. */
  readonly why: Why | undefined;
  /** How many of the alternative's moves have been made, while the table is following it. */
  readonly step: number | undefined;
  /** The cards to light, from the losing move on and along the alternative. */
  readonly lit: readonly Card[] | undefined;
  /** The alternative's next move. */
  readonly next: Move | undefined;
  readonly #replay: Replay;
  readonly #reviewer: Reviewer;

  /** @param secret Whether a reason that names unseen cards waits to be asked for. */
  constructor(replay: Replay, reviewer: Reviewer, secret: boolean) {
    this.#replay = replay;
    this.#reviewer = reviewer;
    const losing = $derived(reviewer.review?.losingMove ?? Infinity);
    const alternative = $derived(reviewer.alternativeMoves && nodesAlong(replay.tree, reviewer.alternativeMoves));

    this.why = $derived.by(() => {
      const why = reviewer.review?.why ?? undefined;
      const unseen = secret && !this.disclosed && reviewer.end ? unseenIn(reviewer.end.position) : [];
      return why?.cards.some((card) => unseen.includes(card)) ? undefined : why;
    });
    this.step = $derived.by(() => {
      const { node, line } = replay;
      const last = reviewer.alternativeMoves?.length ?? 0;
      const follows = alternative?.[last] !== undefined && line[last] === alternative[last];
      return follows && node.depth >= losing - 1 && node.depth <= last ? node.depth - losing + 1 : undefined;
    });
    this.next = $derived(this.step === undefined ? undefined : reviewer.review?.alternative?.moves.at(this.step));
    const afterLoss = $derived(reviewer.covers(replay.node) && replay.node.depth >= losing);
    this.lit = $derived(afterLoss || this.step !== undefined ? this.why?.cards : undefined);
  }

  /** Adds the alternative as a variation, and goes to just before its first move. */
  enterAlternative(): void {
    const { line, review } = this.#reviewer;
    if (!review?.alternative || !review.losingMove) return;
    this.disclosed = true;
    this.#replay.enter(line[review.losingMove - 1]);
    this.#replay.play(...review.alternative.moves);
    this.#replay.seek(review.losingMove - 1);
  }
}
