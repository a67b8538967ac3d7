import { hasRedeal } from '@patience/rules';
import { CELL, FOUNDATION, NO_CARD, WASTE, cardAt, rankAt, stepCard, stepTarget, suitAt } from '@patience/rules/kernel';
import type { Board, CardCode, PileCode, Step } from '@patience/rules/kernel';
import type { Blockage, Obstacle, Stuck } from '../facts.js';
import { cardOver, cardsUnder, fitsOn, isFaceDown, parentsOf } from '../neighbours.js';
import type { Reach } from './reach.js';

/** A losing move, the positions on either side of it, and what can still happen after it. */
export interface Loss {
  readonly step: Step;
  readonly before: Board;
  readonly after: Board;
  readonly reach: Reach;
}

/** Where a win first puts a card: the pile and, in a column, the card that was on top of it. */
interface Way {
  readonly to: PileCode;
  readonly onto: CardCode;
}

/** Whether a card is in a pile that is only ever reached from the top. */
function isStacked(board: Board, card: CardCode): boolean {
  return board.pile[card] < WASTE || (board.pile[card] === WASTE && !hasRedeal(board.rules, board.redeals));
}

/** Says where a card that never moves is stuck. */
function stuckAt(board: Board, card: CardCode): Stuck {
  const pile = board.pile[card];
  const talon = isStacked(board, card) ? 'waste' : 'stock';
  return { kind: 'stuck', card, place: pile < WASTE ? pile + 1 : pile >= CELL ? 'cell' : talon };
}

/** Says how a card that is never uncovered lies. */
function trappedAt(board: Board, card: CardCode): Obstacle {
  if (board.pile[card] === WASTE) return { kind: 'buried-in-waste', card };
  return { kind: isFaceDown(board, card) ? 'face-down' : 'buried', card };
}

/** Finds why a parent is never free to be built on, if that is proved and did not hold before the move. */
function outOfReach({ before, after, reach }: Loss, card: CardCode, stuck: CardCode): Obstacle | undefined {
  if (after.pile[card] === FOUNDATION) return before.pile[card] === FOUNDATION ? undefined : { kind: 'gone-up', card };
  if (after.pile[card] >= WASTE) return reach.moves(card) ? undefined : stuckAt(after, card);
  if (reach.isUncovered(card)) return undefined;
  if (cardsUnder(after, stuck).includes(card)) return { kind: 'under', card, over: stuck };
  return isFaceDown(after, card) ? { kind: 'face-down', card } : { kind: 'under', card, over: cardOver(after, card) };
}

/** Lists all of the stuck card's parents if none can be had. Otherwise it lists only the one that the win `used`. */
function parentObstacles(loss: Loss, stuck: CardCode, buried: CardCode, used: CardCode): Obstacle[] {
  const { before, after } = loss;
  const parents = parentsOf(after, stuck).filter((parent) => before.pile[parent] !== FOUNDATION);
  const obstacles = parents.flatMap((parent) => outOfReach(loss, parent, stuck) ?? []);
  if (obstacles.length < parents.length || obstacles.length > 2) {
    return obstacles.filter((obstacle) => 'card' in obstacle && obstacle.card === used);
  }
  // The suits are in the order clubs, diamonds, hearts, spades, so twins differ in just their last two bits.
  const areTwins = parents.length === 2 && (parents[0] ^ parents[1]) === 3;
  if (!areTwins || parents.includes(buried)) return obstacles;
  if (obstacles.every((obstacle) => obstacle.kind === 'stuck' && obstacle.place !== 'cell')) {
    return [{ kind: 'twins-in-talon', twins: parents }];
  }
  // A parent that the move itself has covered is the heart of the matter, so it is not lumped in with its twin.
  const unchanged = parents.every((parent) => cardOver(before, parent) === cardOver(after, parent));
  const inColumns = parents.every((parent) => after.pile[parent] < WASTE);
  return unchanged && inColumns ? [{ kind: 'twins-buried', twins: parents }] : obstacles;
}

/** Finds whether the losing move has taken the place where the win puts the stuck card, though perhaps not for good. */
function placeTaken({ step, before }: Loss, stuck: CardCode, way: Way): Obstacle[] {
  const [card, to] = [stepCard(step), stepTarget(step)];
  if (to >= WASTE || card === stuck || way.to >= WASTE || way.onto !== before.top[to]) return [];
  return [{ kind: 'place-taken', card, onto: way.onto, column: to + 1 }];
}

/** Finds what keeps a card from its foundation: a child that stays on it, or a lower card of its suit. */
function foundationObstacles({ after, reach }: Loss, stuck: CardCode): Obstacle[] {
  if (after.pile[stuck] < WASTE && !reach.isUncovered(stuck)) return [{ kind: 'covered', card: stuck }];
  const lower = cardAt(reach.heights[suitAt(stuck)] + 1, suitAt(stuck));
  if (rankAt(lower) >= rankAt(stuck)) return [];
  if (after.pile[lower] < WASTE && !reach.isUncovered(lower)) return [trappedAt(after, lower)];
  return [{ kind: 'never-up', card: lower }];
}

function roomObstacles({ after, reach }: Loss, stuck: CardCode): Obstacle[] {
  const places: ('cell' | 'column')[] = [];
  if (!reach.freeCell && after.rules.cells > 0 && after.pile[stuck] < CELL) places.push('cell');
  if (!reach.space && fitsOn(after, stuck, NO_CARD)) places.push('column');
  return places.length > 0 ? [{ kind: 'no-room', places }] : [];
}

/** Starts at a card that never moves, and climbs its pile to the last card that never moves either. */
export function topmostStuck(loss: Loss, card: CardCode): CardCode {
  const { after, reach } = loss;
  const over = isStacked(after, card) ? cardOver(after, card) : NO_CARD;
  return over === NO_CARD || reach.moves(over) ? card : topmostStuck(loss, over);
}

/** The lowest-ranked card that a stuck one keeps under it, or `NO_CARD`. */
export function lowestUnder(board: Board, stuck: CardCode): CardCode {
  return isStacked(board, stuck) ? Math.min(NO_CARD, ...cardsUnder(board, stuck)) : NO_CARD;
}

/**
 * Finds what keeps a card stuck after a losing move. A win plays every card and empties every column and cell, so an
 * obstacle that denies one of those cannot have held before the move.
 *
 * @param buried A card under the stuck one, or `NO_CARD`.
 * @param way The stuck card's way out in a win, unless the losing move itself put it where it is.
 */
export function blockageOf(loss: Loss, stuck: CardCode, buried: CardCode, way?: Way): Blockage {
  const lasting = [
    ...(way?.to === FOUNDATION ? foundationObstacles(loss, stuck) : []),
    ...parentObstacles(loss, stuck, buried, way?.onto ?? NO_CARD),
    ...roomObstacles(loss, stuck),
  ].filter((obstacle) => !('card' in obstacle && obstacle.card === buried));
  return {
    stuck: stuckAt(loss.after, stuck),
    trapped: buried === NO_CARD ? undefined : trappedAt(loss.after, buried),
    causes: lasting.length === 0 && way ? placeTaken(loss, stuck, way) : lasting,
  };
}
