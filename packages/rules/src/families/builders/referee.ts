// Questions about immutable positions, each answered by the kernel.
import { DECK, cardLabel, type Card } from '../../cards/card.js';
import type { Forced, Outcome, Refusal } from '../../family/family.js';
import { isMove, partsOf, writeMove, type Move, type MoveInput, type NamedCard } from '../../family/notation.js';
import { Board } from './kernel/board.js';
import {
  DRAW,
  FACE_UP,
  FOUNDATION,
  NO_STEP,
  REDEAL,
  STOCK,
  WASTE,
  decodeMove,
  encodeCard,
  encodeMove,
} from './kernel/codes.js';
import { stepCard, stepOf, stepTarget, type Step } from './kernel/codes.js';
import { MAX_MOVES, check, generate } from './kernel/legal.js';
import { homeStep, isSafeOn } from './kernel/safe.js';
import { isBuilderMove } from './move.js';
import type { Position } from './position.js';
import { explain } from './refusal.js';
import type { Rules } from './rules.js';

const steps: Int32Array = new Int32Array(MAX_MOVES);
let last: { readonly board: Board; position: Position } | undefined;

/** Several questions in a row are usually about one position, so the last board is kept. Leave it as it was. */
function boardFor(rules: Rules, position: Position): Board {
  if (last?.board.rules !== rules) last = { board: new Board(rules, position), position };
  else if (last.position !== position) last.board.load(position, last.position);
  last.position = position;
  return last.board;
}

function moveOrNone(step: Step): Move | undefined {
  return step === NO_STEP ? undefined : decodeMove(step);
}

export function legalMoves(rules: Rules, position: Position): Move[] {
  const end = generate(boardFor(rules, position), steps);
  const moves: Move[] = [];
  for (let at = 0; at < end; at++) moves.push(decodeMove(steps[at]));
  return moves;
}

export function checkMove(rules: Rules, position: Position, move: Move): Refusal | undefined {
  if (!isBuilderMove(move)) return { code: 'malformed', message: `${move} is not a move in ${rules.title}` };
  const board = boardFor(rules, position);
  const fault = check(board, encodeMove(move));
  return fault ? explain(board, move, fault) : undefined;
}

/** Turns the input form `7H-8S` into the move to that card's column. It does not check that the move is legal. */
export function resolveMove(position: Position, input: MoveInput): Move | Refusal {
  // Any cell stands for a free one.
  if (isMove(input)) return input.length > 4 ? (input.replace(/-c\d+$/, '-c') as Move) : input;
  const { other, ...named } = partsOf(input) as NamedCard & { other: NamedCard };
  const to = position.columns.findIndex((cards) => cards.at(-1) === other.card);
  if (to >= 0) return writeMove(named, String(to + 1));
  return { code: 'no-such-target', message: `no column ends in ${cardLabel(other.card)}` };
}

export function nextForced(rules: Rules, position: Position): Forced | undefined {
  const step = boardFor(rules, position).forcedStep();
  if (step === NO_STEP) return undefined;
  return { type: stepTarget(step) === FACE_UP ? 'turn-up' : 'ace', card: DECK[stepCard(step)] };
}

/** The fields of a position that a legal move, or the next forced step, changes. */
export function effectsOf(rules: Rules, position: Position, action: Move | Forced): Partial<Position> {
  const step =
    typeof action === 'string'
      ? encodeMove(action)
      : stepOf(encodeCard(action.card), action.type === 'ace' ? FOUNDATION : FACE_UP);
  return boardFor(rules, position).effectsOf(step, position);
}

export function outcomeOf(rules: Rules, position: Position): Outcome {
  const board = boardFor(rules, position);
  if (board.won) return 'won';
  return board.forcedStep() !== NO_STEP || generate(board, steps) > 0 ? 'playing' : 'lost';
}

export function safeMove(rules: Rules, position: Position, leave: readonly Card[] = []): Move | undefined {
  return moveOrNone(
    homeStep(boardFor(rules, position), (board, card) => isSafeOn(board, card) && !leave.includes(DECK[card])),
  );
}

/**
 * The moves that end the game, once each card can go straight to its foundation and that does not depend on a hidden
 * one. Where redeals never run out they may go round the stock, if its order is known or does not matter.
 */
export function finishingMoves(rules: Rules, position: Position): Move[] | undefined {
  const board = boardFor(rules, position);
  const goesRound =
    rules.redeals === 'unlimited' && (rules.drawCount === 1 || board.redeals > 0 || board.height[STOCK] === 0);
  if ((board.height[STOCK] > 0 && !goesRound) || board.faceDown.some((count) => count > 0)) return undefined;
  const moves: Move[] = [];
  // A second redeal with no card sent home since the first would only repeat it.
  for (let idle = 0; !board.won && idle < 2;) {
    let step = homeStep(board, () => true);
    if (step !== NO_STEP) idle = 0;
    else if (!goesRound || board.height[STOCK] + board.height[WASTE] === 0) break;
    else if ((step = board.height[STOCK] > 0 ? DRAW : REDEAL) === REDEAL) idle++;
    moves.push(decodeMove(step));
    board.play(step);
  }
  const { won } = board;
  board.takeBack(0);
  return won ? moves : undefined;
}
