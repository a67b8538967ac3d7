import { DECK, rankOf, suitOf, type Card, type Position, type Rules, type View } from '@patience/rules';
import { Board, STOCK } from '@patience/rules/kernel';
import { seeded, shuffled } from './random.js';

/** The cards that are face down, or in a stock that has not been seen, in the deck's order. */
export function unseenCards({ columns, waste, foundations, cells = [], seenStock = [] }: View): Card[] {
  const seen = new Set([...columns.flatMap(({ cards }) => cards), ...waste, ...cells, ...seenStock]);
  return DECK.filter((card) => !seen.has(card) && rankOf(card) > foundations[suitOf(card)]);
}

/** One of the positions that look like this view. By default the aces come last, so that no move seems to find one. */
export function fillHiddenCards(view: View, unseen: readonly Card[] = unseenCards(view).reverse()): Position {
  const left = [...unseen];
  return {
    columns: view.columns.map(({ faceDown, cards }) => [...left.splice(0, faceDown), ...cards]),
    faceDown: view.columns.map(({ faceDown }) => faceDown),
    stock: view.seenStock ?? left,
    waste: view.waste,
    foundations: view.foundations,
    cells: view.cells,
    redeals: view.redeals,
  };
}

/** The same position, on a board. */
export function boardBehind(rules: Rules, view: View): Board {
  return new Board(rules, fillHiddenCards(view));
}

/** Some boards that look like a view, each with the unseen cards shuffled. */
export function guessesAt(rules: Rules, view: View, count: number, seed: number): Board[] {
  const [cards, random] = [unseenCards(view), seeded(seed)];
  return Array.from({ length: count }, () => new Board(rules, fillHiddenCards(view, shuffled(cards, random))));
}

/** After a redeal, the player has seen every card of the stock. */
export function unseenInStock(board: Board): number {
  return board.redeals > 0 ? 0 : board.height[STOCK];
}

export function unseenCount(board: Board): number {
  let count = unseenInStock(board);
  for (let column = 0; column < board.columns; column++) count += board.faceDown[column];
  return count;
}
