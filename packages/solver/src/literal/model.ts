import type { Position, Rules } from '@patience/rules';
import { Board, MAX_MOVES, NO_CARD, NO_STEP, generate, homeStep, isSafeOn } from '@patience/rules/kernel';
import { stepTarget, type Step } from '@patience/rules/kernel';
import { intend, type Intent } from '../intent.js';
import { Script } from '../script.js';
import type { Frontier } from '../search/frontier.js';
import type { Model } from '../search/model.js';
import { costOf } from './ordering.js';
import { Packing } from './packing.js';

/** The game as it is played, move by move on the kernel. It suits any rules, and checks the other models. */
export class LiteralModel implements Model {
  readonly state: Int32Array;
  readonly keyWidth: number = NO_CARD / 4;
  private readonly board: Board;
  private readonly packing: Packing;
  private readonly steps: Int32Array = new Int32Array(MAX_MOVES);

  constructor(
    rules: Rules,
    position: Position,
    /** Whether safe cards go home at once. */
    private readonly sweeps: boolean = true,
  ) {
    this.board = new Board(rules, position);
    this.packing = new Packing(this.board);
    this.state = this.packing.words;
  }

  begin(frontier: Frontier): void {
    this.offer(frontier, 0);
  }

  expand(frontier: Frontier): void {
    const { board, steps } = this;
    this.packing.unpack();
    // The first empty column stands for them all.
    const space = board.top.indexOf(NO_CARD);
    for (let at = 0, end = generate(board, steps); at < end; at++) {
      const to = stepTarget(steps[at]);
      if (to < board.columns && board.top[to] === NO_CARD && to !== space) continue;
      const intent = intend(board, steps[at]);
      const mark = board.play(steps[at]);
      this.offer(frontier, intent);
      board.takeBack(mark);
    }
  }

  spell(choices: readonly Intent[], board: Board): Step[] {
    const script = new Script(board);
    for (let next = 0; !board.won;) {
      const safe = this.safeStep(board);
      script.play(safe === NO_STEP ? choices[next++] : intend(board, safe));
    }
    return script.steps;
  }

  private safeStep(board: Board): Step {
    return this.sweeps ? homeStep(board, isSafeOn) : NO_STEP;
  }

  private offer(frontier: Frontier, intent: Intent): void {
    const { board } = this;
    for (let step = this.safeStep(board); step !== NO_STEP; step = this.safeStep(board)) board.play(step);
    this.packing.pack();
    if (!frontier.offer(this.state, intent)) return;
    if (board.won) frontier.win();
    else frontier.enqueue(costOf(board));
  }
}
