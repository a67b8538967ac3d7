import type { Action, FamilyRules, FamilyView } from '@patience/rules';
import { positionBehind, unseenCards } from '@patience/rules/actions';
import { GolfModel } from '../../models/golf/model.js';
import { solvingTimed, type ShortSearch } from '../../models/timed.js';
import { hiddenCount, type Played } from '../families/horizon.js';
import { listed, named, say, type Phrase } from '../phrase.js';
import { racing } from '../race.js';
import { seeded, shuffled } from '../random.js';
import type { FamilyPlan, FamilyStrategy } from '../../strategy.js';
import type { Work } from '../../work.js';
import { Player, type Run } from './player.js';
import { Tableau, rankIndex } from '../../models/golf/tableau.js';
import { ValueTable } from './value-table.js';

/** Enough to find the shortest win of any deal of TriPeaks, and of most deals of Golf. */
const SHORT: ShortSearch = { nodes: 300_000, wins: 1 };
/** A longer run is counted, and not listed. */
const MOST_NAMED: number = 5;
/** How many runs are compared, and in how many rollouts in all. Those by the table are far quicker. */
const CANDIDATES: number = 5;
const ROLLOUTS: number = 1800;
const TABLE_ROLLOUTS: number = 4000;

/** A win scores 1. A near miss scores a little, which tells runs apart in far fewer rollouts than wins alone would. */
const scoreOf = (left: number): number => 1 / (1 + left);

/** Runs that play the same cards and then draw, or stop on the same card, come to the same thing. */
function distinct(runs: readonly Run[]): Run[] {
  const keyOf = ({ cards, draws }: Run): string => `${cards.toSorted().join()}:${draws || cards.at(-1)}`;
  return [...new Map(runs.map((run) => [keyOf(run), run])).values()];
}

/** The runs that can be played in a view, the ranks that it hides, and the quick player, who stands at that view. */
interface Choices {
  readonly tableau: Tableau;
  readonly player: Player;
  readonly runs: Run[];
  readonly ranks: number[];
}

export function runsIn(rules: FamilyRules, view: FamilyView): Choices {
  const unseen = unseenCards(rules, view);
  const tableau = new Tableau(rules, positionBehind(view, unseen));
  const [player, ranks] = [new Player(tableau), unseen.map(rankIndex)];
  player.reset(ranks);
  return { tableau, player, runs: player.runs(), ranks };
}

export function actionsOf({ piles }: Tableau, { cards, draws }: Run): Action[] {
  const moves = cards.map((card): Action => ({ type: 'move', from: piles[card], to: 'waste', count: 1 }));
  return draws ? [...moves, { type: 'draw' }] : moves;
}

/**
 * Plans a run of cards, as far as the next that shows. Each of the likeliest runs is played on to the end, through the
 * same shuffles of the unseen ranks.
 */
function* planningRun(rules: FamilyRules, view: FamilyView): Work<FamilyPlan> {
  const { tableau, player: quick, runs: all, ranks } = runsIn(rules, view);
  const runs = distinct(all).filter(({ draws }) => !draws || tableau.talon.length > 1);
  if (runs.length === 0) return 'lost';
  const win = runs.find(({ cards }) => cards.length === quick.size);
  if (win || runs.length === 1) return actionsOf(tableau, win ?? runs[0]);
  const player = ValueTable.of(tableau, ranks) ?? quick;
  const random = seeded(1);
  runs.sort((one, other) => player.worthOf(other) - player.worthOf(one));
  const best = yield* racing(runs.slice(0, CANDIDATES), {
    shuffle() {
      const order = shuffled(ranks, random);
      return (run) => scoreOf(player.playOut(run, order));
    },
    isEnough: (rollouts) => rollouts >= (player === quick ? ROLLOUTS : TABLE_ROLLOUTS),
  });
  return actionsOf(tableau, best);
}

/** Names the run of cards that a plan plays to the waste. */
function golfReason(plan: readonly Played[]): Phrase {
  const count = plan.filter(({ action }) => action.type === 'move').length;
  const { after } = plan[count - 1];
  const [first, ...rest] = after.piles.waste.slice(-count).map(named);
  if (count > MOST_NAMED) return say`play ${first}, to start a run of ${count} cards`;
  const gain = hiddenCount(after) < hiddenCount(plan[0].before) ? ', to turn up a card' : '';
  return say`play ${first}${rest.length > 0 ? say`, then ${listed(rest, 'and')}` : ''}${gain}`;
}

/** For Golf and TriPeaks. */
export const golfStrategy: FamilyStrategy = {
  solving: (rules, position, options) => solvingTimed(new GolfModel(new Tableau(rules, position)), options, SHORT),
  nodes: 1_500_000,
  decidesEveryDeal: true,
  planning: planningRun,
  reason: golfReason,
  neverRepeats: true,
};
