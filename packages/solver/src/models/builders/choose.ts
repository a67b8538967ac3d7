import type { Position, Rules } from '@patience/rules';
import { Board, STOCK, WASTE } from '@patience/rules/kernel';
import { AnyCardsModel } from './any-cards/model.js';
import { CellsModel } from './cells/model.js';
import { GenericModel } from './generic/model.js';
import { ALL_REDUCTIONS, type GameModel, type Reductions } from './model.js';
import { FreeTalonModel } from './movable-runs/free-talon.js';
import { ManyPassesModel } from './movable-runs/many-passes.js';
import { OnePassModel } from './movable-runs/one-pass.js';
import { SingleCardModel } from './single-card/model.js';
import { ANY_CARDS, CELLS, FREE_TALON, GENERIC, MANY_PASSES, ONE_PASS, SINGLE_CARD, supports } from './support.js';

/** One search to try. */
export interface SearchAttempt {
  readonly model: GameModel;
  /** The position under the rules that the model plays by, which may be stricter or looser than the game's. */
  readonly board: Board;
  /** Whether a win in the model is one in the game, and whether no win in the model means none in the game. */
  readonly provesWin: boolean;
  readonly provesLoss: boolean;
  /** How many nodes it gets before the next attempt takes over. */
  readonly nodes: number;
}

const STRICTER_NODES: number = 50_000;
const LOOSER_NODES: number = 1_000_000;
/**
 * The real game gets this many nodes first. That decides most positions sooner than trying the looser games below
 * would.
 */
const FIRST_NODES: number = 10_000;
/** Looser games in which the talon's first few draws are in order: how many draws, and how many nodes each gets. */
const ORDERED_DRAWS: readonly (readonly [number, number])[] = [
  [1, 300_000],
  [2, 100_000],
  [4, 50_000],
];

/** The best model that supports a board's rules. It leaves the board as it is. */
function modelFor(board: Board, reductions: Reductions): GameModel {
  const { rules, height } = board;
  if (reductions.specialisedModels) {
    if (supports(ONE_PASS, rules)) return new OnePassModel(board, reductions);
    if (supports(FREE_TALON, rules)) return new FreeTalonModel(board, reductions);
    if (supports(MANY_PASSES, rules)) return new ManyPassesModel(board, reductions);
    if (supports(ANY_CARDS, rules)) return new AnyCardsModel(board, reductions);
    if (height[STOCK] + height[WASTE] === 0) {
      if (supports(SINGLE_CARD, rules)) return new SingleCardModel(board);
      if (supports(CELLS, rules)) return new CellsModel(board, reductions);
    }
  }
  return new GenericModel(new Board(rules, board.toPosition()), reductions);
}

interface Relatives {
  readonly stricter?: Rules;
  readonly looser?: Rules;
}

/** Compiled tables are cached by the identity of a `Rules` object, so each related game is made only once. */
const relatives: WeakMap<Rules, Relatives> = new WeakMap();

function relativesOf(rules: Rules): Relatives {
  // A win without worrying back is a win with it, and is quicker to find, except in games with redeals. That holds
  // under `draw=last-resort` too, as a card that could come back never bars a draw.
  const stricter =
    rules.worryBack && (supports(ONE_PASS, rules) || !supports(MANY_PASSES, rules))
      ? { ...rules, worryBack: false }
      : undefined;
  // A game that is lost with every card of the talon in reach is lost, and that is far quicker to prove.
  const looser: Rules = { ...rules, draw: 'any-time', drawCount: 1, redeals: 'unlimited' };
  return { stricter, looser: supports(FREE_TALON, looser) && !supports(FREE_TALON, rules) ? looser : undefined };
}

/** The searches to try on a settled board, in order. */
export function* attemptsFor(start: Board, reductions: Reductions): Generator<SearchAttempt> {
  const { rules } = start;
  const under = (other: Rules): Board => new Board(other, start.toPosition());
  const attempt = (board: Board, nodes: number, model: GameModel = modelFor(board, reductions)): SearchAttempt => {
    // Under rules that no model answers for, a win still counts, since it is replayed. A loss does not.
    const provesLoss = !(model instanceof GenericModel) || supports(GENERIC, board.rules);
    return { model, board, nodes, provesWin: true, provesLoss };
  };
  if (!relatives.has(rules)) relatives.set(rules, relativesOf(rules));
  const { stricter, looser } = (reductions.easierQuestions && relatives.get(rules)) || {};
  if (looser) yield { ...attempt(under(looser), LOOSER_NODES), provesWin: false };
  if (stricter) yield { ...attempt(under(stricter), STRICTER_NODES), provesLoss: false };
  if (looser && rules.drawCount > 1) {
    yield attempt(start, FIRST_NODES);
    const board = under({ ...looser, drawCount: rules.drawCount });
    for (const [draws, nodes] of ORDERED_DRAWS) {
      const model = new FreeTalonModel(board, reductions, draws * rules.drawCount);
      yield { ...attempt(board, nodes, model), provesWin: false };
    }
  }
  yield attempt(start, Infinity);
}

/** The budget in nodes that takes about as long in this position as `nodes` do in the fastest model. */
export function nodesWorth(nodes: number, rules: Rules, position: Position): number {
  return nodes / modelFor(new Board(rules, position), ALL_REDUCTIONS).nodeCost;
}
