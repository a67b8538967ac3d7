import type { Action, FamilyRules, FamilyView } from '@patience/rules';
import { positionBehind, unseenCards } from '@patience/rules/actions';
import { racing } from '../families/race.js';
import { seeded, shuffled } from '../random.js';
import type { FamilyPlan } from '../../strategy.js';
import type { Work } from '../../work.js';
import { Player, type Run } from './player.js';
import { Tableau, rankIndex } from '../../models/golf/tableau.js';
import { ValueTable } from './value-table.js';

/** How many runs are compared, and in how many rollouts in all. Those by the table are far quicker. */
const CANDIDATES: number = 5;
const ROLLOUTS: number = 3000;
const TABLE_ROLLOUTS: number = 4000;

/** A win scores 1. A near miss scores a little, which tells runs apart in far fewer rollouts than wins alone would. */
const scoreOf = (left: number): number => 1 / (1 + left);

/** Runs that play the same cards and then draw, or stop on the same card, come to the same thing. */
function distinct(runs: readonly Run[]): Run[] {
  const keyOf = ({ cards, draws }: Run): string => `${cards.toSorted().join()}:${draws || cards.at(-1)}`;
  return [...new Map(runs.map((run) => [keyOf(run), run])).values()];
}

/** Plays each of the likeliest runs on to the end, through the same shuffles of the unseen ranks. */
function choosing(runs: readonly Run[], player: Player | ValueTable, ranks: readonly number[]): Work<Run> {
  const random = seeded(1);
  const likeliest = runs.toSorted((one, other) => player.worthOf(other) - player.worthOf(one)).slice(0, CANDIDATES);
  return racing(likeliest, {
    shuffle() {
      const order = shuffled(ranks, random);
      return (run) => scoreOf(player.playOut(run, order));
    },
    isEnough: (rollouts) => rollouts >= (player instanceof Player ? ROLLOUTS : TABLE_ROLLOUTS),
  });
}

/** The runs that can be played in a view, the ranks that it hides, and the quick player, who stands at that view. */
export function runsIn(
  rules: FamilyRules,
  view: FamilyView,
): { tableau: Tableau; player: Player; runs: Run[]; ranks: number[] } {
  const unseen = unseenCards(rules, view);
  const tableau = new Tableau(rules, positionBehind(view, unseen));
  const [player, ranks] = [new Player(tableau), unseen.map(rankIndex)];
  player.reset(ranks);
  return { tableau, player, runs: player.runs(), ranks };
}

/** Plans a run of cards, as far as the next that shows. */
export function* planningRun(rules: FamilyRules, view: FamilyView): Work<FamilyPlan> {
  const { tableau, player, runs: all, ranks } = runsIn(rules, view);
  const runs = distinct(all).filter(({ draws }) => !draws || tableau.talon.length > 1);
  if (runs.length === 0) return 'lost';
  const win = runs.find(({ cards }) => cards.length === player.size);
  const { cards, draws } =
    win ?? (runs.length === 1 ? runs[0] : yield* choosing(runs, ValueTable.of(tableau, ranks) ?? player, ranks));
  const moves = cards.map((card): Action => ({ type: 'move', from: tableau.piles[card], to: 'waste', count: 1 }));
  return draws ? [...moves, { type: 'draw' }] : moves;
}
