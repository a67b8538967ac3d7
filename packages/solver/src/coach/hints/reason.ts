// A builder's hint in one sentence. It speaks only of the plan's own moves, and of what they do.
import { hasRedeal, type Card, type Move } from '@patience/rules';
import { DRAW, FOUNDATION, NO_CARD, REDEAL, STOCK, WASTE, check, decodeMove } from '@patience/rules/kernel';
import { rankAt, type Board, type Step } from '@patience/rules/kernel';
import { isCell, traceOf, where, type Effect, type Trace } from '../effect.js';
import { capitalised, named, say, type Part, type Phrase } from '../phrase.js';
import { legalSteps } from '../steps.js';
import { isGain, purposeOf, type Purpose } from './purpose.js';

/** What a hint teaches. */
export interface Lesson {
  /** One sentence that names the move and says what it is for, without its full stop. */
  readonly reason: string;
  /** The hint's move and those that it prepares. Only the last can show a card that is still unseen. */
  readonly plan: readonly Move[];
  /** The cards that the reason names. The player has seen them all. */
  readonly cards: readonly Card[];
}

/** Some words, and the last move of the plan that they speak of. */
interface Clause {
  readonly words: Part;
  readonly last?: Effect;
}

/** How many moves of cards a reason looks ahead. */
const HORIZON: number = 8;
/** A clause is left out if it would make the sentence longer than this. */
const MOST_WORDS: number = 18;
const DRAWN: readonly string[] = ['a card', 'two cards', 'three cards'];

function order(move: Effect, card: Part = named(move.card)): Phrase {
  if (move.from === FOUNDATION) return say`bring ${card} back ${where(move)}`;
  return say`${move.to === FOUNDATION ? 'send' : 'move'} ${card} ${where(move)}`;
}

/** Says what to do, as far as the plan's first move of a card. The draws before that move are one step. */
function opening(board: Board, { steps, effects: [move], drawnTo }: Trace): Phrase {
  if (move?.at === 0) return order(move);
  if (!move && steps[0] === REDEAL) return say`turn the waste over`;
  if (!move) {
    const draw = `draw ${DRAWN[Math.min(board.rules.drawCount, board.height[STOCK]) - 1]}`;
    return say`${draw}${legalSteps(board).length === 1 ? ': nothing else can move' : ''}`;
  }
  if (drawnTo === NO_CARD) return say`go round the stock, then ${order(move)}`;
  const draws = say`${steps[0] === REDEAL ? 'turn the waste over, ' : ''}draw to ${named(drawnTo)}`;
  return move.card === drawnTo ? say`${draws} and ${order(move, 'it')}` : say`${draws}, then ${order(move)}`;
}

/** Says which later move this one allows, and then what that gains. */
function forLater(move: Effect, { link, next, goal }: Purpose): Clause[] {
  const isFurtherDown = move.from < WASTE && goal.from === move.from && goal.under.length < move.under.length - 1;
  if (link === 'uncovers' && goal.to === FOUNDATION && isFurtherDown) {
    return [{ words: say`, to dig out ${named(goal.card)}`, last: goal }];
  }
  const mover = named(next.card);
  const words =
    link === 'space' || link === 'cell'
      ? say`, to ${link === 'space' ? 'empty a column' : 'free a cell'} for ${mover}`
      : say`, so that ${mover} can ${next.at > move.at + 2 ? 'later ' : ''}go ${where(next)}`;
  const allows = { words, last: next };
  if (goal === next && next.reveals) return [allows, { words: ' and turn up a card' }];
  if (goal === next && next.empties) return [allows, { words: ' and empty a column' }];
  if (goal === next || !isGain(goal)) return [allows];
  const aim = goal.reveals ? 'a hidden card' : goal.empties ? 'an empty column' : named(goal.card);
  return [allows, { words: say`, on the way to ${aim}`, last: goal }];
}

/** Says what a move gains when no later move of the plan depends on it. Where nothing shows, it says nothing. */
function forItself(board: Board, { steps, effects }: Trace): Part {
  const [move, second] = effects;
  const drawsLater = steps.includes(DRAW, move.at);
  if (move.reveals) return ', to turn up a card';
  if (move.empties) return `, to empty column ${move.from + 1}`;
  if (isCell(move.from)) return ', to free a cell';
  if (move.safe) return rankAt(move.card) > 1 && move.at === 0 ? ': no card needs it' : '';
  if (move.from === WASTE)
    return drawsLater && !hasRedeal(board.rules, board.redeals) ? ' before a draw buries it' : '';
  if (drawsLater && !second && check(board, DRAW) === 'not-last-resort') return ': the rules allow no draw yet';
  return move.uncovers === NO_CARD ? '' : say`, to uncover ${named(move.uncovers)}`;
}

/** A safe card needs no reason to go home, and nor does one that only lets the next of its suit follow. */
function isObvious(move: Effect, { link, goal }: Purpose): boolean {
  return (move.safe || link === 'foundation') && !goal.reveals && !goal.empties;
}

function clausesFor(board: Board, trace: Trace): Clause[] {
  const { effects } = trace;
  const [move] = effects;
  if (!move) return [];
  // A move that gains nothing by itself must be for something, however far off.
  const isIdle = !isGain(move) && !move.misplaced;
  const purpose = purposeOf(effects.slice(0, 1 + HORIZON)) ?? (isIdle ? purposeOf(effects) : undefined);
  return purpose && !isObvious(move, purpose) ? forLater(move, purpose) : [{ words: forItself(board, trace) }];
}

/** Explains the first step of any legal plan. It reads no hidden card, and leaves the board as it was. */
export function explainPlan(board: Board, plan: readonly Step[]): Lesson {
  const trace = traceOf(board, plan);
  let sentence = capitalised(opening(board, trace));
  let end = trace.effects.at(0)?.at ?? 0;
  for (const { words, last } of clausesFor(board, trace)) {
    const longer = say`${sentence}${words}`;
    if (longer.text.split(' ').length > MOST_WORDS) break;
    [sentence, end] = [longer, last?.at ?? end];
  }
  const steps = trace.showsCard ? trace.steps : trace.steps.slice(0, end + 1);
  return { reason: sentence.text, plan: steps.map(decodeMove), cards: [...new Set(sentence.cards)] };
}
