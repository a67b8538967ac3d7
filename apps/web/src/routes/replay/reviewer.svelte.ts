import { ask } from '$lib/solver/client.js';
import type { Tree, TreeNode } from '@patience/replay';
import type { Rules } from '@patience/rules';
import type { Review } from '@patience/solver';

export type Finding = Review['verdicts'][number];

/** One line's review, which fills in as the worker answers. */
export class Reviewer {
  readonly rules: Rules;
  readonly line: readonly TreeNode[];
  review: Review | undefined = $state.raw();
  stage: 'running' | 'done' | 'failed' = $state('running');
  /** Every row of the move list asks for this, and must not be redrawn for each report. */
  readonly #losingMove: number | null | undefined = $derived(this.review?.losingMove);

  constructor(rules: Rules, line: readonly TreeNode[]) {
    this.rules = rules;
    this.line = line;
  }

  async run(signal: AbortSignal): Promise<void> {
    const moves = this.line.flatMap(({ move }) => move ?? []);
    const onreport = (review: Review): void => void (this.review = review);
    try {
      this.review = await ask('review', [this.rules, this.line[0].position, moves], { signal, onreport });
      this.stage = 'done';
    } catch {
      this.stage = 'failed';
    }
  }

  /** Trees are rebuilt as variations are added, so nodes are matched by id. */
  covers(node: TreeNode): boolean {
    return this.line.at(node.depth)?.id === node.id;
  }

  /** The reviewed line's node at a depth, in a tree that may since have grown. */
  nodeIn(tree: Tree, depth: number): TreeNode {
    return tree.nodes[this.line[depth].id];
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
