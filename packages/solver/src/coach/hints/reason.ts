import { DECK, hasRedeal, type Card, type Move } from '@patience/rules';
import { DRAW, FOUNDATION, NO_CARD, REDEAL, STOCK, WASTE, check, decodeMove } from '@patience/rules/kernel';
import { stepCard, type Board, type CardCode, type Step } from '@patience/rules/kernel';
import { cardsUnder, childrenOf, isFaceDown } from '../neighbours.js';
import { cardsNamedIn, listed, movesLater, named } from '../wording.js';
import { isGain, purposeOf, type Link, type Purpose } from './purpose.js';
import { cardMoves, hopesOn, mostTempting, objectionTo, unseenOn, wanting } from './temptation.js';
import { isCell, traceOf, type PlannedEffect, type Trace } from './trace.js';

/** What a hint teaches. */
export interface Lesson {
  /** A sentence or two, without the last full stop. */
  readonly reason: string;
  /** The hint's move and those that it prepares. Only the last can show a card that is still unseen. */
  readonly plan: readonly Move[];
  /** The card that moves and those that the reason names, less any that the player has not seen. */
  readonly cards: readonly Card[];
}

/** A reason, and the place in the plan of the last move that it speaks of. */
interface Told {
  readonly text: string;
  readonly until: number;
}

/** How many moves of cards a reason looks ahead. */
const HORIZON: number = 8;

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

function purposeIn({ effects }: Trace): Purpose | undefined {
  // A move that gains nothing by itself must be for something, however far off.
  const isIdle = !isGain(effects[0]) && !effects[0].misplaced;
  return purposeOf(effects.slice(0, 1 + HORIZON)) ?? (isIdle ? purposeOf(effects) : undefined);
}

function openingOf({ card, from, to, uncovers }: PlannedEffect, link: Link): string {
  const up = `Sends ${named(card)} up`;
  if (link === 'foundation') return up;
  if (link === 'cell') return `Takes ${named(card)} out of its cell`;
  if (link === 'takes') return `Brings ${named(card)} ${from === FOUNDATION ? 'back' : 'into play'}`;
  const opens = link === 'space' ? `empties column ${from + 1}` : `uncovers ${named(uncovers)}`;
  return to === FOUNDATION ? `${up} and ${opens}` : capitalised(opens);
}

/** ", so that 8♥ can go onto 9♠ and turn up a hidden card". */
function sequelOf(first: PlannedEffect, { link, next, goal }: Purpose, subject: CardCode): string {
  const mover = next.card === subject ? 'it' : named(next.card);
  const where = link === 'space' ? 'there' : next.onto === subject && subject !== NO_CARD ? 'onto it' : next.where;
  const allowed = `, so that ${mover} can ${next.at > first.at + 2 ? 'later ' : ''}go ${where}`;
  if (goal === next) {
    if (next.reveals) return `${allowed} and turn up a hidden card`;
    if (next.empties) return `${allowed} and empty column ${next.from + 1}`;
    return next.misplaced && next.uncovers !== NO_CARD ? `${allowed} and uncover ${named(next.uncovers)}` : allowed;
  }
  const gain = goal.reveals
    ? ' and turns up a hidden card'
    : goal.empties
      ? ` and empties column ${goal.from + 1}`
      : '';
  return `${allowed}; ${goal.at === next.at + 1 ? 'then' : 'after that'} ${named(goal.card)} goes ${goal.where}${gain}`;
}

function forPurpose(first: PlannedEffect, purpose: Purpose): string {
  const { link, goal } = purpose;
  if (
    goal.to === FOUNDATION &&
    goal.from === first.from &&
    first.from < WASTE &&
    goal.depth < first.depth - 1 &&
    link === 'uncovers'
  ) {
    return `Digs down to ${named(goal.card)}, which goes up ${movesLater(goal.at - first.at)}`;
  }
  const subject = link === 'uncovers' ? first.uncovers : link === 'takes' ? first.card : NO_CARD;
  return openingOf(first, link) + sequelOf(first, purpose, subject);
}

/** What a move gains by itself, as clauses to follow "which". */
function gainsOf(board: Board, { card, from, to, uncovers, empties }: PlannedEffect): string[] {
  const gains: string[] = [];
  if (empties) gains.push(`empties column ${from + 1}`);
  if (isCell(from)) gains.push('frees a cell');
  const isBuriedOtherwise = from !== WASTE || !hasRedeal(board.rules, board.redeals) || board.rules.drawCount > 1;
  if (uncovers !== NO_CARD && isBuriedOtherwise) {
    const lowest = Math.min(...cardsUnder(board, card).filter((under) => !isFaceDown(board, under)));
    gains.push(`uncovers ${named(uncovers)}${lowest >> 2 < uncovers >> 2 ? ` on the way to ${named(lowest)}` : ''}`);
  }
  const children = from >= WASTE && to < WASTE ? wanting(board, card) : [];
  if (children.length > 0) gains.push(`makes a place for ${listed(children.map(named), 'or')}`);
  if (to === FOUNDATION && card + 4 < NO_CARD) gains.push(`opens the way for ${named(card + 4)}`);
  return gains;
}

