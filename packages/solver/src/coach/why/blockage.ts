// Why a losing move leaves a card stuck. Each obstacle is put into words and into facts together, so the two agree.
import { DECK, colourOf, hasRedeal, rankName } from '@patience/rules';
import { CELL, FOUNDATION, NO_CARD, WASTE, cardAt, rankAt, stepCard, stepTarget, suitAt } from '@patience/rules/kernel';
import type { Board, CardCode, Step } from '@patience/rules/kernel';
import type { Effect } from '../effect.js';
import { cardOver, cardsUnder, fitsOn, isFaceDown, parentsOf } from '../neighbours.js';
import { listed, named, say, type Part } from '../phrase.js';
import type { Reach } from './reach.js';
import type { Fact, Why } from './why.js';

/** A losing move, the positions on either side of it, and what can still happen after it. */
export interface Loss {
  readonly step: Step;
  readonly before: Board;
  readonly after: Board;
  readonly reach: Reach;
}

/** Something that stands in the way of a win, and the one card that it is about, if there is just one. */
interface Obstacle {
  readonly card?: CardCode;
  readonly words: Part;
  readonly facts: readonly Fact[];
}

function obstacle(card: CardCode, words: Part, fact: Fact): Obstacle {
  return { card, words: say`${named(card)} ${words}`, facts: [fact] };
}

/** Whether a card is in a pile that is only ever reached from the top. */
function isStacked(board: Board, card: CardCode): boolean {
  return board.pile[card] < WASTE || (board.pile[card] === WASTE && !hasRedeal(board.rules, board.redeals));
}

/** What a card that never moves cannot do, to follow "can never". */
function wayOut(board: Board, card: CardCode): string {
  if (board.pile[card] < WASTE) return `leave column ${board.pile[card] + 1}`;
  if (board.pile[card] >= CELL) return 'leave its cell';
  return isStacked(board, card) ? 'leave the waste' : 'be played from the stock';
}

function neverMoves(board: Board, card: CardCode, words: Part = `can never ${wayOut(board, card)}`): Obstacle {
  const pile = board.pile[card];
  const place = pile < WASTE ? pile + 1 : pile >= CELL ? 'cell' : 'talon';
  return obstacle(card, words, { kind: 'stays', card: DECK[card], place });
}

/** @param faceUp How the card stays, unless it is face down. */
function neverUncovered(board: Board, card: CardCode, faceUp: Part = 'buried'): Obstacle {
  const words = say`stays ${isFaceDown(board, card) ? 'face down' : faceUp}`;
  if (board.pile[card] === WASTE) return neverMoves(board, card, words);
  return obstacle(card, words, { kind: 'buried', card: DECK[card] });
}

/** Finds why a parent that was not home before the move is never free to be built on, if that is proved. */
function outOfReach({ after, reach }: Loss, card: CardCode, stuck: CardCode): Obstacle | undefined {
  if (after.pile[card] === FOUNDATION) {
    return obstacle(card, 'has gone home', { kind: 'lies', card: DECK[card], place: 'foundation' });
  }
  if (after.pile[card] >= WASTE) return reach.moves(card) ? undefined : neverMoves(after, card);
  if (reach.isUncovered(card)) return undefined;
  if (cardsUnder(after, stuck).includes(card)) {
    return obstacle(card, say`stays under ${named(stuck)}`, { kind: 'buried', card: DECK[card] });
  }
  return neverUncovered(after, card, say`under ${named(cardOver(after, card))}`);
}

/** Lists all of the stuck card's parents if none can be had. Otherwise it lists only the one that the win `used`. */
function parentObstacles(loss: Loss, stuck: CardCode, buried: CardCode, used?: CardCode): Obstacle[] {
  const { before, after } = loss;
  const parents = parentsOf(after, stuck).filter((parent) => before.pile[parent] !== FOUNDATION);
  const obstacles = parents.flatMap((parent) => outOfReach(loss, parent, stuck) ?? []);
  if (obstacles.length < parents.length || obstacles.length > 2) return obstacles.filter(({ card }) => card === used);
  // The suits are in the order clubs, diamonds, hearts, spades, so twins differ in just their last two bits.
  const areTwins = parents.length === 2 && (parents[0] ^ parents[1]) === 3;
  if (!areTwins || parents.includes(buried)) return obstacles;
  const name = `${colourOf(DECK[parents[0]])} ${rankName(rankAt(parents[0]))}`;
  const facts = obstacles.flatMap((each) => each.facts);
  const inTalon = facts.every((fact) => fact.kind === 'stays' && fact.place === 'talon');
  if (inTalon) return [{ words: `neither ${name} can be played`, facts }];
  // A parent that the move itself has covered is the heart of the matter, so it is not lumped in with its twin.
  const stayPut = parents.every((card) => after.pile[card] < WASTE && cardOver(before, card) === cardOver(after, card));
  return stayPut ? [{ words: `both ${name}s stay buried`, facts }] : obstacles;
}

