import { NO_STEP, decodeMove, type Board, type Step } from '@patience/rules/kernel';
import { resolve, type Intent } from './intent.js';

/** Plays a solution on the kernel as it is written down, so that no model can claim a move that the rules refuse. */
export class Script {
  readonly steps: Step[] = [];

  constructor(readonly board: Board) {}

  play(intent: Intent): void {
    const step = resolve(this.board, intent);
    if (step === NO_STEP) {
      throw new Error(`solver bug: a move after "${this.steps.map(decodeMove).join(' ')}" is illegal`);
    }
    this.board.play(step);
    this.steps.push(step);
  }
}
