// What can be seen of a position, and what cannot. Positions come in two shapes: the builders', and named piles.
import type { Card } from '../cards/card.js';
import { builderView, viewOfBuilderPile } from '../families/builders/view.js';
import type { FamilyPosition, FamilyView } from './definition.js';
import type { AnyPosition, AnyView, ViewOf } from './family.js';
import { cardsOf, type Move } from './notation.js';
import type { Pile, PileView } from './piles.js';

function familyView({ piles, faceDown, counters }: FamilyPosition): FamilyView {
  const seen = Object.entries(piles).map(([id, cards]) => [
    id,
    { faceDown: faceDown[id], cards: cards.slice(faceDown[id]) },
  ]);
  return { piles: Object.fromEntries(seen), counters };
}

/** What a player can see. A hidden card is only counted: it has no identity here. */
export function viewOf<P extends AnyPosition>(position: P): ViewOf<P>;
export function viewOf(position: AnyPosition): AnyView {
  return 'piles' in position ? familyView(position) : builderView(position);
}

export function viewOfPile(view: AnyView, pile: Pile): PileView {
  return 'piles' in view ? { ...pile, ...view.piles[pile.id] } : viewOfBuilderPile(view, pile);
}

/** The card at which a run of draws has stopped: the stock's, if the `next` move plays that, or else the waste's. */
export function drawnTo(view: AnyView, next: Move): Card | undefined {
  if (!('piles' in view)) return view.waste.at(-1);
  const onStock = view.piles.stock?.cards.at(-1);
  return cardsOf(next).find((card) => card === onStock) ?? view.piles.waste?.cards.at(-1);
}

/** A pile's face-down cards, from the bottom one up. */
export function faceDownIn(position: AnyPosition, { id, kind, index }: Pile): readonly Card[] {
  if ('piles' in position) return position.piles[id].slice(0, position.faceDown[id]);
  if (kind === 'stock') return position.stock.toReversed();
  return kind === 'column' ? position.columns[index].slice(0, position.faceDown[index]) : [];
}

/** The cards that the player has not seen. A builder's stock has been seen once it has been redealt. */
export function unseenIn(position: AnyPosition): Card[] {
  if ('piles' in position) {
    return Object.entries(position.piles).flatMap(([id, cards]) => cards.slice(0, position.faceDown[id]));
  }
  const { columns, faceDown, stock, redeals } = position;
  return [...columns.flatMap((cards, column) => cards.slice(0, faceDown[column])), ...(redeals ? [] : stock)];
}
