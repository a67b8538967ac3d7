import { NO_CARD, type Board, type CardCode } from '@patience/rules/kernel';
import { CARD_AT, lowestBit, type CardBit } from '../bitsets/card-sets.js';
import { HOME, SPACE, childOn, moveOf, placing, targetIn } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';

interface Entry {
  /** An `open` entry marks a point at which the card could change parents. */
  readonly kind: 'home' | 'space' | 'build' | 'open';
  readonly card: CardBit;
  /** The parent that a later move turned out to need it on, if any. */
  parent?: CardCode;
}

/**
 * Lists what a `Tableau` does along a win, and then plays that as ordinary moves. When a pairing is closed, the answer
 * is written back into the last entry that left it open, which is where the real moves have to be made.
 */
export class MoveRecorder {
  private readonly entries: Entry[] = [];
  /** For each pair of twins, the last entry that could choose their parents. */
  private readonly lastOpen: Map<number, Entry> = new Map();

  add(kind: Entry['kind'], card: CardBit, choosesParent: boolean = false): void {
    const entry = { kind, card };
    this.entries.push(entry);
    if (choosesParent) this.lastOpen.set(card >> 1, entry);
  }

  /** Highest first, since shifting a card disturbs the cards on it. */
  opened(chain: number, cards: number): void {
    for (let pair = 24; pair >= 0; pair -= 2) {
      if (cards & (3 << pair)) this.add('open', (chain << 5) | lowestBit(cards & (3 << pair)), true);
    }
  }

  closed(card: CardBit, isCrossed: boolean): void {
    const entry = this.lastOpen.get(card >> 1) as Entry;
    entry.parent = CARD_AT[(entry.card + 2) ^ Number(isCrossed)];
  }

  play(line: VerifiedLine): void {
    const { pile } = line.board;
    for (const { kind, card: bit, parent } of this.entries) {
      const card = CARD_AT[bit];
      if (kind === 'space') line.play(moveOf(card, SPACE));
      else if (kind === 'home') line.play(moveOf(card, HOME));
      else if (kind === 'build' && parent) line.play(moveOf(card, parent));
      else if (kind === 'build') build(line, card);
      else if (parent && pile[card] !== pile[parent]) shift(line, card);
    }
  }
}

/** Moves a card from one parent to the other. Its child, or the card itself if its twin must swap, waits in a space. */
function shift(line: VerifiedLine, card: CardCode): void {
  const { board } = line;
  uncover(line, card);
  const child = childOn(board, card);
  const twin = card ^ 3;
  if (child !== NO_CARD) {
    uncover(line, child);
    line.play(moveOf(child, SPACE));
    build(line, card);
    line.play(moveOf(child, card));
  } else if (targetIn(placing(board, card)) === SPACE) {
    line.play(moveOf(card, SPACE));
    uncover(line, twin);
    build(line, twin);
    uncover(line, card);
    build(line, card);
  } else build(line, card);
}

/** Whether a card is on top, or would be once the cards on it had each changed parents. */
function isFree(board: Board, card: CardCode): boolean {
  const child = childOn(board, card);
  return child === NO_CARD || (board.top.subarray(0, board.columns).includes(card ^ 3) && isFree(board, child));
}

/** Uncovers a card, if it is free. */
function uncover(line: VerifiedLine, card: CardCode): void {
  const child = childOn(line.board, card);
  if (child === NO_CARD || !isFree(line.board, card)) return;
  uncover(line, child);
  build(line, child);
}

function build(line: VerifiedLine, card: CardCode): void {
  line.play(placing(line.board, card));
}
