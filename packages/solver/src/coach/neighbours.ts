// The cards that have to do with a card: by the rules of building, and by where it lies.
import { DECK } from '@patience/rules';
import { NO_CARD, WASTE, type Board, type CardCode } from '@patience/rules/kernel';

const CARDS: readonly CardCode[] = DECK.map((_, card) => card);

/** Whether a card can be built on another or, for `NO_CARD`, go to an empty column. */
export const fitsOn = (board: Board, card: CardCode, top: CardCode): boolean =>
  board.tables.fits[(card << 6) | top] === 1;

export const parentsOf = (board: Board, card: CardCode): CardCode[] => CARDS.filter((top) => fitsOn(board, card, top));

export const childrenOf = (board: Board, top: CardCode): CardCode[] => CARDS.filter((card) => fitsOn(board, card, top));

/** The cards under a card of a column or the waste, from the bottom one up. */
export function cardsUnder({ cards, index, pile }: Board, card: CardCode): CardCode[] {
  return pile[card] > WASTE ? [] : [...cards.subarray(pile[card] << 6, (pile[card] << 6) + index[card])];
}

/** The card that lies on a card of a column or the waste, or `NO_CARD`. */
export function cardOver({ cards, index, pile, top }: Board, card: CardCode): CardCode {
  return pile[card] > WASTE || top[pile[card]] === card ? NO_CARD : cards[(pile[card] << 6) + index[card] + 1];
}

export const isFaceDown = ({ faceDown, index, pile }: Board, card: CardCode): boolean =>
  pile[card] < WASTE && index[card] < faceDown[pile[card]];
