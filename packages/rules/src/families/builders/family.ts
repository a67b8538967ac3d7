// The builders: games in which cards are built down on columns and up on four foundations, as in Klondike and FreeCell.
// The kernel answers each question about their positions, so that the engine and the solver cannot disagree.
import { DECK, cardLabel, rankOf, suitOf } from '../../cards/card.js';
import type { Family, Forced, Refusal } from '../../family/family.js';
import { isMove, partsOf, writeMove, type Move, type MoveInput, type NamedCard } from '../../family/notation.js';
import { bestMoves } from './best-moves.js';
import { dealPosition, layOut } from './deal.js';
import { BUILDERS } from './games.js';
import { houseRules, unlistedHouseRules } from './house-rules.js';
import { howToPlay } from './how-to-play.js';
import { Board, DRAW, FACE_UP, FOUNDATION, MAX_MOVES, NO_STEP, REDEAL, STOCK, WASTE } from './kernel/index.js';
import { check, decodeMove, encodeCard, encodeMove, generate, homeStep, isSafeOn } from './kernel/index.js';
import { stepCard, stepOf, stepTarget } from './kernel/index.js';
import { isBuilderMove } from './move.js';
import { pilesOfShape } from './piles.js';
import type { Position } from './position.js';
import { describeMove, explain } from './refusal.js';
import type { Rules } from './rules.js';
import { scorings, tally } from './scores.js';

const steps: Int32Array = new Int32Array(MAX_MOVES);
let last: { readonly board: Board; position: Position } | undefined;

/** Several questions in a row are usually about one position, so the last board is kept. Leave it as it was. */
function boardFor(rules: Rules, position: Position): Board {
  if (last?.board.rules !== rules) last = { board: new Board(rules, position), position };
  else if (last.position !== position) last.board.load(position, last.position);
  last.position = position;
  return last.board;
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

/** The fields of a position that a legal move, or the next forced step, changes. */
export function effectsOf(rules: Rules, position: Position, action: Move | Forced): Partial<Position> {
  const board = boardFor(rules, position);
  if (typeof action === 'string') return board.effectsOf(encodeMove(action), position);
  return board.effectsOf(stepOf(encodeCard(action.card), action.type === 'ace' ? FOUNDATION : FACE_UP), position);
}

/**
 * The moves that end the game, once each card can go straight to its foundation and that does not depend on a hidden
 * one. Where redeals never run out they may go round the stock, if its order is known or does not matter.
 */
function finishingMoves(rules: Rules, position: Position): Move[] | undefined {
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

export const builders: Family<Rules, Position> = {
  games: BUILDERS,
  houseRules,
  unlistedHouseRules,
  howToPlay,
  piles: pilesOfShape,
  layOut,
  dealPosition,
  legalMoves(rules, position) {
    const end = generate(boardFor(rules, position), steps);
    const moves: Move[] = [];
    for (let at = 0; at < end; at++) moves.push(decodeMove(steps[at]));
    return moves;
  },
  resolveMove: (_, position, input) => resolveMove(position, input),
  checkMove(rules, position, move) {
    if (!isBuilderMove(move)) return { code: 'malformed', message: `${move} is not a move in ${rules.title}` };
    const board = boardFor(rules, position);
    const fault = check(board, encodeMove(move));
    return fault ? explain(board, move, fault) : undefined;
  },
  nextForced(rules, position) {
    const step = boardFor(rules, position).forcedStep();
    if (step === NO_STEP) return undefined;
    return { type: stepTarget(step) === FACE_UP ? 'turn-up' : 'ace', card: DECK[stepCard(step)] };
  },
  play: (rules, draft, step, before) => void Object.assign(draft, effectsOf(rules, before, step)),
  outcomeOf(rules, position) {
    const board = boardFor(rules, position);
    if (board.won) return 'won';
    return board.forcedStep() !== NO_STEP || generate(board, steps) > 0 ? 'playing' : 'lost';
  },
  isHome: ({ foundations }, card) => rankOf(card) <= foundations[suitOf(card)],
  safeMove(rules, position, leave = []) {
    const board = boardFor(rules, position);
    const step = homeStep(board, (_, card) => isSafeOn(board, card) && !leave.includes(DECK[card]));
    return step === NO_STEP ? undefined : decodeMove(step);
  },
  finishingMoves,
  scorings,
  tally,
  describeMove: ({ drawCount }, move) =>
    move === 'draw' && drawCount > 1 ? 'draw from the stock' : describeMove(move),
  bestMoves: (rules, view, legal, { card }) => bestMoves(view, legal, card, rules),
  redealsLeft({ redeals }, view) {
    if (redeals === 0) return undefined;
    return redeals === 'unlimited' ? Infinity : redeals - (view.redeals ?? 0);
  },
};