/** Finds whether the losing move has taken the place where the win puts the stuck card, though perhaps not for good. */
function placeTaken({ step, before }: Loss, way: Effect): Obstacle[] {
  const [card, to] = [stepCard(step), stepTarget(step)];
  if (to >= WASTE || card === way.card || way.to >= WASTE || way.onto !== before.top[to]) return [];
  const place = way.onto === NO_CARD ? 'the empty column' : say`its place on ${named(way.onto)}`;
  return [obstacle(card, say`has taken ${place}`, { kind: 'lies', card: DECK[card], place: to + 1 })];
}

/** Finds what keeps a card from its foundation: a child that stays on it, or a lower card of its suit. */
function foundationObstacles({ after, reach }: Loss, stuck: CardCode): Obstacle[] {
  const isBuried = (card: CardCode): boolean => after.pile[card] < WASTE && !reach.isUncovered(card);
  if (isBuried(stuck)) return [{ ...neverUncovered(after, stuck), words: 'it can never be uncovered' }];
  const lower = cardAt(reach.heights[suitAt(stuck)] + 1, suitAt(stuck));
  if (rankAt(lower) >= rankAt(stuck)) return [];
  if (isBuried(lower)) return [neverUncovered(after, lower)];
  return [obstacle(lower, 'can never go home', { kind: 'never-up', card: DECK[lower] })];
}

function roomObstacles({ after, reach }: Loss, stuck: CardCode): Obstacle[] {
  const places: string[] = [];
  if (!reach.freeCell && after.rules.cells > 0 && after.pile[stuck] < CELL) places.push('cell');
  if (!reach.space && fitsOn(after, stuck, NO_CARD)) places.push('column');
  const facts = places.map((place): Fact => ({ kind: place === 'cell' ? 'no-free-cell' : 'no-space' }));
  return places.length > 0 ? [{ words: `no ${places.join(' or ')} can be emptied`, facts }] : [];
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
 * Says what keeps a card stuck after a losing move. A win plays every card and empties every column and cell, so an
 * obstacle that denies one of those cannot have held before the move.
 *
 * @param buried A card under the stuck one, or `NO_CARD`.
 * @param way The stuck card's way out in a win, unless the losing move itself put it where it is.
 */
export function describeBlockage(loss: Loss, stuck: CardCode, buried: CardCode, way?: Effect): Why {
  const { after } = loss;
  const lasting = [
    ...(way?.to === FOUNDATION ? foundationObstacles(loss, stuck) : []),
    ...parentObstacles(loss, stuck, buried, way?.onto),
    ...roomObstacles(loss, stuck),
  ].filter(({ card }) => card !== buried);
  const causes = lasting.length === 0 && way ? placeTaken(loss, way) : lasting;
  const trapped = buried === NO_CARD ? [] : [neverUncovered(after, buried)];
  const claim = [neverMoves(after, stuck), ...trapped, ...causes].flatMap(({ facts }) => facts);

  const [so, because] = [trapped, causes].map((obstacles) => obstacles.map(({ words }) => words));
  const rest = say`${wayOut(after, stuck)}${so.length > 0 ? say`, so ${so[0]}` : ''}`;
  const { text, cards } = because.length > 0 ? say`${rest}: ${listed(because, 'and')}` : rest;
  return {
    text: `${named(stuck).text} can now never ${text}`,
    ifPlayed: `After it, ${named(stuck).text} can never ${text}`,
    cards: [...new Set([...claim.flatMap((fact) => ('card' in fact ? fact.card : [])), ...cards])],
    claim,
  };
}
