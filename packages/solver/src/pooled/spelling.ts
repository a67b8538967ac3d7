// Turns the pool's steps into ordinary moves, rearranging the columns as each needs.
import { DRAW, FOUNDATION, NO_CARD, NO_STEP, STOCK, type CardCode } from '@patience/rules/kernel';
import { HOME, SPACE, intend, intentOf, ontoParent } from '../intent.js';
import type { Script } from '../script.js';

/** Empties a column, if none is empty, by moving a whole one onto a parent. */
function makeSpace(script: Script): void {
  const { board } = script;
  for (let column = 0; column < board.columns; column++) if (board.top[column] === NO_CARD) return;
  for (let column = 0; column < board.columns; column++) {
    const step = ontoParent(board, board.cards[column << 6]);
    if (step !== NO_STEP) return script.play(intend(board, step));
  }
}

function drawTo(script: Script, card: CardCode): void {
  while (script.board.pile[card] === STOCK) script.play(intend(script.board, DRAW));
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
