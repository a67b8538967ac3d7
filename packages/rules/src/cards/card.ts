export const SUITS = ['C', 'D', 'H', 'S'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Colour = 'red' | 'black';

/** A card as it is written everywhere: `7H`, `TD`, `AS`. */
export type Card = `${Rank}${Suit}`;

/** The 52 cards in the order that numbered deals start from: AC AD AH AS 2C … KS. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const CARDS: ReadonlySet<unknown> = new Set(DECK);

/** Whether a value is a card in its one written form. */
export function isCard(value: unknown): value is Card {
  return CARDS.has(value);
}

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };
export const SUIT_NAMES: Readonly<Record<Suit, string>> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

const RANK_NAMES: readonly string[] = 'ace 2 3 4 5 6 7 8 9 10 jack queen king'.split(' ');

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

/** From 1 for an ace to 13 for a king. */
export function rankOf(card: Card): number {
  return RANKS.indexOf(card[0] as Rank) + 1;
}

export function colourOf(card: Card): Colour {
  return card[1] === 'D' || card[1] === 'H' ? 'red' : 'black';
}

/** The card of a rank (1 to 13) and a suit. */
export function cardOf(rank: number, suit: Suit): Card {
  return DECK[(rank - 1) * 4 + SUITS.indexOf(suit)];
}

/** A rank (1 to 13) as it is spoken: "ace", "7", "queen". */
export function rankName(rank: number): string {
  return RANK_NAMES[rank - 1];
}

/** A rank's name with "a" or "an" before it. */
export const withArticle = (rank: string): string => `${/^[a8]/.test(rank) ? 'an' : 'a'} ${rank}`;

/** A card as a player sees it: "7♥", "10♦". */
export function cardLabel(card: Card): string {
  return card[0].replace('T', '10') + SUIT_SYMBOLS[suitOf(card)];
}

/** A card as it is spoken: "queen of hearts". */
export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** Matches a card as people type it. Use it with the `i` flag. */
export const CARD_PATTERN: string = String.raw`(?:10|[1-9ATJQK])[CDHS♣♦♥♠♧♢♡♤][\uFE0E\uFE0F]?`;

const TYPED_CARD: RegExp = new RegExp(`^${CARD_PATTERN}$`, 'i');

/** Reads a card in either letter case, with `10` or `T`, `1` or `A`, and with a suit letter or symbol. */
export function parseCard(text: string): Card | undefined {
  if (!TYPED_CARD.test(text)) return undefined;
  const [rank, suit] = text.toUpperCase().replace('10', 'T').replace('1', 'A');
  return cardOf(RANKS.indexOf(rank as Rank) + 1, SUITS['CDHS♣♦♥♠♧♢♡♤'.indexOf(suit) % 4]);
}
