// What to say when the hint is to draw. It reads only the cards that have been seen, and which ones have not.
import { SUITS, hasRedeal, viewOf } from '@patience/rules';
import {
  CELL,
  FOUNDATION,
  MAX_MOVES,
  NO_CARD,
  STOCK,
  WASTE,
  check,
  encodeCard,
  generate,
} from '@patience/rules/kernel';
import { cardAt, isNext, rankAt, stepCard, stepOf, type Board, type CardCode } from '@patience/rules/kernel';
import { cardsUnder, childrenOf, fitsOn, isFaceDown, parentsOf } from '../neighbours.js';
import { unseenCards } from '../unseen.js';
import { listed, named } from '../wording.js';
import { effectOf, isCell, type Effect } from './trace.js';

/** The most cards to list. */
const LISTED: number = 4;

const topsOf = (board: Board): CardCode[] => [...board.top.subarray(0, board.columns)];

export const unseenOn = (board: Board): CardCode[] => unseenCards(viewOf(board.toPosition())).map(encodeCard);

export function cardMoves(board: Board): Effect[] {
  const steps = new Int32Array(MAX_MOVES);
  const legal = [...steps.subarray(0, generate(board, steps))];
  return legal.filter((step) => stepCard(step) !== NO_CARD).map((step) => effectOf(board, step));
}

/** How much a move looks like progress. At 0 it only shifts cards about. */
function appealOf({ reveals, from, to, misplaced, empties, onto }: Effect): number {
  if (to === CELL) return reveals ? 5 : misplaced ? 1 : 0;
  const gain = reveals ? 8 : to === FOUNDATION ? 6 : misplaced || isCell(from) ? 4 : empties ? 2 : 0;
  return gain > 0 && onto !== NO_CARD ? gain + 1 : gain;
}

export function mostTempting(moves: readonly Effect[]): Effect | undefined {
  return moves.filter((move) => appealOf(move) > 0).sort((one, other) => appealOf(other) - appealOf(one))[0];
}

/** The cards that could be built on a card and have no place yet, with those on show first. */
export function wanting(board: Board, parent: CardCode): CardCode[] {
  const unseen = unseenOn(board);
  const isPlaced = (card: CardCode): boolean => {
    const under = cardsUnder(board, card).at(-1);
    if (board.pile[card] >= WASTE || under === undefined) return board.pile[card] === FOUNDATION;
    return !isFaceDown(board, under) && fitsOn(board, card, under);
  };
  // An ace can always go up, so it never needs a place.
  const children = childrenOf(board, parent).filter((card) => rankAt(card) > 1);
  const seen = children.filter((card) => !unseen.includes(card) && !isPlaced(card));
  return [...seen, ...children.filter((card) => unseen.includes(card))];
}

function hasKingToMove(board: Board): boolean {
  const unseen = unseenOn(board);
  const isReady = (king: CardCode): boolean =>
    !unseen.includes(king) && (board.pile[king] < WASTE ? board.index[king] > 0 : board.pile[king] !== FOUNDATION);
  return SUITS.some((_, suit) => isReady(cardAt(13, suit)));
}

/** "7♦", or "the unseen 7♦". */
function rivalName(board: Board, card: CardCode): string {
  return unseenOn(board).includes(card) ? `the unseen ${named(card)}` : named(card);
}

function costOfBuilding(board: Board, { card, onto, empties }: Effect): string | undefined {
  const tops = topsOf(board);
  if (onto === NO_CARD) {
    const spaces = tops.filter((top) => top === NO_CARD).length;
    return `use up ${spaces === 1 ? 'the only one' : `one of the ${spaces}`}, which another card may need`;
  }
  if (empties && board.rules.spaces === 'kings' && !hasKingToMove(board)) {
    return 'empty a column with no king in sight to fill it';
  }
  const hasOtherPlace = (rival: CardCode): boolean =>
    tops.some((top) => top !== onto && top !== NO_CARD && fitsOn(board, rival, top));
  const rival = wanting(board, onto).find((other) => other !== card && !hasOtherPlace(other));
  return rival === undefined ? undefined : `take a place that ${rivalName(board, rival)} may need`;
}

