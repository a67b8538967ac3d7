import { DECK, SUITS, rankOf, suitOf } from '../../cards/card.js';
import { deckFault } from '../../cards/deck-fault.js';
import { PatienceError } from '../../error.js';
import type { Position } from './position.js';
import { stockSize, type Rules } from './rules.js';

const isCount = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;

function fault(rules: Rules, position: Position): string | undefined {
  const { columns, faceDown, stock, waste, foundations, cells = [], redeals = 0 } = position;
  const { title } = rules;
  if (!SUITS.every((suit) => isCount(foundations[suit], 13))) return 'each foundation holds 0 to 13 cards';
  const home = DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
  const inCells = cells.filter((card) => card !== null);
  const begun = waste.length > 0 || home.length > (rules.acesHome ? SUITS.length : 0);
  const reason = deckFault([...columns.flat(), ...inCells, ...stock, ...waste, ...home], begun ? 'position' : 'deal');
  if (reason) return reason;
  const [talon, mostHidden] = [stock.length + waste.length, Math.max(...rules.faceDown)];
  const limits: [count: number, most: number, what: string][] = [
    [inCells.length, rules.cells, 'cards in cells'],
    [talon, stockSize(rules), 'cards in the stock and waste'],
    [redeals, rules.redeals === 'unlimited' ? Number.MAX_SAFE_INTEGER : rules.redeals, 'redeals'],
    ...columns.map((cards, at): [number, number, string] => [
      faceDown[at],
      Math.min(cards.length, mostHidden),
      `face-down cards in column ${at + 1}`,
    ]),
  ];
  if (columns.length !== rules.columns.length || faceDown.length !== columns.length) {
    return `${title} has ${rules.columns.length} columns, and the position has ${columns.length}`;
  }
  const [count, most, what] = limits.find(([count, most]) => !isCount(count, most)) ?? [];
  return what && `${title} has ${most ? `at most ${most}` : 'no'} ${what}, and the position has ${count}`;
}

/**
 * A checked copy of a position from outside. It need not be one that play could reach.
 * @throws PatienceError unless it is one deck, on this game's piles.
 */
export function checkedPosition(rules: Rules, position: Position): Position {
  const reason = fault(rules, position);
  if (reason) throw new PatienceError('bad-deal', reason);
  const { columns, faceDown, stock, waste, foundations, cells = [], redeals } = position;
  const held = cells.length > rules.cells ? cells.filter(Boolean) : cells;
  return {
    columns: columns.map((cards) => [...cards]),
    stock: [...stock],
    ...(rules.cells > 0 && { cells: Array.from({ length: rules.cells }, (_, cell) => held[cell] ?? null) }),
    faceDown: [...faceDown],
    waste: [...waste],
    foundations: { C: foundations.C, D: foundations.D, H: foundations.H, S: foundations.S },
    ...(redeals ? { redeals } : undefined),
  };
}
