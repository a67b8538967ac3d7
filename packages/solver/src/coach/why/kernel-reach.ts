import { MAX_MOVES, NO_CARD, NO_STEP, WASTE, generate, homeStep, isSafeOn } from '@patience/rules/kernel';
import { rankAt, stepCard, stepTarget, suitAt, type Board, type CardCode } from '@patience/rules/kernel';
import { Packing, WIDTH } from '../../models/builders/generic/packing.js';
import type { BestFirstSearch } from '../../search/best-first.js';
import type { Model } from '../../search/model.js';
import type { Reach } from './reach.js';

/** Finds a `Reach` under any rules, by playing every legal move on the kernel. */
export class KernelReach implements Model, Reach {
  readonly state: Int32Array;
  readonly keyWidth: number = WIDTH;
  readonly heights: Uint8Array = new Uint8Array(4);
  space: boolean = false;
  freeCell: boolean = false;
  readonly reach: Reach = this;
  private readonly moved: Uint8Array = new Uint8Array(NO_CARD + 1);
  private readonly onTop: Uint8Array = new Uint8Array(NO_CARD + 1);
  private readonly packing: Packing;
  private readonly steps: Int32Array = new Int32Array(MAX_MOVES);

  constructor(private readonly board: Board) {
    this.packing = new Packing(board);
    this.state = this.packing.words;
  }

  moves(card: CardCode): boolean {
    return this.moved[card] === 1 || rankAt(card) <= this.heights[suitAt(card)];
  }

  isUncovered(card: CardCode): boolean {
    return this.onTop[card] === 1 || rankAt(card) <= this.heights[suitAt(card)];
  }

  begin(search: BestFirstSearch): void {
    this.offer(search);
  }

  expand(search: BestFirstSearch): void {
    const { board, steps } = this;
    this.packing.unpack();
    // The first empty column stands for them all.
    const space = board.top.indexOf(NO_CARD);
    for (let at = 0, end = generate(board, steps); at < end; at++) {
      const to = stepTarget(steps[at]);
      if (to < board.columns && board.top[to] === NO_CARD && to !== space) continue;
      this.noteMove(stepCard(steps[at]));
      const mark = board.play(steps[at]);
      this.offer(search);
      board.takeBack(mark);
    }
  }

  private noteMove(card: CardCode): void {
    const { cards, height, index, pile } = this.board;
    this.moved[card] = 1;
    if (card === NO_CARD || pile[card] >= WASTE) return;
    for (let at = index[card] + 1; at < height[pile[card]]; at++) this.moved[cards[(pile[card] << 6) | at]] = 1;
  }

  private offer(search: BestFirstSearch): void {
    const { board, heights } = this;
    for (let step = homeStep(board, isSafeOn); step !== NO_STEP; step = homeStep(board, isSafeOn)) board.play(step);
    if (!search.offer(this.packing.pack(), 0)) return;
    for (const pile of board.tables.sources) this.onTop[board.top[pile]] = 1;
    for (let suit = 0; suit < 4; suit++) heights[suit] = Math.max(heights[suit], board.foundations[suit]);
    this.space ||= board.top.indexOf(NO_CARD) < board.columns;
    this.freeCell ||= board.freeCell() >= 0;
    search.enqueue(0);
  }
}
