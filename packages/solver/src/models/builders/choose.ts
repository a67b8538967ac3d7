import type { Position, Rules } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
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
  /** The rules that the model plays by, which may be stricter or looser than the game's. */
  readonly rules: Rules;
  /** Whether a win in the model is one in the game, and whether no win in the model means none in the game. */
  readonly provesWin: boolean;
  readonly provesLoss: boolean;
  /** How many nodes it gets before the next attempt takes over. */
  readonly nodes: number;
  /** Searches that may find a shorter win, most ambitious first. */
  readonly shorter?: () => SearchAttempt[];
}

const MOVE_PENALTIES: readonly number[] = [34, 23, 13];
const SHORTER_NODES: number = 25_000;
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

/** A search in the best model that supports these rules. */
function bestAttempt(rules: Rules, position: Position, reductions: Reductions): SearchAttempt {
  const board = new Board(rules, position);
  const exact = (model: GameModel, nodes: number = Infinity): SearchAttempt => {
    return { model, rules, provesWin: true, provesLoss: true, nodes };
  };
  const withShorter = (create: (movePenalty: number) => GameModel): SearchAttempt => {
    return {
      ...exact(create(0)),
      shorter: () => MOVE_PENALTIES.map((penalty) => exact(create(penalty), SHORTER_NODES)),
    };
  };
  if (reductions.specialisedModels) {
    if (supports(ONE_PASS, rules)) return exact(new OnePassModel(board, reductions));
    if (supports(FREE_TALON, rules)) return exact(new FreeTalonModel(board, reductions));
    if (supports(MANY_PASSES, rules)) return exact(new ManyPassesModel(board, reductions));
    if (supports(ANY_CARDS, rules)) return exact(new AnyCardsModel(board, reductions));
    if (position.stock.length + position.waste.length === 0) {
      if (supports(SINGLE_CARD, rules)) return withShorter((penalty) => new SingleCardModel(board, penalty));
      if (supports(CELLS, rules)) return withShorter((penalty) => new CellsModel(board, reductions, penalty));
    }
  }
  // Under rules that no model answers for, a win still counts, since it is replayed. A loss does not.
  return { ...exact(new GenericModel(board, reductions)), provesLoss: supports(GENERIC, rules) };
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

/** The searches to try on a settled position, in order. */
export function* attemptsFor(rules: Rules, position: Position, reductions: Reductions): Generator<SearchAttempt> {
  if (!relatives.has(rules)) relatives.set(rules, relativesOf(rules));
  const { stricter, looser } = (reductions.easierQuestions && relatives.get(rules)) || {};
  if (looser) yield { ...bestAttempt(looser, position, reductions), provesWin: false, nodes: LOOSER_NODES };
  if (stricter) yield { ...bestAttempt(stricter, position, reductions), provesLoss: false, nodes: STRICTER_NODES };
  if (looser && rules.drawCount > 1) {
    yield { ...bestAttempt(rules, position, reductions), nodes: FIRST_NODES };
    const board = new Board({ ...looser, drawCount: rules.drawCount }, position);
    for (const [draws, nodes] of ORDERED_DRAWS) {
      const model = new FreeTalonModel(board, reductions, draws * rules.drawCount);
      yield { model, rules: board.rules, provesWin: false, provesLoss: true, nodes };
    }
  }
  yield bestAttempt(rules, position, reductions);
}

/** The budget in nodes that takes about as long in this position as `nodes` do in the fastest model. */
export function nodesWorth(nodes: number, rules: Rules, position: Position): number {
  return nodes / bestAttempt(rules, position, ALL_REDUCTIONS).model.nodeCost;
}
