import { moveOnto, type Move, type PileId, type PileView, type PlacedCard } from '@patience/rules';

/** What a player points at: one face-up card where it lies, or else just a pile. */
export type Selection = PlacedCard | { readonly pile: PileView; readonly card?: undefined };

export const isFreeCell = ({ kind, cards }: PileView): boolean => kind === 'cell' && cards.length === 0;

export const sizeOf = (pile: PileView | undefined): number => (pile ? pile.faceDown + pile.cards.length : 0);

export function pileOfKind(piles: readonly PileView[], wanted: PileView['kind']): PileView | undefined {
  return piles.find(({ kind }) => kind === wanted);
}

/** Whether a card lies on this place of a picture. */
export function isCovered({ coveredBy }: PileView, piles: readonly PileView[]): boolean {
  return coveredBy !== undefined && piles.some((pile) => coveredBy.includes(pile.id) && sizeOf(pile) > 0);
}

/** One of a pile's face-up cards, by default the top one. If there is no such card, it is the pile. */
export function selectionIn(pile: PileView, index: number = pile.cards.length - 1): Selection {
  return pile.cards[index] ? { pile, card: pile.cards[index], index } : { pile };
}

/** Whether a card may be put on a pile. Any of a builder's foundations stands for the card's own. */
export function accepts(pile: PileView, { card, pile: from }: PlacedCard, legal: readonly Move[]): boolean {
  return (pile.target !== 'c' || isFreeCell(pile)) && legal.includes(moveOnto(card, pile, from) as Move);
}

/** Names where a card lies. That tells twins apart, and says nothing of a face-down card. */
export const spotAt = (pile: PileId, level: number): string => `${pile}:${level}`;

/** Names the element that stands for a selection: by its card's spot, or else by its pile. */
export function spotOf(selection: Selection): string {
  const { id, faceDown } = selection.pile;
  return selection.card ? spotAt(id, faceDown + selection.index) : id;
}

/** Whether a card still lies where it did. */
export function stillLies({ card, pile, index }: PlacedCard, piles: readonly PileView[]): boolean {
  return piles.some(({ id, faceDown, cards }) => id === pile.id && cards[pile.faceDown + index - faceDown] === card);
}
