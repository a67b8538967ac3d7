import {
  DECK,
  SUITS,
  SUIT_NAMES,
  cardLabel,
  cardOf,
  colourOf,
  rankName,
  rankOf,
  suitOf,
  type Card,
} from '../../cards/card.js';
import type { Refusal } from '../../family/family.js';
import type { CardMove, Move } from '../../family/notation.js';
import type { Board } from './kernel/board.js';
import { FOUNDATION, WASTE, decodeMove, encodeCard } from './kernel/codes.js';
import { runLimit, usefulStep, type Fault } from './kernel/legal.js';
import { isCardMove, splitMove } from './move.js';
import { hasRedeal } from './rules.js';

/** A builder's move in words: "7♥ to column 3". */
export function describeMove(move: Move): string {
  if (!isCardMove(move)) return move === 'draw' ? 'draw a card' : 'turn the waste over';
  const { card, to } = splitMove(move);
  return `${cardLabel(card)} to ${to === 'foundation' ? 'its foundation' : to === 'cell' ? 'a cell' : `column ${to + 1}`}`;
}

function wanted({ rules }: Board, card: Card): string {
  if (rankOf(card) === 13) return 'an empty column';
  const rank = rankName(rankOf(card) + 1);
  const any = `${rank === '8' ? 'an' : 'a'} ${rank}`;
  switch (rules.build) {
    case 'alternate-colours':
      return `a ${colourOf(card) === 'red' ? 'black' : 'red'} ${rank}`;
    case 'same-suit':
      return `the ${rank} of ${SUIT_NAMES[suitOf(card)]}`;
    case 'other-suit':
      return `${any} of another suit`;
    case 'any-suit':
      return any;
  }
}

function explainCardMove(board: Board, move: CardMove, fault: Fault): string {
  const { card, to } = splitMove(move);
  const label = cardLabel(card);
  const from = board.pile[encodeCard(card)];
  const suit = suitOf(card);
  const home = board.foundations[SUITS.indexOf(suit)];
  const cover = (): string => cardLabel(from === FOUNDATION ? cardOf(home, suit) : DECK[board.top[from]]);
  switch (fault) {
    case 'no-such-column':
      return `there is no column ${Number(to) + 1}; the columns are 1 to ${board.columns}`;
    case 'no-cells':
      return `${board.rules.title} has no cells`;
    case 'no-free-cell':
      return 'no cell is free';
    case 'columns-only':
      return `${label} can come back from its foundation only to a column`;
    case 'run-too-long': {
      const limit = runLimit(board, Number(to));
      const length = board.height[from] - board.index[encodeCard(card)];
      return `the run from ${label} has ${length} cards, and there is room to move only ${limit} there`;
    }
    case 'hidden':
      return `${label} is not face up`;
    case 'single-cards-only':
      return `${label} is under ${cover()}, and only one card moves at a time`;
    case 'not-a-run':
      return `the cards from ${label} to ${cover()} do not form a run`;
    case 'already-there':
      return `${label} is already ${to === 'foundation' ? 'on its foundation' : to === 'cell' ? 'in a cell' : `in column ${to + 1}`}`;
    case 'no-worry-back':
      return `${label} cannot come back from its foundation, because worry-back is off`;
    case 'forced-ace':
      return `${label} stays on its foundation; aces never come back in this game`;
    case 'won':
      return 'the game is already won';
    case 'not-next':
      return `${label} must wait; its foundation needs ${cardLabel(cardOf(home + 1, suit))} next`;
    case 'kings-only':
      return `only a king may fill an empty column, not ${label}`;
    case 'does-not-build':
      return `${label} needs ${wanted(board, card)}; column ${Number(to) + 1} ends in ${cardLabel(DECK[board.top[Number(to)]])}`;
    default:
      return `${label} is under ${cover()}`;
  }
}

function explainDraw(board: Board, fault: Fault): string {
  if (fault === 'no-stock') return `${board.rules.title} has no stock to draw from`;
  if (fault === 'stock-not-empty') return 'the waste is turned over only once the stock is empty';
  if (fault !== 'not-last-resort') {
    const empty = fault === 'no-redeal' ? '' : 'the stock is empty, and ';
    if (!hasRedeal(board.rules, board.redeals)) return `${empty}there is no redeal${board.redeals > 0 ? ' left' : ''}`;
    return board.height[WASTE] > 0 ? 'the stock is empty; redeal first' : 'the stock and the waste are both empty';
  }
  return `drawing is a last resort; you can still play ${describeMove(decodeMove(usefulStep(board)))}`;
}

/** Puts the kernel's verdict on a move into a player's words. */
export function explain(board: Board, move: Move, code: Fault): Refusal {
  return { code, message: isCardMove(move) ? explainCardMove(board, move, code) : explainDraw(board, code) };
}
