import { DECK, hasRedeal, type Card } from '@patience/rules';
import { CELL, FOUNDATION, NO_CARD, WASTE, cardAt, rankAt, stepCard, stepTarget, suitAt } from '@patience/rules/kernel';
import type { Board, CardCode, PileCode, Step } from '@patience/rules/kernel';
import { cardOver, cardsUnder, fitsOn, isFaceDown, parentsOf } from '../neighbours.js';
import { cardsNamedIn, listed, named, twinsName } from '../wording.js';
import type { Reach } from './reach.js';

/** Something that holds after a losing move, however play goes on, and did not hold before it. */
export type Fact =
  /** The card never leaves a column (counted from 1), the cells, or the stock and waste. */
  | { readonly kind: 'stays'; readonly card: Card; readonly place: number | 'cell' | 'talon' }
  /** The card is in a column, and some card always lies on it. */
  | { readonly kind: 'buried'; readonly card: Card }
  /** The card never reaches its foundation. */
  | { readonly kind: 'never-up'; readonly card: Card }
  /** Where the move has put its card. This alone speaks only of the position just after the move. */
  | { readonly kind: 'lies'; readonly card: Card; readonly place: number | 'foundation' }
  /** No column is ever empty, or no cell. */
  | { readonly kind: 'no-space' | 'no-free-cell' };

/** What a move made impossible. */
export interface Why {
  /** One sentence, without its full stop. */
  readonly text: string;
  /** The cards that it is about, the stuck one first. They may be face down or in the stock. */
  readonly cards: readonly Card[];
  /** All that the sentence says, in its order. It is empty if no short reason was found. */
  readonly claim: readonly Fact[];
}

export const NO_REASON: Why = { text: 'No short reason was found', cards: [], claim: [] };

/** A losing move, the positions on either side of it, and what can still happen after it. */
export interface Loss {
  readonly step: Step;
  readonly before: Board;
  readonly after: Board;
  readonly reach: Reach;
}

/** Where a win first puts a card: the pile and, in a column, the card that was on top of it. */
export interface Way {
  readonly to: PileCode;
  readonly onto: CardCode;
}

interface Clause {
  readonly text: string;
  readonly facts: readonly Fact[];
}

/** Whether a card is in a pile that is only ever reached from the top. */
function isStacked(board: Board, card: CardCode): boolean {
  return board.pile[card] < WASTE || (board.pile[card] === WASTE && !hasRedeal(board.rules, board.redeals));
}

/** Of a card that never moves: "can never leave column 3". */
function staying(board: Board, card: CardCode, never: string = 'can never'): Clause {
  const pile = board.pile[card];
  const place = pile < WASTE ? pile + 1 : pile >= CELL ? 'cell' : 'talon';
  const talon = isStacked(board, card) ? 'leave the waste' : 'be played from the stock';
  const action = place === 'talon' ? talon : place === 'cell' ? 'leave its cell' : `leave column ${place}`;
  return { text: `${named(card)} ${never} ${action}`, facts: [{ kind: 'stays', card: DECK[card], place }] };
}

/** Of a card that is under one that never moves. */
function trapped(board: Board, card: CardCode): Clause {
  if (board.pile[card] === WASTE) return { ...staying(board, card), text: `${named(card)} stays buried` };
  const text = `${named(card)} stays ${isFaceDown(board, card) ? 'face down' : 'buried'}`;
  return { text, facts: [{ kind: 'buried', card: DECK[card] }] };
}

/** Why a card is never free to be built on, if that is proved, and is news. */
function outOfReach({ before, after, reach }: Loss, parent: CardCode, stuck: CardCode): Clause | undefined {
  if (after.pile[parent] === FOUNDATION) {
    if (before.pile[parent] === FOUNDATION) return undefined;
    return { text: `${named(parent)} has gone up`, facts: [{ kind: 'lies', card: DECK[parent], place: 'foundation' }] };
  }
  if (after.pile[parent] >= WASTE) return reach.moves(parent) ? undefined : staying(after, parent);
  if (reach.isUncovered(parent)) return undefined;
  const clause = trapped(after, parent);
  if (cardsUnder(after, stuck).includes(parent))
    return { ...clause, text: `${named(parent)} stays under ${named(stuck)}` };
  if (isFaceDown(after, parent)) return clause;
  return { ...clause, text: `${named(parent)} stays under ${named(cardOver(after, parent))}` };
}

