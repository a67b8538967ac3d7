import { ask } from '$lib/solver/client.js';
import type { Replay } from '@patience/board';
import { movesTo, nodesAlong, type TreeNode } from '@patience/replay';
import type { Move, AnyRules } from '@patience/rules';
import type { Finding } from '@patience/session';
import { hasOdds, type OddsPoint, type Review } from '@patience/solver';

export const FINDING_NAMES: Readonly<Record<Finding, string>> = {
  winnable: 'winnable',
  unwinnable: 'lost',
  unknown: 'undecided',
  pending: 'not yet reviewed',
};

type Stage = 'running' | 'done' | 'failed';

/** The odds wait for the reason of the loss, so as not to slow it down, but no longer than this. */
const HEAD_START_MILLISECONDS: number = 700;
/** The odds are reported move by move, and the chart is not worth redrawing for each. */
const REDRAW_MILLISECONDS: number = 200;

/** One line's review, which fills in as the worker answers. */
export class Reviewer {
  readonly rules: AnyRules;
  readonly moves: readonly Move[];
  /** The reviewed line in the replay's present tree, which is rebuilt by every edit. */
  readonly line: readonly TreeNode[];
  /** The move at which a variation leaves the main line. The main line has none. */
  readonly branch: number | undefined;
  review: Review | undefined = $state.raw();
  /** The chance of winning at each position so far, in a game that has odds. */
  odds: readonly OddsPoint[] | undefined = $state.raw();
  oddsStage: Stage = $state('running');
  /** The line with the winning alternative in place of the losing move, as moves from the deal. */
  readonly alternativeMoves: readonly Move[] | undefined = $derived.by(() => {
    const { losingMove, alternative } = this.review ?? {};
    return losingMove && alternative ? [...this.moves.slice(0, losingMove - 1), ...alternative.moves] : undefined;
  });
  stage: Stage = $state('running');
  /** How many moves lead to the position from which to try again: the last with a known win, unless it ends the line. */
  readonly retryDepth: number | undefined = $derived.by(() => {
    if (this.review?.losingMove) return this.review.losingMove - 1;
    const known = this.stage === 'done' ? (this.review?.verdicts.lastIndexOf('winnable') ?? -1) : -1;
    return known >= 0 && known < this.moves.length ? known : undefined;
  });
  /** Every row of the move list asks for this, and must not be redrawn for each report. */
  readonly #losingMove: number | null | undefined = $derived(this.review?.losingMove);

  /** Reviews the line that ends in a node. */
  constructor(replay: Replay, end: TreeNode) {
    this.rules = replay.game.rules;
    this.moves = movesTo(end);
    this.line = $derived(nodesAlong(replay.tree, this.moves));
    this.branch = this.line.find((node) => node !== replay.tree.mainLine[node.depth])?.depth;
  }

  /** The line's last node, unless that has been deleted. */
  get end(): TreeNode | undefined {
    return this.line.at(this.moves.length);
  }

  async run(signal: AbortSignal): Promise<void> {
    let explained: () => void;
    const turn = new Promise<void>((resolve) => setTimeout((explained = resolve), HEAD_START_MILLISECONDS));
    if (hasOdds(this.rules)) void this.#findOdds(turn, signal);
    const onreport = (review: Review): void => {
      this.review = review;
      if (review.why) explained();
    };
    try {
      this.review = await ask('review', [this.rules, this.line[0].position, this.moves], { signal, onreport });
      this.stage = 'done';
    } catch {
      this.stage = 'failed';
    }
  }

  async #findOdds(turn: Promise<void>, signal: AbortSignal): Promise<void> {
    let drawn = -Infinity;
    const onreport = (odds: readonly OddsPoint[]): void => {
      if (odds.length < 2 || performance.now() - drawn < REDRAW_MILLISECONDS) return;
      [this.odds, drawn] = [odds, performance.now()];
    };
    this.odds = [];
    await turn;
    try {
      this.odds = await ask('oddsAlong', [this.rules, this.line[0].position, this.moves], { signal, onreport });
      this.oddsStage = 'done';
    } catch {
      this.oddsStage = 'failed';
    }
  }

  covers(node: TreeNode): boolean {
    return this.line[node.depth] === node;
  }

  /** Nothing for a node that is not on the reviewed line. */
  findingAt(node: TreeNode): Finding | undefined {
    return this.covers(node) ? (this.review?.verdicts[node.depth] ?? 'pending') : undefined;
  }

  badgeOf(node: TreeNode): string | undefined {
    if (node.depth !== this.#losingMove || !this.covers(node)) return undefined;
    return { mistake: 'Mistake', hindsight: 'Hindsight', pending: 'Lost here' }[this.review?.blame ?? 'pending'];
  }
}
