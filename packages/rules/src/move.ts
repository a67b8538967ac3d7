import { CARD_PATTERN, parseCard, type Card } from './card.js';

/** A move of a card, with whatever lies on it, to a column (counted from 1), its foundation or a free cell. */
export type CardMove = `${Card}-${number | 'f' | 'c'}`;

/** A move as it is written everywhere: `7H-3`, `7H-f`, `7H-c`, `draw`, `redeal`. */
export type Move = CardMove | 'draw' | 'redeal';

export function isCardMove(move: Move): move is CardMove {
  return move !== 'draw' && move !== 'redeal';
}

/** A move, or the input form `7H-8S`: onto the column that ends in that card. */
export type MoveInput = Move | `${Card}-${Card}`;

export interface MoveParts {
  readonly card: Card;
  /** A column's index, counted from 0, the card's foundation, or any free cell. */
  readonly to: number | 'foundation' | 'cell';
}

/** There are only so many moves, and each is split several times whenever it is played. */
const splits: Map<CardMove, MoveParts> = new Map();

export function splitMove(move: CardMove): MoveParts {
  let parts = splits.get(move);
  if (!parts) {
    const to = move[3] === 'f' ? 'foundation' : move[3] === 'c' ? 'cell' : Number(move.slice(3)) - 1;
    parts = { card: move.slice(0, 2) as Card, to };
    splits.set(move, parts);
  }
  return parts;
}

export function joinMove({ card, to }: MoveParts): CardMove {
  return `${card}-${typeof to === 'number' ? to + 1 : (to[0] as 'f' | 'c')}`;
}

/** Matches a move as people type it. Use it with the `i` and `u` flags. Unbounded blanks could overflow the stack. */
export const MOVE_PATTERN: string = String.raw`draw|redeal|(${CARD_PATTERN})[^\S\r\n]{0,99}(?:\p{Dash}{1,2}>?|→)[^\S\r\n]{0,99}(${CARD_PATTERN}|f|c|\d{1,3})`;

const TYPED_MOVE: RegExp = new RegExp(`^(?:${MOVE_PATTERN})$`, 'iu');

/** Reads a move in either letter case, with `10` or `T`, suit letters or symbols, and any kind of dash. */
export function parseMove(text: string): MoveInput | undefined {
  const match = TYPED_MOVE.exec(text.trim());
  if (!match) return undefined;
  if (match[1] === undefined) return match[0].toLowerCase() as Move;
  const card = parseCard(match[1]);
  const to = /^[fc]$/i.test(match[2])
    ? (match[2].toLowerCase() as 'f' | 'c')
    : (parseCard(match[2]) ?? Number(match[2]));
  return card && !Number.isNaN(to) ? `${card}-${to}` : undefined;
}

/** Whether a value is a move in its one written form. */
export function isMove(value: unknown): value is Move {
  return typeof value === 'string' && /^(?:draw|redeal|[2-9ATJQK][CDHS]-(?:f|c|0|[1-9]\d{0,2}))$/.test(value);
}
