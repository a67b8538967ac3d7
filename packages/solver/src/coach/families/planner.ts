import type { FamilyPosition, FamilyRules, FamilyView } from '@patience/rules';
import { afterAction, movesIn } from '@patience/rules/actions';
import { strategyFor } from '../../families.js';
import type { Walker } from '../../models/plain/walk.js';
import { solvingFamily } from '../../solve-family.js';
import type { FamilyPlan } from '../../strategy.js';
import type { Work } from '../../work.js';
import type { LosingMove } from '../losing-moves.js';
import { sumOf } from '../race.js';
import { budgetsOf } from '../verdicts.js';
import { guessAt, hiddenCount, playedAlong, viewKeys, type Played } from './horizon.js';
import { planningBySampling } from './sampling.js';

type CheckedPlan = readonly Played[] | 'lost' | 'stuck';

/** How many moves back a hint looks for a plan that spares it from returning to an earlier view. */
const LOOK_BACK: number = 8;

const hiddenIn = ({ piles }: FamilyView): number => sumOf(Object.values(piles).map(({ faceDown }) => faceDown));

/** The indexes that `last` becomes as its low bits are cleared, earliest first: 0, 8, 12 and 13 for 13. */
function roundedDown(last: number): number[] {
  return last === 0 ? [0] : [...roundedDown(last & (last - 1)), last];
}

/** Makes plans for one game, and keeps to them. A plan depends only on the views that it is given. */
export class FamilyPlanner {
  private readonly keyOf: Walker['keyOf'];
  private readonly lost: readonly string[];
  /** The plans made since a card last showed, by the key of their first view. */
  private plans: Map<string, CheckedPlan> = new Map();
  private readonly keys: WeakMap<FamilyView, string> = new WeakMap();

  constructor(
    private readonly rules: FamilyRules,
    any: FamilyView,
    losing: readonly LosingMove<FamilyView>[] = [],
  ) {
    this.keyOf = viewKeys(rules, guessAt(rules, any));
    this.lost = losing.flatMap(({ view, move }) => {
      const guess = guessAt(rules, view);
      const action = movesIn(rules, guess).get(move);
      return action ? this.keyOf(afterAction(rules, guess, action)) : [];
    });
  }

  /**
   * What is left of the plan to follow at the last of some views, each a move after the one before.
   *
   * Hints keep to a plan that was made earlier, if play has followed it since. Plans are slow to make, so only a few
   * starting points are tried, and each stays among those for twice as long as the last. The latest few are tried too
   * if the plan would otherwise lead back to an earlier view, as it may once the player has left it.
   */
  *planning(line: readonly FamilyView[]): Work<CheckedPlan> {
    const views = strategyFor(this.rules).neverRepeats ? line.slice(-1) : line;
    const keys = views.map((view) => this.keyOfView(view));
    const now = keys.length - 1;
    const first = views.findLastIndex((view) => hiddenIn(view) !== hiddenIn(views[now])) + 1;
    if (first === now) this.plans = new Map();
    // A view from before a card last showed can come back only if cards are turned face down again, which is a circle.
    const barred = new Set([...this.lost, ...keys.slice(0, first)]);
    const likely = roundedDown(now - first).map((offset) => first + offset);
    const latest = Array.from({ length: Math.min(now - first, LOOK_BACK) }, (_, back) => now - back);
    let backwards: CheckedPlan | undefined;
    for (const start of new Set([...likely, ...latest])) {
      const plan = this.plans.get(keys[start]) ?? (yield* this.planningAt(views[start], barred));
      this.plans.set(keys[start], plan);
      if (plan === 'lost' || (plan === 'stuck' && start === now)) return backwards ?? plan;
      if (plan === 'stuck' || plan.length <= now - start) continue;
      const planned = plan.map(({ after }) => this.keyOf(after));
      if (keys.slice(start + 1).some((key, at) => key !== planned[at])) continue;
      const rest = plan.slice(now - start);
      if (!planned.slice(now - start).some((key) => keys.includes(key))) return rest;
      backwards ??= rest;
    }
    return backwards ?? 'stuck';
  }

  private keyOfView(view: FamilyView): string {
    if (!this.keys.has(view)) this.keys.set(view, this.keyOf(guessAt(this.rules, view)));
    return this.keys.get(view) as string;
  }

  private *planningAt(view: FamilyView, barred: ReadonlySet<string>): Work<CheckedPlan> {
    const { rules } = this;
    const guess = guessAt(rules, view);
    const checked = (plan: FamilyPlan): CheckedPlan =>
      typeof plan === 'string' ? plan : plan.length === 0 ? 'stuck' : playedAlong(rules, guess, plan);
    const best = checked(yield* strategyFor(rules).planning?.(rules, view) ?? this.solvingIfKnown(guess));
    if (best === 'lost' || (best === 'stuck' && strategyFor(rules).planning)) return best;
    if (best !== 'stuck' && !best.some(({ after }) => barred.has(this.keyOf(after)))) return best;
    return checked(yield* planningBySampling(rules, guess, this.keyOf, barred));
  }

  /** With at most one card unseen, the player can work out where every card is. */
  private *solvingIfKnown(guess: FamilyPosition): Work<FamilyPlan> {
    if (hiddenCount(guess) > 1) return 'stuck';
    const { verdict, actions } = yield* solvingFamily(this.rules, guess, { nodes: budgetsOf(this.rules).quick });
    return { winnable: actions, unwinnable: 'lost' as const, unknown: 'stuck' as const }[verdict];
  }
}
