// Turns a diary into ordinary moves, now that it is known how each open pairing and trade has to lie.
import { FOUNDATION, NO_CARD, NO_STEP, type Board, type CardCode, type Step } from '@patience/rules/kernel';
import { CARD_AT, type Spot } from '../chains/spots.js';
import { HOME, SPACE, intend, intentOf, ontoParent } from '../intent.js';
import { Script } from '../script.js';
import type { Entry } from './diary.js';

/** The parent that a pairing, `STRAIGHT` or `CROSSED`, gives a card. */
const parentIn = (spot: Spot, pairing: number): CardCode => CARD_AT[(spot + 2) ^ (pairing >> 1)];

/** Moves a card from one parent to the other. Its child, or the card itself if its twin must swap, waits in a space. */
function shift(script: Script, card: CardCode): void {
  const { board } = script;
  bare(script, card);
  const child = childOn(board, card);
  const twin = card ^ 3;
  if (child !== NO_CARD) {
    bare(script, child);
    script.play(intentOf(child, SPACE));
    build(script, card);
    script.play(intentOf(child, card));
  } else if (ontoParent(board, card) === NO_STEP) {
    script.play(intentOf(card, SPACE));
    bare(script, twin);
    build(script, twin);
    bare(script, card);
    build(script, card);
  } else build(script, card);
}

/** Moves a card's twin from its parent to a space, and the card to that parent. */
function trade(script: Script, card: CardCode): void {
  const { board } = script;
  const twin = card ^ 3;
  const parent = board.cards[(board.pile[twin] << 6) + board.index[twin] - 1];
  bare(script, twin);
  script.play(intentOf(twin, SPACE));
  bare(script, card);
  script.play(intentOf(card, parent));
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
function bare(script: Script, card: CardCode): void {
  const child = childOn(script.board, card);
  if (child === NO_CARD || !isFree(script.board, card)) return;
  bare(script, child);
  build(script, child);
}

function build(script: Script, card: CardCode): void {
  const step = ontoParent(script.board, card);
  script.play(step === NO_STEP ? intentOf(card, card) : intend(script.board, step));
}

export function spellOut(entries: readonly Entry[], board: Board): Step[] {
  const script = new Script(board);
  for (const { kind, spot, pairing, traded } of entries) {
    const card = CARD_AT[spot];
    if (traded) trade(script, card);
    else if (kind === 'space') script.play(intentOf(card, SPACE));
    // A forced ace has gone by itself.
    else if (kind === 'home' && board.pile[card] !== FOUNDATION) script.play(intentOf(card, HOME));
    else if (kind === 'build' && pairing) script.play(intentOf(card, parentIn(spot, pairing)));
    else if (kind === 'build') build(script, card);
    else if (pairing && board.pile[card] !== board.pile[parentIn(spot, pairing)]) shift(script, card);
  }
  return script.steps;
}