/** The hidden card that a plan turns up in the end, if it does. */
function endingOf(effects: readonly PlannedEffect[]): string {
  const goal = effects.slice(1).find((effect) => effect.reveals);
  return goal ? `; after that ${named(goal.card)} goes ${goal.where} and turns up a hidden card` : '';
}

function forSafeCard(board: Board, card: CardCode): string {
  const children = childrenOf(board, card);
  const areUp = children.length > 0 && children.every((child) => board.pile[child] === FOUNDATION);
  if (!areUp) return `${named(card)} is safe to go up, as no card needs to be built on it`;
  const [names, they] = [listed(children.map(named), 'and'), children.length > 1 ? 'they are' : 'that is'];
  return `${named(card)} is safe to go up: only ${names} could be built on it, and ${they} up already`;
}

/** For a move that no later move of the plan depends on. */
function forItself(board: Board, { steps, effects }: Trace): string {
  const [first, second] = effects;
  const { card, from, where } = first;
  if (first.reveals) {
    const hidden = first.depth === 1 ? 'the last hidden card' : `one of the ${first.depth} hidden cards`;
    return `Moves ${named(card)} ${where} to turn up ${hidden} in column ${from + 1}`;
  }
  if (first.safe) return forSafeCard(board, card);
  if (from !== WASTE && !second && steps.at(-1) === DRAW && check(board, DRAW) === 'not-last-resort') {
    return `Moves ${named(card)} ${where}, as the rules allow no draw while a useful move is left`;
  }
  const gains = gainsOf(board, first);
  const isLastChance = from === WASTE && steps.includes(DRAW) && !hasRedeal(board.rules, board.redeals);
  const move = `Moves ${named(card)} ${where}${isLastChance ? ' before a draw buries it' : ''}`;
  const gained = gains.length === 0 ? '' : `${isLastChance ? '. That' : ', which'} ${listed(gains, 'and')}`;
  return move + gained + endingOf(effects);
}

/** "Sends 9♣ up, so that 10♣ can go up" would tell a player nothing. */
function isObvious({ link, next, goal }: Purpose): boolean {
  return link === 'foundation' && goal === next && !next.reveals && !next.empties && !next.misplaced;
}

function forCardMove(board: Board, trace: Trace): Told {
  const purpose = purposeIn(trace);
  if (!purpose || isObvious(purpose)) return { text: forItself(board, trace), until: 0 };
  return { text: forPurpose(trace.effects[0], purpose), until: purpose.goal.at };
}

/** For a draw or a redeal through a stock that has been seen. */
function forKnownStock(board: Board, trace: Trace): Told {
  const [first] = trace.effects;
  const purpose = purposeIn(trace);
  const start = trace.steps[0] === REDEAL ? 'Turns the waste over' : 'Goes through the stock';
  const play = first.from === WASTE ? `to reach ${named(first.card)}, which goes` : `before ${named(first.card)} goes`;
  const subject = purpose?.link === 'takes' ? first.card : NO_CARD;
  const sequel = purpose ? sequelOf(first, purpose, subject) : endingOf(trace.effects);
  const text = `${start} ${play} ${first.where}${sequel}`;
  const tempting = mostTempting(cardMoves(board));
  const until = purpose?.goal.at ?? first.at;
  if (!tempting) return { text, until };
  const isPlanned = trace.effects
    .slice(0, 1 + HORIZON)
    .some(({ card, where }) => card === tempting.card && where === tempting.where);
  const objection = isPlanned
    ? `${named(tempting.card)} could go ${tempting.where} now, but the plan needs that only later`
    : capitalised(objectionTo(board, tempting));
  return { text: `${text}. ${objection}`, until };
}

function forUnseenStock(board: Board): string {
  const moves = cardMoves(board);
  const tempting = mostTempting(moves);
  if (!tempting) {
    const idle = moves.find(({ from }) => from !== FOUNDATION) ?? moves.at(0);
    const nothing = idle ? `Moves like ${named(idle.card)} ${idle.where} only shift cards about` : 'No card can move';
    return board.height[STOCK] > 0 && board.redeals === 0 ? `${nothing}. ${hopesOn(board)}` : nothing;
  }
  const objection = objectionTo(board, tempting);
  const isFree = board.rules.redeals === 'unlimited' && board.redeals === 0;
  return isFree ? `See the whole stock first: ${objection}` : capitalised(objection);
}

function tell(board: Board, trace: Trace): Told {
  if (stepCard(trace.steps[0]) !== NO_CARD) return forCardMove(board, trace);
  return trace.effects.length > 0 ? forKnownStock(board, trace) : { text: forUnseenStock(board), until: 0 };
}

/** Explains the first move of any legal plan. It reads no hidden card, and leaves the board as it was. */
export function lessonFor(board: Board, plan: readonly Step[]): Lesson {
  const trace = traceOf(board, plan);
  const { text, until } = tell(board, trace);
  const steps = trace.showsCard ? trace.steps : trace.steps.slice(0, until + 1);
  const unseen = unseenOn(board).map((card) => DECK[card]);
  const moved = stepCard(plan[0]) === NO_CARD ? [] : [DECK[stepCard(plan[0])]];
  const cards = [...new Set([...moved, ...cardsNamedIn(text)])].filter((card) => !unseen.includes(card));
  return { reason: text, plan: steps.map(decodeMove), cards };
}
