import { quote } from '../error.js';
import { DECK, cardLabel, isCard, type Card } from './card.js';

const named = (card: Card): string => `${card} (${cardLabel(card)})`;

/** The cards that are left once each of `taken` has been taken out, as often as it is listed. */
export function cardsWithout(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const owed = new Map<Card, number>();
  for (const card of taken) owed.set(card, (owed.get(card) ?? 0) + 1);
  return cards.filter((card) => {
    const count = owed.get(card) ?? 0;
    owed.set(card, count - 1);
    return count <= 0;
  });
}

/** Why some cards are not the whole deck, naming each that is missing and the first that is there too often. */
export function deckFault(
  cards: readonly Card[],
  what: 'deal' | 'position',
  deck: readonly Card[] = DECK,
): string | undefined {
  const stranger = cards.findIndex((card) => !isCard(card));
  if (stranger >= 0) return `${quote(String(cards[stranger]))} is not a card`;
  const missing = cardsWithout(deck, cards);
  if (missing.length === 0 && cards.length === deck.length) return undefined;
  const extra = cardsWithout(cards, deck).at(0);
  const copies = deck.filter((card) => card === extra).length;
  const tooOften = copies === 1 ? ' twice' : copies > 1 ? ` more than ${copies} times` : ', which is not in the deck,';
  const faults = [
    extra && `has ${named(extra)}${tooOften}`,
    missing.length > 0 && `lacks ${missing.map(named).join(', ')}`,
  ];
  return `the ${what} ${faults.filter(Boolean).join(' and ')}`.replace(/,$/, '');
}
