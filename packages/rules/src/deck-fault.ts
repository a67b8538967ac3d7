import { DECK, cardLabel, isCard, type Card } from './card.js';
import { quote } from './error.js';

const named = (card: Card): string => `${card} (${cardLabel(card)})`;

/** Why some cards are not one whole deck, naming each that is missing and the first that is doubled. */
export function deckFault(cards: readonly Card[], what: 'deal' | 'position'): string | undefined {
  const stranger = cards.findIndex((card) => !isCard(card));
  if (stranger >= 0) return `${quote(String(cards[stranger]))} is not a card`;
  const present = new Set(cards);
  if (present.size === DECK.length && cards.length === DECK.length) return undefined;
  const doubled = cards.find((card, index) => cards.indexOf(card) < index);
  const missing = DECK.filter((card) => !present.has(card));
  const faults = [
    doubled && `has ${named(doubled)} twice`,
    missing.length > 0 && `lacks ${missing.map(named).join(', ')}`,
  ];
  return `the ${what} ${faults.filter(Boolean).join(' and ')}`;
}
