// Piles as tables and terminals see them, and how a move relates to them. None of this depends on a game's rules.
import { suitOf, type Card, type Suit } from '../cards/card.js';
import type { PileLayout } from './definition.js';
import { partsOf, writeMove, writePair, type Move, type NamedCard } from './notation.js';

/** Columns and places go by their numbers, as in a move. */
export type PileId = 'stock' | 'waste' | `${'f' | 'c'}${number | ''}` | `f${Suit}` | `${number}`;

export interface Pile extends PileLayout {
  readonly id: PileId;
  /** A column fans downward. A place holds one card of a picture, such as a pyramid. */
  readonly kind: 'stock' | 'waste' | 'cell' | 'foundation' | 'column' | 'place';
  /** Its place among the piles of its kind, from 0. */
  readonly index: number;
  /** As it is spoken: "column 3", "hearts foundation". */
  readonly name: string;
  /** What follows the dash in a move to this pile. No card can be moved to a pile without one. */
  readonly target?: string;
  /** What goes in front of its cards in a move, where the deck has a card more than once. */
  readonly prefix?: string;
  /** Whether a card that is put on this pile is paired with its top card. */
  readonly pairs?: boolean;
  /** Only for a foundation that takes one suit. */
  readonly suit?: Suit;
  readonly coveredBy?: readonly PileId[];
}

/** A pile, and what a player sees of it. */
export interface PileView extends Pile {
  readonly faceDown: number;
  /** The face-up cards, from the bottom one up. */
  readonly cards: readonly Card[];
}

/** One face-up card where it lies. This tells it from its twins in a game with two decks. */
export interface PlacedCard {
  readonly card: Card;
  readonly pile: PileView;
  /** Its index in the pile's `cards`. */
  readonly index: number;
}

/** Where a move is made. */
export interface MoveEnds {
  /** The card that it takes. A draw and a redeal have none. */
  readonly source?: PlacedCard;
  /** The pile that the card goes to, or that holds its partner. For a draw or a redeal it is the stock. */
  readonly target?: PileView;
  /** The other card of a pair. */
  readonly partner?: PlacedCard;
}

/** Each face-up card that a name may mean. Of twins in one pile, it means the one nearer the top. */
export function cardsNamed({ card, from }: NamedCard, piles: readonly PileView[]): PlacedCard[] {
  return piles.flatMap((pile) => {
    const index = from === undefined || from === writtenId(pile) ? pile.cards.lastIndexOf(card) : -1;
    return index < 0 ? [] : [{ card, pile, index }];
  });
}

/** A pile as a move writes it. */
export function writtenId({ id, kind }: Pick<Pile, 'id' | 'kind'>): string {
  return kind === 'stock' || kind === 'waste' ? id[0] : id;
}

/** Finds a move's cards and piles on the table before it. A move to any cell goes to the first that is free. */
export function locateMove(move: Move, piles: readonly PileView[]): MoveEnds {
  const parts = partsOf(move);
  if (!parts) return { target: piles.find(({ kind }) => kind === 'stock') };
  const source = cardsNamed(parts, piles).at(0);
  if ('other' in parts) {
    const partner = cardsNamed(parts.other, piles).at(0);
    return { source, partner, target: partner?.pile };
  }
  const named = piles.filter(({ target, suit }) => target === parts.target && (!suit || suit === suitOf(parts.card)));
  return { source, target: named.find(({ cards }) => cards.length === 0) ?? named.at(0) };
}

/** The legal moves that take one card, alone or in a pair. */
export function movesAt({ card, pile, index }: PlacedCard, legal: readonly Move[]): Move[] {
  if (pile.cards.lastIndexOf(card) !== index) return [];
  const isThis = (named: NamedCard): boolean => named.card === card && named.from === pile.prefix;
  return legal.filter((move) => {
    const parts = partsOf(move);
    return parts && (isThis(parts) || ('other' in parts && isThis(parts.other)));
  });
}

/**
 * The move that puts a card on a pile, whether or not it is legal. It needs the pile that the card comes `from` only
 * where the deck has twins.
 */
export function moveOnto(card: Card, to: Pile | PileView, from?: Pile): Move | undefined {
  const named = { card, from: from?.prefix };
  const partner = to.pairs && 'cards' in to ? to.cards.at(-1) : undefined;
  if (partner) return writePair(named, { card: partner, from: to.prefix });
  return to.target ? writeMove(named, to.target) : undefined;
}

/** A pile inside a sentence: "column 3", "the waste". */
export function pileInWords({ name }: Pile): string {
  return /\d$/.test(name) ? name : `the ${name}`;
}

/** How many more times the waste may be turned over, in words: "2 redeals left". */
export function describeRedeals(left: number): string {
  return left === Infinity ? 'unlimited redeals' : `${left || 'no'} redeal${left === 1 ? '' : 's'} left`;
}
