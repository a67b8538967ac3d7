// Why a builder refuses a move, in a player's words.
import { DECK, SUITS, SUIT_NAMES, cardLabel, cardOf, colourOf, rankName, rankOf } from '../../cards/card.js';
import { suitOf, withArticle, type Card } from '../../cards/card.js';
import type { Refusal } from '../../family/family.js';
import type { Move } from '../../family/notation.js';
import type { Board } from './kernel/board.js';
import { CELL, FOUNDATION, WASTE, decodeMove, encodeCard, type PileCode } from './kernel/codes.js';
import { runLimit, usefulStep } from './kernel/legal.js';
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
  if (rules.build === 'same-suit') return `the ${rank} of ${SUIT_NAMES[suitOf(card)]}`;
  if (rules.build === 'alternate-colours') return `a ${colourOf(card) === 'red' ? 'black' : 'red'} ${rank}`;
  return `${withArticle(rank)}${rules.build === 'other-suit' ? ' of another suit' : ''}`;
}

/** A card that could not move, and the column that it was to go to, counted from 0, if it was to go to one. */
interface Attempt {
  readonly board: Board;
  readonly card: Card;
  readonly label: string;
  readonly from: PileCode;
  readonly to: number;
}

/** The card that is so many above the top of a card's foundation. */
function onFoundation({ board, card }: Attempt, above: number): string {
  return cardLabel(cardOf(board.foundations[SUITS.indexOf(suitOf(card))] + above, suitOf(card)));
}

const topOf = (board: Board, pile: PileCode): string => cardLabel(DECK[board.top[pile]]);
const cover = (it: Attempt): string => (it.from === FOUNDATION ? onFoundation(it, 0) : topOf(it.board, it.from));
const placeOf = (pile: PileCode): string =>
  pile === FOUNDATION ? 'on its foundation' : pile >= CELL ? 'in a cell' : `in column ${pile + 1}`;

const CARD_FAULTS = {
  'no-such-column': ({ board, to }) => `there is no column ${to + 1}; the columns are 1 to ${board.columns}`,
  'no-cells': ({ board }) => `${board.rules.title} has no cells`,
  'no-free-cell': () => 'no cell is free',
  'columns-only': ({ label }) => `${label} can come back from its foundation only to a column`,
  'run-too-long': ({ board, card, label, from, to }) => {
    const length = board.height[from] - board.index[encodeCard(card)];
    return `the run from ${label} has ${length} cards, and there is room to move only ${runLimit(board, to)} there`;
  },
  hidden: ({ label }) => `${label} is not face up`,
  covered: (it) => `${it.label} is under ${cover(it)}`,
  'single-cards-only': (it) => `${it.label} is under ${cover(it)}, and only one card moves at a time`,
  'not-a-run': (it) => `the cards from ${it.label} to ${cover(it)} do not form a run`,
  'already-there': ({ label, from }) => `${label} is already ${placeOf(from)}`,
  'no-worry-back': ({ label }) => `${label} cannot come back from its foundation, because worry-back is off`,
  'forced-ace': ({ label }) => `${label} stays on its foundation; aces never come back in this game`,
  won: () => 'the game is already won',
  'not-next': (it) => `${it.label} must wait; its foundation needs ${onFoundation(it, 1)} next`,
  'kings-only': ({ label }) => `only a king may fill an empty column, not ${label}`,
  'does-not-build': ({ board, card, label, to }) =>
    `${label} needs ${wanted(board, card)}; column ${to + 1} ends in ${topOf(board, to)}`,
} satisfies Record<string, (attempt: Attempt) => string>;

type CardFault = keyof typeof CARD_FAULTS;
type DrawFault = 'no-stock' | 'stock-empty' | 'not-last-resort' | 'no-redeal' | 'stock-not-empty' | 'waste-empty';

/** Why the rules refuse a move. */
export type Fault = CardFault | DrawFault;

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

/** Puts the kernel's verdict on a move into words. */
export function explain(board: Board, move: Move, code: Fault): Refusal {
  if (!isCardMove(move)) return { code, message: explainDraw(board, code) };
  const { card, to } = splitMove(move);
  const attempt = { board, card, label: cardLabel(card), from: board.pile[encodeCard(card)], to: Number(to) };
  return { code, message: CARD_FAULTS[code as CardFault](attempt) };
}