/** The parents are named if none of them can be had. Otherwise only the one that the win uses is. */
function parentClauses(loss: Loss, stuck: CardCode, buried: CardCode, used: CardCode): Clause[] {
  const parents = parentsOf(loss.after, stuck).filter((parent) => loss.before.pile[parent] !== FOUNDATION);
  const clauses = parents.flatMap((parent) => outOfReach(loss, parent, stuck) ?? []);
  if (clauses.length < parents.length || clauses.length > 2) {
    return parents.filter((parent) => parent === used).flatMap((parent) => outOfReach(loss, parent, stuck) ?? []);
  }
  const facts = clauses.flatMap((clause) => clause.facts);
  const twins = twinsName(parents);
  if (!twins || parents.includes(buried)) return clauses;
  if (facts.every((fact) => fact.kind === 'stays' && fact.place === 'talon')) {
    return [{ text: `neither ${twins} can be played`, facts }];
  }
  // A parent that the move itself has covered is the heart of the matter, and keeps its own clause.
  const unchanged = parents.every((parent) => cardOver(loss.before, parent) === cardOver(loss.after, parent));
  const together = unchanged && facts.every(({ kind }) => kind === 'buried');
  return together ? [{ text: `both ${twins}s stay buried`, facts }] : clauses;
}

/** That the losing move has taken the place where the win puts the stuck card, though perhaps not for good. */
function takenClauses({ step, before }: Loss, stuck: CardCode, way: Way): Clause[] {
  const [card, to] = [stepCard(step), stepTarget(step)];
  if (to >= WASTE || card === stuck || way.to >= WASTE || way.onto !== before.top[to]) return [];
  const place = way.onto === NO_CARD ? 'the empty column' : `its place on ${named(way.onto)}`;
  return [{ text: `${named(card)} has taken ${place}`, facts: [{ kind: 'lies', card: DECK[card], place: to + 1 }] }];
}

/** What keeps a card from its foundation: a child that stays on it, or a lower card of its suit. */
function foundationClauses({ after, reach }: Loss, stuck: CardCode): Clause[] {
  if (after.pile[stuck] < WASTE && !reach.isUncovered(stuck)) {
    return [{ ...trapped(after, stuck), text: 'it can never be uncovered' }];
  }
  const lower = cardAt(reach.heights[suitAt(stuck)] + 1, suitAt(stuck));
  if (rankAt(lower) >= rankAt(stuck)) return [];
  if (after.pile[lower] < WASTE && !reach.isUncovered(lower)) return [trapped(after, lower)];
  return [{ text: `${named(lower)} can never go up`, facts: [{ kind: 'never-up', card: DECK[lower] }] }];
}

function roomClauses({ after, reach }: Loss, stuck: CardCode): Clause[] {
  const facts: Fact[] = [];
  if (!reach.freeCell && after.rules.cells > 0 && after.pile[stuck] < CELL) facts.push({ kind: 'no-free-cell' });
  if (!reach.space && fitsOn(after, stuck, NO_CARD)) facts.push({ kind: 'no-space' });
  const places = facts.map(({ kind }) => (kind === 'no-space' ? 'column' : 'cell'));
  return facts.length > 0 ? [{ text: `no ${listed(places, 'or')} can be emptied`, facts }] : [];
}

/** The topmost card that never moves, in the pile of one that never does. */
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
 * "7♦ can now never leave column 3, so A♠ stays buried: 8♠ stays under 7♥, and no column can be emptied".
 *
 * A win plays every card and empties every column and cell. So each fact that denies one of those is news.
 *
 * @param buried A card under the stuck one, or `NO_CARD`.
 * @param way The stuck card's way out in a win, unless the losing move itself put it where it is.
 */
export function whyStuck(loss: Loss, stuck: CardCode, buried: CardCode, way?: Way): Why {
  const { after } = loss;
  const effects = [staying(after, stuck, 'can now never'), ...(buried === NO_CARD ? [] : [trapped(after, buried)])];
  const lasting = [
    ...(way?.to === FOUNDATION ? foundationClauses(loss, stuck) : []),
    ...parentClauses(loss, stuck, buried, way?.onto ?? NO_CARD),
    ...roomClauses(loss, stuck),
  ].filter(({ facts }) => facts.length > 1 || !('card' in facts[0]) || facts[0].card !== DECK[buried]);
  const causes = lasting.length === 0 && way ? takenClauses(loss, stuck, way) : lasting;
  const textsOf = (clauses: readonly Clause[]): string[] => clauses.map((clause) => clause.text);
  const text = textsOf(effects).join(', so ') + (causes.length > 0 ? `: ${listed(textsOf(causes), 'and')}` : '');
  const claim = [...effects, ...causes].flatMap(({ facts }) => facts);
  const cards = new Set([...claim.flatMap((fact) => ('card' in fact ? fact.card : [])), ...cardsNamedIn(text)]);
  return { text, cards: [...cards], claim };
}
