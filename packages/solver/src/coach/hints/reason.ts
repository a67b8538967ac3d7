import { DECK, hasRedeal, type Card, type Move } from '@patience/rules';
import { DRAW, FOUNDATION, NO_CARD, REDEAL, STOCK, WASTE, check, decodeMove, rankAt } from '@patience/rules/kernel';
import { stepCard, type Board, type Step } from '@patience/rules/kernel';
import { isCell } from '../effect.js';
import type { Effect, Gain, Purpose, Reason } from '../facts.js';
import { cardsUnder, childrenOf, isFaceDown } from '../neighbours.js';
import { describeReason } from '../words.js';
import { isGain, purposeOf } from './purpose.js';
import { cardMoves, childrenToPlace, hopeInStock, mostTempting, objectionTo, unseenOn } from './temptation.js';
import { traceOf, type Trace } from './trace.js';

/** What a hint teaches. */
export interface Lesson {
  /** A sentence or two, without the last full stop. */
  readonly reason: string;
  /** The hint's move and those that it prepares. Only the last can show a card that is still unseen. */
  readonly plan: readonly Move[];
  /** The card that moves and those that the reason names, less any that the player has not seen. */
  readonly cards: readonly Card[];
}

/** How many moves of cards a reason looks ahead. */
const HORIZON: number = 8;

function purposeIn({ effects }: Trace): Purpose | undefined {
  // A move that gains nothing by itself must be for something, however far off.
  const isIdle = !isGain(effects[0]) && !effects[0].misplaced;
  return purposeOf(effects.slice(0, 1 + HORIZON)) ?? (isIdle ? purposeOf(effects) : undefined);
}

const laterReveal = ({ effects }: Trace): Effect | undefined => effects.slice(1).find(({ reveals }) => reveals);

function gainsOf(board: Board, { card, from, to, uncovers, empties }: Effect): Gain[] {
  const gains: Gain[] = [];
  if (empties) gains.push({ kind: 'empties' });
  if (isCell(from)) gains.push({ kind: 'frees-cell' });
  const isBuriedOtherwise = from !== WASTE || !hasRedeal(board.rules, board.redeals) || board.rules.drawCount > 1;
  if (uncovers !== NO_CARD && isBuriedOtherwise) {
    const lowest = Math.min(...cardsUnder(board, card).filter((under) => !isFaceDown(board, under)));
    gains.push({ kind: 'uncovers', lowest: rankAt(lowest) < rankAt(uncovers) ? lowest : undefined });
  }
  const children = from >= WASTE && to < WASTE ? childrenToPlace(board, card) : [];
  if (children.length > 0) gains.push({ kind: 'makes-place', children });
  if (to === FOUNDATION && card + 4 < NO_CARD) gains.push({ kind: 'opens-foundation', next: card + 4 });
  return gains;
}

/** Finds the reason for a move that no later move of the plan depends on. */
function forItself(board: Board, trace: Trace): Reason {
  const { steps, effects } = trace;
  const [move, second] = effects;
  if (move.reveals) return { kind: 'reveals', move };
  if (move.safe) {
    const children = childrenOf(board, move.card);
    const areUp = children.every((child) => board.pile[child] === FOUNDATION);
    return { kind: 'safe', move, childrenUp: areUp ? children : [] };
  }
  if (move.from !== WASTE && !second && steps.at(-1) === DRAW && check(board, DRAW) === 'not-last-resort') {
    return { kind: 'allows-draw', move };
  }
  const lastChance = move.from === WASTE && steps.includes(DRAW) && !hasRedeal(board.rules, board.redeals);
  return { kind: 'gains', move, gains: gainsOf(board, move), lastChance, reveal: laterReveal(trace) };
}

/** Whether a move only lets the next card of its suit go up, which a player does not need to be told. */
function isObvious({ link, next, goal }: Purpose): boolean {
  return link === 'foundation' && goal === next && !next.reveals && !next.empties && !next.misplaced;
}

function forCardMove(board: Board, trace: Trace): Reason {
  const purpose = purposeIn(trace);
  if (!purpose || isObvious(purpose)) return forItself(board, trace);
  const [move] = trace.effects;
  const { link, goal } = purpose;
  const isFurtherDown = move.from < WASTE && goal.from === move.from && goal.depth < move.depth - 1;
  return { kind: link === 'uncovers' && goal.to === FOUNDATION && isFurtherDown ? 'digs' : 'prepares', move, purpose };
}

/** Whether two moves take a card to the same place. All empty columns count as one place. */
function isSameMove(one: Effect, other: Effect): boolean {
  return (
    one.card === other.card && (one.to < WASTE && other.to < WASTE ? one.onto === other.onto : one.to === other.to)
  );
}

function forKnownStock(board: Board, trace: Trace): Reason {
  const tempting = mostTempting(cardMoves(board));
  const isPlanned = tempting && trace.effects.slice(0, 1 + HORIZON).some((move) => isSameMove(move, tempting));
  return {
    kind: 'known-stock',
    redeals: trace.steps[0] === REDEAL,
    move: trace.effects[0],
    purpose: purposeIn(trace),
    reveal: laterReveal(trace),
    objection: isPlanned ? { move: tempting, cost: 'later' } : tempting && objectionTo(board, tempting),
  };
}

function forUnseenStock(board: Board): Reason {
  const moves = cardMoves(board);
  const tempting = mostTempting(moves);
  const isFirstPass = board.redeals === 0;
  if (tempting) {
    const freeLook = isFirstPass && board.rules.redeals === 'unlimited';
    return { kind: 'passes-over', objection: objectionTo(board, tempting), freeLook };
  }
  const idle = moves.find(({ from }) => from !== FOUNDATION) ?? moves.at(0);
  return { kind: 'no-move', idle, hope: isFirstPass && board.height[STOCK] > 0 ? hopeInStock(board) : undefined };
}

function reasonFor(board: Board, trace: Trace): Reason {
  if (stepCard(trace.steps[0]) !== NO_CARD) return forCardMove(board, trace);
  return trace.effects.length > 0 ? forKnownStock(board, trace) : forUnseenStock(board);
}

/** The place in the plan of the last move that a reason speaks of. */
function lastMoveOf(reason: Reason): number {
  if (reason.kind === 'known-stock') return (reason.purpose?.goal ?? reason.move).at;
  return reason.kind === 'prepares' || reason.kind === 'digs' ? reason.purpose.goal.at : 0;
}

/** Explains the first move of any legal plan. It reads no hidden card, and leaves the board as it was. */
export function lessonFor(board: Board, plan: readonly Step[]): Lesson {
  const trace = traceOf(board, plan);
  const reason = reasonFor(board, trace);
  const words = describeReason(reason);
  const steps = trace.showsCard ? trace.steps : trace.steps.slice(0, lastMoveOf(reason) + 1);
  const unseen = unseenOn(board).map((card) => DECK[card]);
  const moved = stepCard(plan[0]) === NO_CARD ? [] : [DECK[stepCard(plan[0])]];
  const cards = [...new Set([...moved, ...words.cards])].filter((card) => !unseen.includes(card));
  return { reason: words.text, plan: steps.map(decodeMove), cards };
}
