// Spider's cards and moves as numbers.
import { SUITS, rankOf, suitOf, type Action, type Card, type FamilyPosition, type FamilyView } from '@patience/rules';
import { EMPTY, UNKNOWN, type Columns } from './columns.js';

export const COLUMNS: number = 10;
const IDS: readonly string[] = Array.from({ length: COLUMNS }, (_, at) => String(at + 1));

/** A move is its count, its target and its source, in four bits each. These two have no count. */
export const NO_MOVE: number = 0;
export const DEAL: number = 1;

export const moveOf = (from: number, to: number, count: number): number => from | (to << 4) | (count << 8);

export function actionOf(move: number): Action {
  return move === DEAL
    ? { type: 'draw' }
    : { type: 'move', from: IDS[move & 15], to: IDS[(move >> 4) & 15], count: move >> 8 };
}

export const codeOf = (card: Card): number => SUITS.indexOf(suitOf(card)) * 16 + rankOf(card);

/** A column's cards from the bottom one up, and how many of them are face down. */
export interface Pile {
  readonly cards: readonly number[];
  readonly faceDown: number;
}

export function pilesIn({ piles, faceDown }: FamilyPosition): Pile[] {
  return IDS.map((id) => ({ cards: piles[id].map(codeOf), faceDown: faceDown[id] }));
}

export function visiblePilesIn({ piles }: FamilyView): Pile[] {
  return IDS.map((id) => {
    const { faceDown, cards } = piles[id];
    return { cards: [...Array<number>(faceDown).fill(UNKNOWN), ...cards.map(codeOf)], faceDown };
  });
}

export function tableauOf(columns: Columns, piles: readonly Pile[]): Int32Array {
  return Int32Array.from(piles, ({ cards, faceDown }) => columns.of(cards, faceDown));
}

/** The stock's rows, in the order of dealing. */
export function rowsOf({ piles }: FamilyPosition): number[][] {
  const cards = piles.stock.map(codeOf).reverse();
  return Array.from({ length: cards.length / COLUMNS }, (_, row) => cards.slice(row * COLUMNS, (row + 1) * COLUMNS));
}

/** Whether a row may be dealt to the ten columns that start at `at`. */
export function mayDeal(columns: Columns, words: Int32Array, at: number): boolean {
  let hasSpace = false;
  for (let pile = 0; pile < COLUMNS; pile++) if (words[at + pile] === EMPTY) hasSpace = true;
  if (!hasSpace) return true;
  let cards = 0;
  for (let pile = 0; pile < COLUMNS && cards < COLUMNS; pile++) cards += columns.height(words[at + pile]);
  return cards < COLUMNS;
}
