// Turns the model's moves into ordinary ones, by choosing a cell or a space for each card of the reserve.
import { NO_CARD, WASTE, type CardCode } from '@patience/rules/kernel';
import { FREE_CELL, SPACE, cardIn, moveOf, targetIn, type RelativeMove } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';

/** Collects moves in which `FREE_CELL` stands for the reserve, and `SPACE` for starting a column that is not in it. */
export class MoveRecorder {
  private readonly moves: RelativeMove[] = [];
  /** Where the move that filled the reserve is in the list, or -1 while it has room. */
  private filled: number = -1;

  /** `mixed` says that the reserve has both cells and spaces. */
  constructor(private readonly mixed: boolean) {}

  /** `room` is what the reserve has after the move. */
  record(card: CardCode, target: number, room: number): void {
    const { moves, filled } = this;
    if (target === SPACE && filled >= 0) {
      // A full reserve cannot be rearranged, so the card takes its column before it fills.
      if (moves[filled] === moveOf(card, FREE_CELL)) moves[filled] = moveOf(card, SPACE);
      else moves.splice(this.filled++, 0, moveOf(card, SPACE));
      return;
    }
    if (room > 0) this.filled = -1;
    else if (filled < 0 && this.mixed) this.filled = moves.length;
    moves.push(moveOf(card, target));
  }

  play(line: VerifiedLine): void {
    const { board } = line;
    const reserve = new Uint8Array(NO_CARD);
    const spacesHold = board.rules.spaces === 'anything';
    for (const move of this.moves) {
      const card = cardIn(move);
      const target = targetIn(move);
      const pile = board.pile[card];
      reserve[card] = target === FREE_CELL ? 1 : 0;
      if (target !== FREE_CELL && target !== SPACE) line.play(move);
      else if (pile < WASTE && board.index[card] === 0 && spacesHold) continue;
      else if (target === FREE_CELL) line.play(board.freeCell() < 0 ? moveOf(card, SPACE) : move);
      else {
        makeSpace(line, reserve);
        line.play(move);
      }
    }
  }
}

/** If no column is empty, moves a card of the reserve from its column to a cell. */
function makeSpace(line: VerifiedLine, reserve: Uint8Array): void {
  const { top, columns } = line.board;
  let card = NO_CARD;
  for (let column = 0; column < columns; column++) {
    if (top[column] === NO_CARD) return;
    if (reserve[top[column]] === 1) card = top[column];
  }
  line.play(moveOf(card, FREE_CELL));
}