function costOfGoingUp(board: Board, { card, safe }: Effect): string | undefined {
  const child = safe ? undefined : wanting(board, card).at(0);
  return child === undefined ? undefined : `lose a card that ${rivalName(board, child)} may need to go onto`;
}

/** What a move costs, to follow "would". */
function costOf(board: Board, move: Effect): string | undefined {
  if (move.to === CELL) return `use up ${move.takesLastCell ? 'the last free cell' : 'a cell'}`;
  const cost = (move.to === FOUNDATION ? costOfGoingUp : costOfBuilding)(board, move);
  if (cost) return cost;
  const shifts = board.rules.drawCount > 1 && hasRedeal(board.rules, board.redeals) && board.height[STOCK] > 0;
  if (move.from === WASTE && shifts) return 'change which cards the next pass turns up';
  if (move.onto === NO_CARD) return undefined;
  const [card, onto] = [named(move.card), named(move.onto)];
  const isIdle = !move.reveals && board.faceDown.some((count) => count > 0);
  return isIdle ? `block ${onto} and turn up no hidden card` : `keep ${onto} from going up until ${card} moves again`;
}

/** What is wrong with a move: "moving 7♥ onto 8♠ would take a place that 7♦ may need". If nothing is, it says so. */
export function objectionTo(board: Board, move: Effect): string {
  const cost = costOf(board, move);
  if (!cost) return `${named(move.card)} could also go ${move.where}, at no cost that shows`;
  return `moving ${named(move.card)} ${move.where} would ${move.reveals ? 'turn up a card, but ' : ''}${cost}`;
}

/** The cards that lie on hidden ones and can be lifted, those on the most first. */
function coveringCards(board: Board): CardCode[] {
  const tops = topsOf(board);
  const columns = [...tops.keys()].filter((column) => board.faceDown[column] > 0);
  return columns
    .sort((one, other) => board.faceDown[other] - board.faceDown[one])
    .flatMap((column) => {
      const head = board.cards[(column << 6) | board.faceDown[column]];
      const fault = check(board, stepOf(head, (column + 1) % board.columns));
      return (board.rules.lift === 'runs' ? fault !== 'not-a-run' : head === tops[column]) ? head : [];
    });
}

/** What to look out for in the next draws: a card that frees a hidden card or the waste, or else what one is waiting for. */
export function hopesOn(board: Board): string {
  const unseen = unseenOn(board);
  const tops = topsOf(board);
  const anyOf = (cards: readonly CardCode[]): string => listed(cards.map(named), 'or');
  const placeable = unseen.filter((card) => tops.some((top) => fitsOn(board, card, top)));
  const takers = (card: CardCode): CardCode[] => placeable.filter((parent) => fitsOn(board, card, parent));
  const covering = coveringCards(board);
  const near = covering.find((card) => takers(card).length > 0);
  if (near !== undefined) {
    return `Hope for ${anyOf(takers(near))}, so that ${named(near)} can move and turn up a hidden card`;
  }
  const waste = board.rules.drawCount === 1 ? board.top[WASTE] : NO_CARD;
  if (waste !== NO_CARD && takers(waste).length > 0) {
    return `Hope for ${anyOf(takers(waste))}, so that ${named(waste)} can leave the waste`;
  }
  for (const card of covering) {
    const parents = parentsOf(board, card).filter((parent) => board.pile[parent] !== FOUNDATION);
    const places = [...parents.map(named), ...(fitsOn(board, card, NO_CARD) ? ['an empty column'] : [])];
    if (places.length === 0) continue;
    return `To turn up a card in column ${board.pile[card] + 1}, ${named(card)} is waiting for ${listed(places, 'or')}`;
  }
  const playable = unseen.filter((card) => isNext(board, card) || placeable.includes(card));
  if (playable.length === 0) return 'No unseen card has a place yet';
  const such = playable.length > LISTED ? 'a card such as ' : '';
  return `Hope for ${such}${anyOf(playable.slice(0, LISTED))}, which could be played at once`;
}
