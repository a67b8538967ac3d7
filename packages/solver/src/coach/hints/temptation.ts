// The facts behind a hint to draw. This reads only the cards that have been seen, and which ones have not.
import { SUITS, hasRedeal, viewOf } from '@patience/rules';
import { CELL, FOUNDATION, NO_CARD, STOCK, WASTE, check, encodeCard } from '@patience/rules/kernel';
import { cardAt, isNext, rankAt, stepCard, stepOf, type Board, type CardCode } from '@patience/rules/kernel';
import { effectOf, isCell } from '../effect.js';
import { legalSteps } from '../explore.js';
import type { Cost, Effect, Hope, Objection } from '../facts.js';
import { cardsUnder, childrenOf, fitsOn, isFaceDown, parentsOf } from '../neighbours.js';
import { unseenCards } from '../unseen.js';

const topsOf = (board: Board): CardCode[] => [...board.top.subarray(0, board.columns)];

export const unseenOn = (board: Board): CardCode[] => unseenCards(viewOf(board.toPosition())).map(encodeCard);

export function cardMoves(board: Board): Effect[] {
  return legalSteps(board).flatMap((step) => (stepCard(step) === NO_CARD ? [] : effectOf(board, step)));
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
export function childrenToPlace(board: Board, parent: CardCode): CardCode[] {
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

function costToRival(board: Board, kind: 'place' | 'parent', rival: CardCode | undefined): Cost | undefined {
  return rival === undefined ? undefined : { kind, rival, unseen: unseenOn(board).includes(rival) };
}

function costOfBuilding(board: Board, { card, onto, empties }: Effect): Cost | undefined {
  const tops = topsOf(board);
  if (onto === NO_CARD) return { kind: 'space', spaces: tops.filter((top) => top === NO_CARD).length };
  if (empties && board.rules.spaces === 'kings' && !hasKingToMove(board)) return { kind: 'no-king' };
  const hasOtherPlace = (rival: CardCode): boolean =>
    tops.some((top) => top !== onto && top !== NO_CARD && fitsOn(board, rival, top));
  const rival = childrenToPlace(board, onto).find((other) => other !== card && !hasOtherPlace(other));
  return costToRival(board, 'place', rival);
}

function costOfGoingUp(board: Board, { card, safe }: Effect): Cost | undefined {
  return safe ? undefined : costToRival(board, 'parent', childrenToPlace(board, card).at(0));
}

function costOf(board: Board, move: Effect): Cost | undefined {
  if (move.to === CELL) return { kind: 'cell' };
  const cost = (move.to === FOUNDATION ? costOfGoingUp : costOfBuilding)(board, move);
  if (cost) return cost;
  const shifts = board.rules.drawCount > 1 && hasRedeal(board.rules, board.redeals) && board.height[STOCK] > 0;
  if (move.from === WASTE && shifts) return { kind: 'next-pass' };
  if (move.onto === NO_CARD) return undefined;
  return { kind: !move.reveals && board.faceDown.some((count) => count > 0) ? 'blocks' : 'delays' };
}

export const objectionTo = (board: Board, move: Effect): Objection => ({ move, cost: costOf(board, move) ?? 'none' });

/** The cards that lie on hidden ones and can be lifted. The one that hides the most comes first. */
function coveringCards(board: Board): CardCode[] {
  const tops = topsOf(board);
  const columns = [...tops.keys()].filter((column) => board.faceDown[column] > 0);
  return columns
    .sort((one, other) => board.faceDown[other] - board.faceDown[one])
    .flatMap((column) => {
      const head = board.cards[(column << 6) | board.faceDown[column]];
      const fault = check(board, stepOf(head, (column + 1) % board.columns));
      const liftsMany = board.rules.lift === 'runs' || board.rules.lift === 'any-cards';
      return (liftsMany ? fault !== 'not-a-run' : head === tops[column]) ? head : [];
    });
}

/** The best that the next draws could bring: a card that frees a hidden card, or failing that the waste's top card. */
export function hopeInStock(board: Board): Hope {
  const unseen = unseenOn(board);
  const tops = topsOf(board);
  const placeable = unseen.filter((card) => tops.some((top) => fitsOn(board, card, top)));
  const takers = (card: CardCode): CardCode[] => placeable.filter((parent) => fitsOn(board, card, parent));
  const covering = coveringCards(board);
  const near = covering.find((card) => takers(card).length > 0);
  if (near !== undefined) return { kind: 'reveal', card: near, parents: takers(near) };
  const waste = board.rules.drawCount === 1 ? board.top[WASTE] : NO_CARD;
  if (waste !== NO_CARD && takers(waste).length > 0) return { kind: 'waste', card: waste, parents: takers(waste) };
  for (const card of covering) {
    const parents = parentsOf(board, card).filter((parent) => board.pile[parent] !== FOUNDATION);
    const space = fitsOn(board, card, NO_CARD);
    if (parents.length > 0 || space) return { kind: 'waiting', card, column: board.pile[card], parents, space };
  }
  return { kind: 'playable', cards: unseen.filter((card) => isNext(board, card) || placeable.includes(card)) };
}
