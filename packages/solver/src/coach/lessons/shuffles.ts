// Judges a move in any game, by playing on after it and after the hint's through the same shuffles of the unseen cards.
import { isBuilder, legalMoves, type AnyPosition, type AnyRules, type AnyView, type Card } from '@patience/rules';
import type { FamilyPosition, FamilyView, Move, View } from '@patience/rules';
import { positionBehind, unseenCards as unseenInFamily } from '@patience/rules/actions';
import { strategyFor } from '../../families.js';
import type { Work } from '../../work.js';
import { playOut } from '../families/sampling.js';
import { hinting } from '../hints/hint.js';
import { positionAfter } from '../positions-along.js';
import { isClear, sumOf } from '../race.js';
import { seeded, shuffled } from '../random.js';
import { fillHiddenCards, unseenCards } from '../unseen.js';
import { budgetsOf, deciding } from '../verdicts.js';
import { ERRORS, type Mistake } from './mistake.js';

/** A comparison is given up once the hint's move leads by less than one win a round. */
const ROUNDS: number = 8;
const SHUFFLES_A_ROUND: number = 10;
/** The share of a quick search that one shuffle gets. */
const SEARCH_SHARE: number = 1 / 30;
/** What a step nearer to a win counts for, where no solver of the game's own can tell a win from a loss in time. */
const STEP: number = 0.25;

/** Scores 1 for a win and 0 for a loss, unless the solver cannot decide. A user's own game is played on as its hints do. */
function* scoring(rules: AnyRules, position: AnyPosition, isSure: boolean): Work<number | undefined> {
  if (!isSure && !isBuilder(rules) && !strategyFor(rules).solving) {
    return -STEP * playOut(rules, position as FamilyPosition, seeded(1)).least;
  }
  const { quick } = budgetsOf(rules);
  const verdict = yield* deciding(rules, position, isSure ? quick : Math.ceil(quick * SEARCH_SHARE));
  return verdict === 'unknown' ? undefined : Number(verdict === 'winnable');
}

export function* judgingByShuffles(
  rules: AnyRules,
  view: AnyView,
  earlier: readonly AnyView[],
  played: Move,
): Work<Mistake | undefined> {
  const unseen = isBuilder(rules) ? unseenCards(view as View) : unseenInFamily(rules, view as FamilyView);
  const dealt = (order: readonly Card[]): AnyPosition =>
    isBuilder(rules) ? fillHiddenCards(view as View, order) : positionBehind(view as FamilyView, order);
  if (legalMoves(rules, dealt(unseen)).length < 2) return undefined;
  const hint = yield* hinting(rules, view, earlier);
  if (hint.move === null || hint.move === played) return undefined;

  // With only one card unseen, the player can work out which it is.
  const isSure = unseen.length === 1;
  function* gainIn(order: readonly Card[]): Work<number> {
    const after = (move: Move): AnyPosition => positionAfter(rules, dealt(order), move);
    const own = yield* scoring(rules, after(played), isSure);
    return own === undefined ? 0 : ((yield* scoring(rules, after(hint.move as Move), isSure)) ?? own) - own;
  }

  if (isSure) return (yield* gainIn(unseen)) > 0 ? { cost: 1, plan: hint.plan } : undefined;
  const random = seeded(1);
  const lags: number[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    while (lags.length < round * SHUFFLES_A_ROUND) lags.push(yield* gainIn(shuffled(unseen, random)));
    if (sumOf(lags) < round) return undefined;
    yield;
  }
  return isClear(lags, ERRORS) ? { cost: Math.min(1, sumOf(lags) / lags.length), plan: hint.plan } : undefined;
}
