// Turns the pool's steps into ordinary moves, rearranging the columns as each needs.
import { DRAW, FOUNDATION, NO_CARD, NO_STEP, STOCK, isNext, type CardCode } from '@patience/rules/kernel';
import { HOME, SPACE, intend, intentOf, ontoParent } from '../intent.js';
import type { Script } from '../script.js';

/** Moves a whole column onto a parent, if any can go. */
function mergeColumn(script: Script): boolean {
  const { board } = script;
  for (let column = 0; column < board.columns; column++) {
    const step = board.top[column] === NO_CARD ? NO_STEP : ontoParent(board, board.cards[column << 6]);
    if (step === NO_STEP) continue;
    script.play(intend(board, step));
    return true;
  }
  return false;
}

function makeSpace(script: Script): void {
  if (!script.board.top.subarray(0, script.board.columns).includes(NO_CARD)) mergeColumn(script);
}

/** Reaches the arrangement that `mayDraw` found: merges columns, and covers cards with their twins' children. */
function hideUsefulMoves(script: Script): void {
  const { board } = script;
  while (mergeColumn(script));
  for (let column = 0; column < board.columns; column++) {
    const card = board.top[column];
    if (!isNext(board, card)) continue;
    const twin = card ^ 3;
    script.play(intentOf(board.cards[(board.pile[twin] << 6) + board.index[twin] + 1], card));
    column = -1;
  }
}

export function spellDraw(script: Script): void {
  if (script.board.rules.draw === 'last-resort') hideUsefulMoves(script);
  script.play(intend(script.board, DRAW));
}

function drawTo(script: Script, card: CardCode): void {
  while (script.board.pile[card] === STOCK) spellDraw(script);
}

export function spellPlace(script: Script, card: CardCode): void {
  drawTo(script, card);
  const step = ontoParent(script.board, card);
  if (step === NO_STEP) makeSpace(script);
  script.play(step === NO_STEP ? intentOf(card, SPACE) : intend(script.board, step));
}

export function spellHome(script: Script, card: CardCode): void {
  const { board } = script;
  drawTo(script, card);
  const pile = board.pile[card];
  // A forced ace has gone by itself.
  if (pile === FOUNDATION) return;
  if (board.top[pile] !== card) spellPlace(script, board.cards[(pile << 6) + board.index[card] + 1]);
  script.play(intentOf(card, HOME));
}
