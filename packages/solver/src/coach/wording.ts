// Phrases that hints and reviews share. Cards are named as a player sees them: "7♥", "10♦".
import { DECK, cardLabel, cardName, colourOf, type Card } from '@patience/rules';
import { CELL, FOUNDATION, NO_CARD, stepTarget } from '@patience/rules/kernel';
import type { Board, CardCode, Step } from '@patience/rules/kernel';

export const named = (card: CardCode): string => cardLabel(DECK[card]);

/** The cards that a text names, in the order in which it first does. */
export function cardsNamedIn(text: string): Card[] {
  const labels = new Set(text.match(/(?:10|[2-9AJQK])[♣♦♥♠]/g));
  return [...labels].flatMap((label) => DECK.filter((card) => cardLabel(card) === label));
}

/** "A", "A or B", "A, B or C". */
export function listed(items: readonly string[], word: 'and' | 'or'): string {
  return items.length < 2 ? items.join() : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

/** "red 5", for just the two cards of one rank and colour. */
export function twinsName(cards: readonly CardCode[]): string | undefined {
  const [name, other] = cards.map((card) => `${colourOf(DECK[card])} ${cardName(DECK[card]).split(' ')[0]}`);
  return cards.length === 2 && name === other ? name : undefined;
}

export const movesLater = (count: number): string => (count === 1 ? 'a move later' : `${count} moves later`);

/** Where a card goes in a move that is about to be made: "up", "onto 9♠". */
export function whereTo(board: Board, step: Step): string {
  const to = stepTarget(step);
  if (to === FOUNDATION) return 'up';
  if (to === CELL) return 'to a cell';
  return board.top[to] === NO_CARD ? 'to an empty column' : `onto ${named(board.top[to])}`;
}
