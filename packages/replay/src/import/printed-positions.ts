// The moves of a solution that shows each position. They are worked out from the cards and not from the piles' numbers,
// because a solver may print the piles in another order each time.
import type { Game } from '@patience/engine';
import { DECK, PatienceError, type Card } from '@patience/rules';
import { carry, type PileName } from './pile-moves.js';
import type { Piles } from './piles.js';

type Support = Card | 'table' | 'cell' | 'stock';

/** What each card that is not home lies on. A move changes this for one card only. */
function supportsIn({ columns, cells = [], stock = [], waste = [] }: Piles): Map<Card, Support> {
  const supports = new Map<Card, Support>();
  for (const cards of columns) cards.forEach((card, index) => supports.set(card, cards[index - 1] ?? 'table'));
  for (const card of cells) if (card) supports.set(card, 'cell');
  for (const card of [...stock, ...waste]) supports.set(card, 'stock');
  return supports;
}

function pileFor(game: Game, card: Card, support: Support | undefined, next: Piles): PileName {
  if (!support || support === 'cell') return { kind: support ? 'cell' : 'home', index: 0 };
  const { columns } = game.point.position;
  const takes = (column: number): boolean => (columns[column]?.at(-1) ?? 'table') === support;
  const printed = next.columns.findIndex((cards) => cards.includes(card));
  const index = [printed, ...columns.keys()].find((column) => column in columns && takes(column));
  if (index === undefined) throw new PatienceError('illegal', `no move puts ${card} where this position has it`);
  return { kind: 'column', index };
}

/** The game after the move that leads to the next position. @throws PatienceError unless one legal move does. */
export function playTo(game: Game, next: Piles): Game {
  const [before, after] = [game.point.position, next].map(supportsIn);
  const moved = DECK.filter((card) => before.get(card) !== after.get(card));
  if (moved.length > 1) throw new PatienceError('illegal', 'this position is not one move on from the one before');
  return moved.length === 0 ? game : carry(game, moved[0], pileFor(game, moved[0], after.get(moved[0]), next));
}

/** Whether two positions differ only in the order of their piles. */
export function isRearranged(one: Piles, other: Piles): boolean {
  const [first, second] = [one, other].map(supportsIn);
  return (
    DECK.every((card) => first.get(card) === second.get(card)) && String(one.stock ?? []) === String(other.stock ?? [])
  );
}
