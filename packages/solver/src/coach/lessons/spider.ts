// Spider's mistakes and bad habits. It has no odds, so a mistake is a move after which fewer cards are sure to turn up.
import { suitOf, type Action, type FamilyRules, type FamilyView, type Move } from '@patience/rules';
import { movesIn } from '@patience/rules/actions';
import { Beam, type Breadth } from '../../models/spider/beam.js';
import { Columns, UNKNOWN } from '../../models/spider/columns.js';
import { actionOf, tableauOf, visiblePilesIn } from '../../models/spider/tableau.js';
import { TURNING } from '../../models/spider/weights.js';
import type { Work } from '../../work.js';
import { guessAt, playedAlong } from '../families/horizon.js';
import { named, say } from '../phrase.js';
import { cardIn, type Finding, type Scene } from './families.js';
import type { Mistake } from './mistake.js';

/** A narrow search picks out the moves that are worth a wide one. */
const NARROW: Breadth = { width: 8, perKind: 2, patience: 3 };
const WIDE: Breadth = { width: 64, perKind: 3, patience: 6 };
/** To be clearly better, a line must also cost this much less, which is about half of what a card that turns up is worth. */
const MARGIN: number = 150;
/** Mistakes are ranked as if that margin were this much of the chance of winning. */
const MARGIN_AS_CHANCE: number = 0.03;

/** The best line from a view that starts with the moves given, if no card that turns up is of any use. A deal ends it. */
function bestLine(
  view: FamilyView,
  breadth: Breadth,
  ...first: Action[]
): { cost: number; turned: number; actions: Action[] } {
  const columns = new Columns(TURNING);
  const tableau = tableauOf(columns, visiblePilesIn(view));
  const play = (action: Action): void => {
    if (action.type !== 'move') return;
    const [from, to] = [Number(action.from) - 1, Number(action.to) - 1];
    tableau[to] = columns.put(tableau[to], columns.top(tableau[from]), action.count);
    tableau[from] = columns.take(tableau[from], action.count);
  };
  first.forEach(play);
  const beam = new Beam(columns, breadth.width);
  beam.addRoot(tableau);
  if (first.at(-1)?.type !== 'draw') beam.search(0, breadth);
  const [best] = beam.keepBest(0, { width: 1, perKind: 1 }, (node) => beam.costOf(node));
  const actions = beam.lineTo(best).map(actionOf);
  actions.forEach(play);
  const turned = tableau.filter((column) => columns.top(column) === UNKNOWN).length;
  return { cost: beam.costOf(best), turned, actions };
}

export function* judging(rules: FamilyRules, view: FamilyView, played: Move): Work<Mistake | undefined> {
  const start = guessAt(rules, view);
  let [gap, actions]: [number, Action[]] = [0, []];
  for (const breadth of [NARROW, WIDE]) {
    const best = bestLine(view, breadth);
    const own = best.turned > 0 ? bestLine(view, breadth, movesIn(rules, start).get(played) as Action) : best;
    [gap, actions] = [own.cost - best.cost, best.actions];
    if (own.turned >= best.turned || gap < MARGIN) return undefined;
    yield;
  }
  const plan = playedAlong(rules, start, actions).map(({ move }) => move);
  return plan[0] === played ? undefined : { cost: (MARGIN_AS_CHANCE * gap) / MARGIN, plan };
}

export function recognise({ position, played, plan, planTurnsUp }: Scene): Finding | undefined {
  if (played.type !== 'move') {
    const did = say`You dealt a row while a card could still be ${planTurnsUp ? 'turned up' : 'moved'}`;
    return { name: 'dealt-too-soon', did, advice: 'A deal covers every column, so do all that you can first' };
  }
  const [card, onto] = [cardIn(position, played.from, played.count), position.piles[played.to].at(-1)];
  if (!onto) {
    const advice = 'Use an empty column to shift runs about before you fill it for good';
    return { name: 'wasted-space', did: say`You filled an empty column with ${named(card)}`, advice };
  }
  const moved = say`You moved ${named(card)} onto ${named(onto)}`;
  const next = plan.find((action) => action.type === 'move' && [action.from, action.to].includes(played.to));
  if (next?.type === 'move' && next.to === played.to && next.from !== played.from) {
    const advice = 'When two cards fit one place, compare what each would free';
    return { name: 'took-a-place', did: say`${moved}, a place that another card could have used`, advice };
  }
  if (suitOf(card) === suitOf(onto)) return undefined;
  const did = say`${moved}, which blocked it, as mixed suits cannot move together`;
  return { name: 'mixed-suits', did, advice: 'Build across suits last, and on a card that need not move' };
}
