import { WASTE, type Board } from '@patience/rules/kernel';
import * as sets from '../bitsets/card-sets.js';
import { Columns } from '../bitsets/columns.js';
import { Foundations, HOME_CARDS } from '../bitsets/foundations.js';
import { MANY_PASSES, supports } from '../support.js';
import { RunTableau } from './tableau.js';
import { Talon } from './talon.js';

const { CARD_AT, CHAIN, KINGS, NO_BIT, countBits, lowestBit, suitMates, withFreeParent } = sets;

/** For each suit, its cards in chain 0 and in chain 1. */
const SUITS0: Int32Array = Int32Array.from([0, 1, 2, 3], (card) => suitMates(card, 0));
const SUITS1: Int32Array = Int32Array.from([0, 1, 2, 3], (card) => suitMates(card, 1));

/**
 * Whether some head can never move, or some card of the talon never be reached, where spaces take only kings.
 *
 * It supposes that everything goes as well as it could: redeals never run out, and a card that moves takes up no
 * parent. Only the loose cards that lie on parents now, and cannot go home, do. It then moves heads until
 * none can move. Real play can do no more, so "yes" is a proof.
 *
 *     5♥ 9♠ 3♦ 8♥     8♥ cannot go home before 5♥, which is under it. 9♠ is under it too, and 8♦ keeps 9♣
 *     9♣ 8♦           until it goes home, which waits for 3♦. So 8♥ can never move.
 */
export function isDeadlocked(tableau: RunTableau, columns: Columns, talon: Talon, foundations: Foundations): boolean {
  const { under, built } = columns;
  const { worryBack } = foundations.tables.rules;
  const home = foundations.rowFor(tableau.heights) + HOME_CARDS;
  const home0 = foundations.rows[home];
  const home1 = foundations.rows[home + 1];
  const left0 = talon.without(0, tableau.loose0 | home0);
  const left1 = talon.without(1, tableau.loose1 | home1);
  let { loose0: stuck0, loose1: stuck1, heads0, heads1, open } = tableau;
  // The cards outside the talon that can be had at all, and those that can lie in a column to be built on.
  let free0 = stuck0 | heads0 | home0;
  let free1 = stuck1 | heads1 | home1;
  let parents0 = stuck0 | heads0;
  let parents1 = stuck1 | heads1;
  // The cards that could leave the talon.
  let leaving0 = 0;
  let leaving1 = 0;
  talon.findOutOfReach(left0, left1, 0, 0);
  for (;;) {
    const talon0 = left0 & ~talon.outOfReach0;
    const talon1 = left1 & ~talon.outOfReach1;
    const allInReach = talon0 === left0 && talon1 === left1;
    if ((heads0 | heads1) === 0 && allInReach) return false;
    const kings = open > countBits(stuck0 & KINGS) + countBits(stuck1 & KINGS) ? KINGS : 0;
    const placeable0 = withFreeParent(stuck0, parents0) | kings;
    const placeable1 = withFreeParent(stuck1, parents1) | kings;
    // A card cannot go home if it cannot be had, or a child on it has nowhere else to go. Nor can those above it.
    const barred0 = ~(home0 | talon0 | (free0 & ((placeable0 << 2) | 3)));
    const barred1 = ~(home1 | talon1 | (free1 & ((placeable1 << 2) | 3)));
    let up0 = 0;
    let up1 = 0;
    for (let suit = 0; suit < 4; suit++) {
      const barred = (barred0 & SUITS0[suit]) | (barred1 & SUITS1[suit]);
      const below = (barred & -barred) - 1;
      up0 |= below & SUITS0[suit];
      up1 |= below & SUITS1[suit];
    }
    const more0 = (talon0 | (worryBack ? home0 : 0)) & placeable0 & ~parents0 & CHAIN;
    const more1 = (talon1 | (worryBack ? home1 : 0)) & placeable1 & ~parents1 & CHAIN;
    const moving0 = heads0 & (placeable0 | up0);
    const moving1 = heads1 & (placeable1 | up1);
    const leavers = allInReach
      ? 0
      : (talon0 & (placeable0 | up0) & ~leaving0) | (talon1 & (placeable1 | up1) & ~leaving1);
    if ((more0 | more1 | moving0 | moving1 | leavers | (stuck0 & up0) | (stuck1 & up1)) === 0) return true;
    leaving0 |= talon0 & (placeable0 | up0);
    leaving1 |= talon1 & (placeable1 | up1);
    if (leavers !== 0) talon.findOutOfReach(left0, left1, leaving0, leaving1);
    parents0 |= more0;
    parents1 |= more1;
    stuck0 &= ~up0;
    stuck1 &= ~up1;
    heads0 ^= moving0;
    heads1 ^= moving1;
    for (let left = moving0, chain = 0; chain < 64; left = moving1, chain += 32) {
      for (; left !== 0; left &= left - 1) {
        let card = under[chain | lowestBit(left)];
        if (card === NO_BIT) open++;
        for (; card !== NO_BIT; card = built[card] ? under[card] : NO_BIT) {
          // A king on the table is loose, but keeps its column until it goes home.
          const king = under[card] === NO_BIT ? KINGS & (1 << card) : 0;
          const head = built[card] || king ? 0 : 1 << card;
          if (king) open++;
          if (card >> 5) {
            free1 |= 1 << card;
            parents1 |= 1 << card;
            heads1 |= head;
            stuck1 |= king;
          } else {
            free0 |= 1 << card;
            parents0 |= 1 << card;
            heads0 |= head;
            stuck0 |= king;
          }
        }
      }
    }
  }
}

/** Makes a test of whether a board is deadlocked, for use as play goes on. It finds deadlocks only in Klondike's kin. */
export function deadlockTest(board: Board): () => boolean {
  if (board.rules.spaces !== 'kings' || !supports(MANY_PASSES, board.rules)) return () => false;
  const [columns, talon, foundations] = [new Columns(board), new Talon(board, Infinity), Foundations.of(board.tables)];
  return () => {
    talon.drawn = talon.cards.findIndex((card) => CARD_AT[card] === board.top[WASTE]) + 1;
    return isDeadlocked(RunTableau.on(board), columns, talon, foundations);
  };
}
