import { CELL, MAX_MOVES, NO_CARD, NO_STEP, STOCK, WASTE, generate, homeStep, isSafeOn } from '@patience/rules/kernel';
import { rankAt, stepTarget, type Board, type Step } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../../search/best-first.js';
import type { GameModel, Reductions } from '../model.js';
import { toRelative, type RelativeMove } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';
import { Packing, WIDTH } from './packing.js';

/** The game as it is played, move by move on the kernel. It ignores the order of the columns, and sends safe cards home. */
export class GenericModel implements GameModel {
  readonly state: Int32Array;
  readonly keyWidth: number = WIDTH;
  readonly nodeCost: number = 10;
  private readonly packing: Packing;
  private readonly steps: Int32Array = new Int32Array(MAX_MOVES);

  constructor(
    protected readonly board: Board,
    private readonly reductions: Reductions,
  ) {
    this.packing = new Packing(this.board);
    this.state = this.packing.words;
  }

  begin(search: BestFirstSearch): void {
    this.offer(search, 0);
  }

  expand(search: BestFirstSearch): void {
    const { board, steps } = this;
    this.packing.unpack();
    // The first empty column stands for them all.
    const space = board.top.indexOf(NO_CARD);
    for (let at = 0, end = generate(board, steps); at < end; at++) {
      const to = stepTarget(steps[at]);
      if (to < board.columns && board.top[to] === NO_CARD && to !== space) continue;
      const move = toRelative(board, steps[at]);
      const mark = this.play(steps[at]);
      this.offer(search, move);
      board.takeBack(mark);
    }
  }

  expandToMoves(choices: readonly RelativeMove[], line: VerifiedLine): void {
    const { board } = line;
    for (let next = 0; !board.won;) {
      const safe = this.safeStep(board);
      line.play(safe === NO_STEP ? choices[next++] : toRelative(board, safe));
    }
  }

  /** Makes one of a state's moves, and returns the mark that takes it back. */
  protected play(step: Step): number {
    return this.board.play(step);
  }

  /** Guesses how far a new state is from a win: by the cards left to play, and those that lie in the way of lower ones. */
  protected cost(): number {
    const { board } = this;
    const { cards, height, faceDown } = board;
    // A draw must add nothing, or every use of the cells and spaces would be tried before it.
    let cost = 2 * (52 - board.home) + 6 * (height[STOCK] + height[WASTE]);
    if (board.rules.redeals !== 'unlimited') cost += 10 * board.redeals;
    for (let cell = CELL; cell < CELL + board.rules.cells; cell++) cost += 6 * height[cell];
    for (let column = 0; column < board.columns; column++) {
      cost += 6 * faceDown[column] + (height[column] > 0 ? 5 : 0);
      let lowest = NO_CARD;
      for (let index = 0, under = NO_CARD; index < height[column]; index++) {
        const card = cards[(column << 6) | index];
        if (under !== NO_CARD && board.tables.fits[(card << 6) | under] === 0) cost += 4;
        if (rankAt(card) > rankAt(lowest)) cost += 3;
        else lowest = card;
        under = card;
      }
    }
    return cost;
  }

  private safeStep(board: Board): Step {
    return this.reductions.safeMoves ? homeStep(board, isSafeOn) : NO_STEP;
  }

  private offer(search: BestFirstSearch, move: RelativeMove): void {
    const { board } = this;
    for (let step = this.safeStep(board); step !== NO_STEP; step = this.safeStep(board)) board.play(step);
    if (!search.offer(this.packing.pack(), move)) return;
    if (board.won) search.win();
    else search.enqueue(this.cost());
  }
}
