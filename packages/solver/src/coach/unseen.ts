import { DECK, rankOf, suitOf, type Card, type Position, type View } from '@patience/rules';
import { STOCK, type Board } from '@patience/rules/kernel';

/** The cards that are face down or in the stock, in the deck's order. */
export function unseenCards({ columns, waste, foundations }: View): Card[] {
  const seen = new Set([...columns.flatMap(({ cards }) => cards), ...waste]);
  return DECK.filter((card) => !seen.has(card) && rankOf(card) > foundations[suitOf(card)]);
}

/** One of the positions that look like this view. By default the aces come last, so that no move seems to find one. */
export function fillHiddenCards(view: View, unseen: readonly Card[] = unseenCards(view).reverse()): Position {
  const left = [...unseen];
  return {
    columns: view.columns.map(({ faceDown, cards }) => [...left.splice(0, faceDown), ...cards]),
    faceDown: view.columns.map(({ faceDown }) => faceDown),
    stock: left,
    waste: view.waste,
    foundations: view.foundations,
  };
}

export function unseenCount(board: Board): number {
  let count = board.height[STOCK];
  for (let column = 0; column < board.columns; column++) count += board.faceDown[column];
  return count;
}
