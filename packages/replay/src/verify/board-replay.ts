import { dealPosition, type Deal, type Move, type Rules } from '@patience/rules';
import { Board, NO_STEP, check, decodeMove, type Step } from '@patience/rules/kernel';

/** The most steps spent going to and fro. Each jump walks the tree, so a log could otherwise take quadratic time. */
const MAX_TRAVEL: number = 1_000_000;

/** A step that has been made, and the position after it. */
export interface Node {
  readonly parent: Node | null;
  readonly step: Step;
  /** What takes the step back. */
  readonly undo: number;
  readonly forced: boolean;
  /** How many steps lead here, forced ones included. */
  readonly height: number;
}

/** A tree of moves, played on one mutable board. The engine keeps a position for each move, which takes far longer. */
export class BoardReplay {
  readonly board: Board;
  node: Node = { parent: null, step: NO_STEP, undo: 0, forced: true, height: 0 };
  /** How many moves have been made, on any line. */
  played: number = 0;
  private travelled: number = 0;

  constructor(rules: Rules, deal: Deal) {
    this.board = new Board(rules, dealPosition(rules, deal));
  }

  /** Makes a move on a settled board, if it is legal. */
  move(step: Step): boolean {
    if (step === NO_STEP || check(this.board, step)) return false;
    this.make(step, false);
    this.played++;
    return true;
  }

  make(step: Step, forced: boolean): void {
    this.node = { parent: this.node, step, undo: this.board.make(step), forced, height: this.node.height + 1 };
  }

  settle(): void {
    for (let step = this.board.forcedStep(); step !== NO_STEP; step = this.board.forcedStep()) this.make(step, true);
  }

  /** The position before the last move, or `null` at the deal. */
  beforeLastMove(): Node | null {
    let { node } = this;
    while (node.forced && node.parent) node = node.parent;
    return node.parent;
  }

  /** Goes to another position, unless there has been too much of that. */
  goTo(target: Node): boolean {
    const down: Step[] = [];
    for (let from = this.node, to = target; from !== to; this.travelled++) {
      if (from.height >= to.height) {
        this.board.unmake(from.undo);
        from = from.parent as Node;
      } else {
        down.push(to.step);
        to = to.parent as Node;
      }
    }
    for (const step of down.reverse()) this.board.make(step);
    this.node = target;
    return this.travelled <= MAX_TRAVEL;
  }

  /** The moves from the deal to the current position. */
  line(): Move[] {
    const moves: Move[] = [];
    for (let { node } = this; node.parent; node = node.parent) {
      if (!node.forced) moves.push(decodeMove(node.step));
    }
    return moves.reverse();
  }
}
