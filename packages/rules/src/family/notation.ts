// How moves are written. Every family shares this notation, so a record can be read before its game is known.
import { CARD_PATTERN, parseCard, rankOf, type Card } from '../cards/card.js';

/** A move of a card, with whatever lies on it, to a column (counted from 1), its foundation or a free cell. */
export type CardMove = `${Card}-${number | 'f' | 'c'}`;

/**
 * A move as it is written everywhere: `7H-3`, `7H-f`, `7H-c`, `7H-w`, `QS+AH`, `draw` or `redeal`. Where a deck has a
 * card more than once, its pile goes in front: `2:7H-5`.
 */
export type Move =
  CardMove | `${Card}-${'w' | `${'f' | 'c'}${number}`}` | `${string}${':' | '+'}${string}` | 'draw' | 'redeal';

/** A move, or the input form `7H-8S`: onto the pile that ends in that card. */
export type MoveInput = Move | `${Card}-${Card}`;

/** A card in a move, and the pile that it lies on if the move says so. */
export interface NamedCard {
  readonly card: Card;
  readonly from?: string;
}

/** What a move of cards names: where its card goes, or the card that it is paired with or laid on. */
export type WrittenMove = NamedCard & ({ readonly target: string } | { readonly other: NamedCard });

const PILE: string = String.raw`[fc]\d{0,2}|w|\d{1,3}`;
/** Unbounded blanks could overflow the stack. */
const BLANKS: string = String.raw`[^\S\r\n]{0,99}`;
const NAMED: string = `(?:(${PILE}|s):${BLANKS})?(${CARD_PATTERN})`;

/** Matches a move as people type it. Use it with the `i` and `u` flags. */
export const MOVE_PATTERN: string = String.raw`draw|redeal|${NAMED}${BLANKS}(?:\+${BLANKS}${NAMED}|(?:\p{Dash}{1,2}>?|→)${BLANKS}(${CARD_PATTERN}|${PILE}))`;

const TYPED_MOVE: RegExp = new RegExp(`^(?:${MOVE_PATTERN})$`, 'iu');
const WRITTEN_MOVE: RegExp =
  /^(?:draw|redeal|(?:\w{1,3}:)?[2-9ATJQK][CDHS](?:-(?:[fc]\d{0,2}|w|0|[1-9]\d{0,2})|\+(?:\w{1,3}:)?[2-9ATJQK][CDHS]))$/;

/** Whether a value is a move in its one written form. */
export function isMove(value: unknown): value is Move {
  return typeof value === 'string' && WRITTEN_MOVE.test(value);
}

const written = ({ card, from }: NamedCard): string => (from ? `${from}:${card}` : card);

export function writeMove(card: NamedCard, target: string): Move {
  return `${written(card)}-${target}` as Move;
}

/** The higher rank comes first, so that a pair has one spelling. */
export function writePair(one: NamedCard, other: NamedCard): Move {
  const order = rankOf(other.card) - rankOf(one.card) || (written(one) < written(other) ? -1 : 1);
  return order < 0 ? `${written(one)}+${written(other)}` : `${written(other)}+${written(one)}`;
}

const tidyPile = (pile: string): string => (/^\d/.test(pile) ? String(Number(pile)) : pile.toLowerCase());

function typedCard(from: string | undefined, card: string): NamedCard {
  return { card: parseCard(card) as Card, from: from && tidyPile(from) };
}

/** Reads a move in either letter case, with `10` or `T`, suit letters or symbols, and any kind of dash. */
export function parseMove(text: string): MoveInput | undefined {
  const match = TYPED_MOVE.exec(text.trim());
  if (!match) return undefined;
  const [whole, from, card, otherFrom, other, target] = match as (string | undefined)[];
  // Matching without regard to case also lets in letters that only look alike, such as the long s.
  if (/[\u017F\u212A]/.test(text)) return undefined;
  if (!card) return whole?.toLowerCase() as Move;
  if (other) return writePair(typedCard(from, card), typedCard(otherFrom, other));
  return writeMove(typedCard(from, card), parseCard(target as string) ?? tidyPile(target as string));
}

function namedIn(text: string): NamedCard {
  return { card: text.slice(-2) as Card, from: text.slice(0, -3) || undefined };
}

/** Takes a move apart. A draw and a redeal name nothing. */
export function partsOf(move: MoveInput): WrittenMove | undefined {
  const [first, second] = move.split(/[-+]/) as (string | undefined)[];
  if (!first || !second) return undefined;
  return /[CDHS]$/.test(second) ? { ...namedIn(first), other: namedIn(second) } : { ...namedIn(first), target: second };
}

/** The cards that a move takes: one, the two of a pair, or none. */
export function cardsOf(move: Move): Card[] {
  const parts = partsOf(move);
  return !parts ? [] : 'other' in parts ? [parts.card, parts.other.card] : [parts.card];
}
