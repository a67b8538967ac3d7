import type { Position, Rules } from '@patience/rules';
import { GENERIC, GenericModel } from './generic/model.js';
import { supports, type GameModel, type Reductions } from './model.js';
import { MOVABLE_RUNS, MovableRunsModel } from './movable-runs/model.js';
import { SINGLE_CARD, SingleCardModel } from './single-card/model.js';

/** One search to try. A win in its model is a win in the game. */
export interface SearchAttempt {
  readonly model: GameModel;
  /** The rules that the model plays by, which may be stricter than the game's. */
  readonly rules: Rules;
  /** Whether no win in the model means none in the game. */
  readonly provesLoss: boolean;
  /** How many nodes it gets before the next attempt takes over. */
  readonly nodes: number;
  /** Searches that may find a shorter win, most ambitious first. */
  readonly shorter?: () => SearchAttempt[];
}

const MOVE_PENALTIES: readonly number[] = [34, 23, 13];
const SHORTER_NODES: number = 25_000;
const STRICTER_NODES: number = 50_000;

/** A search in the best model that supports these rules. */
function bestAttempt(rules: Rules, position: Position, reductions: Reductions): SearchAttempt {
  const exact = (model: GameModel, nodes: number = Infinity): SearchAttempt => ({
    model,
    rules,
    provesLoss: true,
    nodes,
  });
  if (reductions.specialisedModels && supports(MOVABLE_RUNS, rules)) {
    return exact(new MovableRunsModel(rules, position, reductions));
  }
  if (
    reductions.specialisedModels &&
    supports(SINGLE_CARD, rules) &&
    position.stock.length + position.waste.length === 0
  ) {
    const penalised = (penalty: number): SearchAttempt =>
      exact(new SingleCardModel(rules, position, penalty), SHORTER_NODES);
    return { ...exact(new SingleCardModel(rules, position)), shorter: () => MOVE_PENALTIES.map(penalised) };
  }
  // Under rules that no model answers for, a win still counts, since it is replayed. A loss does not.
  return { ...exact(new GenericModel(rules, position, reductions)), provesLoss: supports(GENERIC, rules) };
}

/** What is compiled from a set of rules is kept by its identity, so each is made only once. */
const withoutWorryBack: WeakMap<Rules, Rules> = new WeakMap();

/** The searches to try on a settled position, in order. */
export function* attemptsFor(rules: Rules, position: Position, reductions: Reductions): Generator<SearchAttempt> {
  if (rules.worryBack) {
    // A win without worrying back is a win with it, and is quicker to find. That holds under `draw=last-resort` too,
    // as a card that could come back never bars a draw.
    const stricter = withoutWorryBack.get(rules) ?? { ...rules, worryBack: false };
    withoutWorryBack.set(rules, stricter);
    yield { ...bestAttempt(stricter, position, reductions), provesLoss: false, nodes: STRICTER_NODES };
  }
  yield bestAttempt(rules, position, reductions);
}
