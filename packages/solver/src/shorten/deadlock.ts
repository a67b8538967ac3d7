import { STOCK, WASTE, type Board } from '@patience/rules/kernel';
import { KINGS, bitOf } from '../models/builders/bitsets/card-sets.js';
import { Columns } from '../models/builders/bitsets/columns.js';
import { Foundations, HOME_CARDS, heightsOn } from '../models/builders/bitsets/foundations.js';
import { isDeadlocked } from '../models/builders/movable-runs/deadlock.js';
import { MANY_PASSES, supports } from '../models/builders/support.js';
import { RunTableau } from '../models/builders/movable-runs/tableau.js';
import { Talon } from '../models/builders/movable-runs/talon.js';
import { talonOf } from '../models/builders/talon.js';

function tableauOf({ cards, columns, faceDown, height, tables }: Board): RunTableau {
  const tableau = new RunTableau();
  tableau.spaceTakes = KINGS;
  for (let column = 0; column < columns; column++) {
    const base = column << 6;
    let at = base + height[column] - 1;
    while (at > base + faceDown[column] && tables.fits[(cards[at] << 6) | cards[at - 1]])
      tableau.place(bitOf(cards[at--]));
    if (at < base) tableau.open++;
    else tableau.uncover(bitOf(cards[at]), at === base);
  }
  return tableau;
}

/** Makes a test of whether a board is deadlocked, for use as play goes on. It finds deadlocks only in Klondike's kin. */
export function deadlockTest(board: Board): () => boolean {
  const { rules } = board;
  if (rules.spaces !== 'kings' || !supports(MANY_PASSES, rules)) return () => false;
  const columns = new Columns(board);
  const talon = new Talon(board, Infinity);
  const foundations = Foundations.of(board.tables);
  const codes = talonOf(board);
  return () => {
    const left = [0, 0];
    talon.cards.forEach((card, at) => {
      const pile = board.pile[codes[at]];
      if (pile === WASTE || pile === STOCK) left[card >> 5] |= 1 << card;
    });
    talon.drawn = codes.indexOf(board.top[WASTE]) + 1;
    const { rows } = foundations;
    const home = foundations.rowFor(heightsOn(board)) + HOME_CARDS;
    return isDeadlocked(
      tableauOf(board),
      columns,
      talon,
      left[0],
      left[1],
      rows[home],
      rows[home + 1],
      rules.worryBack,
    );
  };
}
