// Turns `DeferredChoices` into ordinary moves, now that it is known how each open pairing and swap has to lie.
import { FOUNDATION, NO_CARD, NO_STEP, type Board, type CardCode } from '@patience/rules/kernel';
import { CARD_AT, type CardBit } from '../bitsets/card-sets.js';
import { HOME, SPACE, toRelative, moveOf, ontoParent } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';
import type { Entry } from './deferred-choices.js';

/** The parent that a pairing, `STRAIGHT` or `CROSSED`, gives a card. */
const parentIn = (card: CardBit, pairing: number): CardCode => CARD_AT[(card + 2) ^ (pairing >> 1)];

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
  } else if (ontoParent(board, card) === NO_STEP) {
    line.play(moveOf(card, SPACE));
    uncover(line, twin);
    build(line, twin);
    uncover(line, card);
    build(line, card);
  } else build(line, card);
}

/** Moves a card's twin from its parent to a space, and the card to that parent. */
function swap(line: VerifiedLine, card: CardCode): void {
  const { board } = line;
  const twin = card ^ 3;
  const parent = board.cards[(board.pile[twin] << 6) + board.index[twin] - 1];
  uncover(line, twin);
  line.play(moveOf(twin, SPACE));
  uncover(line, card);
  line.play(moveOf(card, parent));
}

function childOn(board: Board, card: CardCode): CardCode {
  const pile = board.pile[card];
  return board.top[pile] === card ? NO_CARD : board.cards[(pile << 6) + board.index[card] + 1];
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
  const step = ontoParent(line.board, card);
  line.play(step === NO_STEP ? moveOf(card, card) : toRelative(line.board, step));
}

export function expandToMoves(entries: readonly Entry[], line: VerifiedLine): void {
  const { board } = line;
  for (const { kind, card: bit, pairing, swapped } of entries) {
    const card = CARD_AT[bit];
    if (swapped) swap(line, card);
    else if (kind === 'space') line.play(moveOf(card, SPACE));
    // A forced ace has gone by itself.
    else if (kind === 'home' && board.pile[card] !== FOUNDATION) line.play(moveOf(card, HOME));
    else if (kind === 'build' && pairing) line.play(moveOf(card, parentIn(bit, pairing)));
    else if (kind === 'build') build(line, card);
    else if (pairing && board.pile[card] !== board.pile[parentIn(bit, pairing)]) shift(line, card);
  }
}
