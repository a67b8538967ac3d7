// Spider's hints turn up a card while they can. Otherwise they tidy the columns and deal a row.
import type { FamilyRules, FamilyView } from '@patience/rules';
import { positionBehind, unseenCards } from '@patience/rules/actions';
import { Beam, type Breadth } from '../../models/spider/beam.js';
import { Columns, KING, RANK } from '../../models/spider/columns.js';
import { isDeadlocked } from '../../models/spider/deadlock.js';
import { solvingSpider } from '../../models/spider/solving.js';
import { DEAL, actionOf, codeOf, tableauOf, visiblePilesIn } from '../../models/spider/tableau.js';
import { DEALING, TURNING, type Weights } from '../../models/spider/weights.js';
import type { FamilyPlan, FamilyStrategy } from '../../strategy.js';
import type { Work } from '../../work.js';
import { seeded, shuffled } from '../random.js';
import { spiderReason } from './reason.js';

/** The search of the cards in sight. */
const USUAL: Breadth = { width: 256, perKind: 12, patience: 12 };
/** The search before hints give up. */
const LAST_RESORT: Breadth = { width: 1000, perKind: 100, patience: 16 };
/** The best lines of a search, whose first turns of a card are the choices. At most `CHOICES` are compared. */
const BEST_LINES: Omit<Breadth, 'patience'> = { width: 60, perKind: 1 };
const CHOICES: number = 8;
/** The search after each choice, for each rank that may turn up. */
const LOOKAHEAD: Breadth = { width: 4, perKind: 1, patience: 3 };
/** The solver's budget once every card is known. */
const SOLVER_NODES: number = 50_000;

/** For each rank, from 0 if it is twice as common as usual among the unseen cards, to 1 if none is left. */
function scarcityOf(unseen: readonly number[]): Float64Array {
  const counts = new Float64Array(KING + 1);
  for (const card of unseen) counts[card & RANK]++;
  return counts.map((count) => Math.max(0, 1 - (count * KING) / (2 * unseen.length)));
}

/** The choice after which a short search does best, on average over the ranks that may turn up. */
function* choosing(beam: Beam, choices: readonly number[], unseen: readonly number[]): Work<number> {
  if (choices.length === 1) return choices[0];
  const random = seeded(unseen.length);
  const costs = choices.map(() => 0);
  const { end } = beam;
  for (const rank of new Set(unseen.map((card) => card & RANK))) {
    const cards = unseen.filter((card) => (card & RANK) === rank);
    // One card stands for all of its rank.
    const [card] = shuffled(cards, random, 1);
    choices.forEach((node, at) => {
      beam.addTurnedUp(node, card);
      beam.search(end, LOOKAHEAD);
      costs[at] += cards.length * beam.lowest;
      beam.end = end;
    });
    yield;
  }
  return choices[costs.indexOf(Math.min(...costs))];
}

/**
 * Searches as if each card that turns up were of no use, so that a line is judged by all the cards that it is sure to
 * turn up. A plan is such a line as far as the first of them, or else the best line that ends in a deal.
 */
function* planningBlind(view: FamilyView, unseen: readonly number[]): Work<number[] | undefined> {
  const hasStock = view.piles.stock.faceDown > 0;
  const searches: [Weights, Breadth][] = [[TURNING, USUAL], hasStock ? [DEALING, USUAL] : [TURNING, LAST_RESORT]];
  for (const [weights, breadth] of searches) {
    const beam = new Beam(new Columns(weights, scarcityOf(unseen)), breadth.width);
    beam.addRoot(tableauOf(beam.columns, visiblePilesIn(view)));
    beam.search(0, breadth);
    if (weights === DEALING) beam.fillSpaces(0, breadth);
    const lines = beam.keepBest(0, BEST_LINES, (node) => (beam.unknownIn(node) >= 0 ? beam.costOf(node) : -1));
    const choices = [...new Set(lines.map((node) => beam.firstTurnUp(node)))].slice(0, CHOICES);
    if (choices.length > 0) return beam.lineTo(yield* choosing(beam, choices, unseen));
    if (weights !== DEALING) continue;
    const [ready] = beam.keepBest(0, BEST_LINES, (node) => (beam.mayDeal(node) ? beam.costOf(node) : -1));
    if (ready !== undefined) return [...beam.lineTo(ready), DEAL];
  }
  return undefined;
}

function isSpiderDeadEnd(view: FamilyView): boolean {
  return view.piles.stock.faceDown === 0 && isDeadlocked(visiblePilesIn(view));
}

function* planningSpider(rules: FamilyRules, view: FamilyView): Work<FamilyPlan> {
  const unseen = unseenCards(rules, view);
  // With at most one card unseen, the player can work out where every card is.
  if (unseen.length <= 1) {
    const { verdict, actions } = yield* solvingSpider(rules, positionBehind(view, unseen), { nodes: SOLVER_NODES });
    if (verdict !== 'unknown') return verdict === 'winnable' ? actions : 'lost';
  }
  if (isSpiderDeadEnd(view)) return 'lost';
  const moves = yield* planningBlind(view, unseen.map(codeOf));
  return moves?.map(actionOf) ?? 'stuck';
}

export const spiderStrategy: FamilyStrategy = {
  solving: solvingSpider,
  nodes: 300_000,
  planning: planningSpider,
  isDeadEnd: isSpiderDeadEnd,
  reason: spiderReason,
};
