import { NO_STEP, type Board, type Step } from '@patience/rules/kernel';
import { toStep, type RelativeMove } from './relative-move.js';

/** Collects a solution, playing each move on the kernel, so that no model can report a move that the rules refuse. */
export class VerifiedLine {
  readonly steps: Step[] = [];

  constructor(readonly board: Board) {}

  play(move: RelativeMove): void {
    const step = toStep(this.board, move);
    if (step === NO_STEP) {
      throw new Error(`solver bug: move ${this.steps.length + 1} of a solution is illegal`);
    }
    this.board.play(step);
    this.steps.push(step);
  }
}
