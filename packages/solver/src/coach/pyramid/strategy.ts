import type { Action, FamilyRules, FamilyView } from '@patience/rules';
import { actionsIn, afterAction, positionBehind, unseenCards } from '@patience/rules/actions';
import { racing } from '../race.js';
import { seeded, shuffled } from '../random.js';
import type { FamilyPlan, FamilyStrategy } from '../../strategy.js';
import { finish, type Work } from '../../work.js';
import { isWon } from '../../models/plain/distance.js';
import { solvingTimed, type ShortSearch } from '../../models/timed.js';
import { PyramidModel } from '../../models/pyramid/model.js';

/** The model does not count the draws that spare pairs save, so it takes many wins to find a short one. */
const SHORT: ShortSearch = { nodes: 150_000, wins: 64 };
/** The budgets to solve a position in which every card is known, and to shorten its win. */
const KNOWN_NODES: number = 150_000;
const KNOWN_SHORT: ShortSearch = { nodes: 20_000, wins: 8 };
/** The budgets for one move in one shuffle, and for them all. */
const SHUFFLE_NODES: number = 1500;
const NODES: number = 40_000;
/** Setting a search up takes about as long as this many of its nodes. */
const SETUP_NODES: number = 200;
const SCORES = { winnable: 1, unknown: 0.3, unwinnable: 0 } as const;

/** Where the shuffles show no difference, it is best to clear the pyramid and worst to pair two cards of the talon. */
function preference(action: Action): number {
  if (action.type !== 'pair') return 0.5;
  return [action.from, action.to].filter((id) => id !== 'stock' && id !== 'waste').length;
}

/** Solves the game once the stock is known. Until then, it takes the move that wins in most shuffles of the stock. */
function* planningPair(rules: FamilyRules, view: FamilyView): Work<FamilyPlan> {
  const unseen = unseenCards(rules, view);
  const guess = positionBehind(view, unseen);
  if (unseen.length <= 1) {
    const model = new PyramidModel(rules, guess);
    const { verdict, actions } = yield* solvingTimed(model, { nodes: KNOWN_NODES }, KNOWN_SHORT);
    if (verdict !== 'unknown') return verdict === 'winnable' ? actions : 'lost';
  }
  const actions = actionsIn(rules, guess).toSorted((one, other) => preference(other) - preference(one));
  if (actions.length === 0) return 'lost';
  // A king is of no use to any other card.
  const king = actions.find(({ type }) => type === 'move');
  const sure = actions.find((action) => isWon(rules, afterAction(rules, guess, action))) ?? king;
  const random = seeded(1);
  let nodes = 0;
  const best = yield* racing(sure ? [sure] : actions, {
    shuffle() {
      const position = positionBehind(view, shuffled(unseen, random));
      return (action) => {
        const model = new PyramidModel(rules, afterAction(rules, position, action));
        const found = finish(solvingTimed(model, { nodes: SHUFFLE_NODES }));
        nodes += SETUP_NODES + found.nodes;
        return SCORES[found.verdict];
      };
    },
    isEnough: () => nodes >= NODES,
  });
  return [best];
}

export const pyramidStrategy: FamilyStrategy = {
  solving: (rules, position, options) => solvingTimed(new PyramidModel(rules, position), options, SHORT),
  nodes: 1_500_000,
  decidesEveryDeal: true,
  planning: planningPair,
  neverRepeats: true,
};
