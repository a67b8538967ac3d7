import { FOUNDATION, NO_STEP, rankAt, type Board, type Step } from '@patience/rules/kernel';
import { cardIn, toStep, type RelativeMove } from './relative-move.js';

/** Collects a solution, playing each move on the kernel, so that no model can report a move that the rules refuse. */
export class VerifiedLine {
  readonly steps: Step[] = [];

  constructor(readonly board: Board) {}

  play(move: RelativeMove): void {
    const { board } = this;
    // A forced ace has gone home by itself, which no model knows.
    if (board.rules.forcedAces && rankAt(cardIn(move)) === 1 && board.pile[cardIn(move)] === FOUNDATION) return;
    const step = toStep(board, move);
    if (step === NO_STEP) throw new Error(`solver bug: move ${this.steps.length + 1} of a solution is illegal`);
    board.play(step);
    this.steps.push(step);
  }
}
