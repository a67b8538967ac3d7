import { DECK, cardLabel, type Card } from '@patience/rules';
import type { CardCode } from '@patience/rules/kernel';

/** Some words, with the cards that they name in the order in which they name them. Those are the cards to light. */
export interface Phrase {
  readonly text: string;
  readonly cards: readonly Card[];
}

/** A piece of a phrase. A plain string or number names no card. */
export type Part = Phrase | string | number;

/** Names a card as a player sees it: "7♥", "10♦". */
export function named(card: Card | CardCode): Phrase {
  return typeof card === 'number' ? named(DECK[card]) : { text: cardLabel(card), cards: [card] };
}

export function joined(parts: readonly Part[], separator: string = ''): Phrase {
  return {
    text: parts.map((part) => (typeof part === 'object' ? part.text : part)).join(separator),
    cards: parts.flatMap((part) => (typeof part === 'object' ? part.cards : [])),
  };
}

/** A template literal tag that builds a phrase from parts, and keeps the cards that they name. */
export function say(strings: TemplateStringsArray, ...parts: Part[]): Phrase {
  return joined(strings.flatMap((string, at) => [string, parts[at] ?? '']));
}

export function capitalised({ text, cards }: Phrase): Phrase {
  return { text: text[0].toUpperCase() + text.slice(1), cards };
}

/** Writes a list as "A", "A or B" or "A, B or C". */
export function listed(items: readonly Part[], word: 'and' | 'or'): Phrase {
  return items.length < 2 ? joined(items) : say`${joined(items.slice(0, -1), ', ')} ${word} ${items[items.length - 1]}`;
}
