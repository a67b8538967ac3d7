import { PatienceError, dealPosition, legalMoves, pilesOf } from '@patience/rules';
import type { FamilyPosition, FamilyRules } from '@patience/rules';
import { draftOf, settleDraft } from '@patience/rules/actions';
import { solve, type Verdict } from '@patience/solver';
import { positionAfter, positionsAlong } from '@patience/solver/internal/coach/positions-along';
import { seeded, type Random } from '@patience/solver/internal/coach/random';
import { budgetsOf } from '@patience/solver/internal/coach/verdicts';
import { solvingPlainly } from '@patience/solver/internal/models/plain/solving';
import { finish } from '@patience/solver/internal/work';
import { oneOf, upTo } from './random-game.js';
import { Tally } from './tally.js';

const PLAIN_OPTIONS = { nodes: 1500, shorten: false } as const;
/** A deal is left once this many of its positions have been too large to decide. */
const UNDECIDED: number = 3;
/** How many times in a row each position of a win is disturbed. */
const DISTURBANCES: number = 6;
/** The length of a random line, and how many positions at the end of a line are checked. */
const RANDOM_MOVES: number = 100;
const POSITIONS_A_LINE: number = 40;

/** A win or, half of the time, random play. Spider is seldom lost near the end of a win, where there are spaces. */
function lineFrom(rules: FamilyRules, start: FamilyPosition, random: Random): FamilyPosition[] {
  if (random() < 0.5) {
    return positionsAlong(rules, start, solve(rules, start, { nodes: budgetsOf(rules).full, shorten: false }).moves);
  }
  const line = [start];
  for (let legal; line.length < RANDOM_MOVES && (legal = legalMoves(rules, line[line.length - 1])).length > 0;) {
    line.push(positionAfter(rules, line[line.length - 1], oneOf(random, legal)));
  }
  return line;
}

/** The position after a random move, or with a card swapped or put elsewhere, if a player could enter that. */
function disturbed(rules: FamilyRules, position: FamilyPosition, random: Random): FamilyPosition {
  const legal = legalMoves(rules, position);
  const change = oneOf(random, ['move', 'swap', 'swap', 'shift']);
  if (change === 'move' && legal.length > 0) return positionAfter(rules, position, oneOf(random, legal));
  const draft = draftOf(position);
  const ids = pilesOf(rules).flatMap(({ id }) => draft.piles[id].slice(0, 4).map(() => id));
  const [from, to] = [oneOf(random, ids), oneOf(random, ids)];
  const [one, other] = [draft.piles[from], draft.piles[to]];
  const [at, otherAt] = [upTo(random, one.length - 1), upTo(random, other.length - 1)];
  if (change !== 'shift') [one[at], other[otherAt]] = [other[otherAt], one[at]];
  else {
    if (at < draft.faceDown[from]) draft.faceDown[from]--;
    if (otherAt < draft.faceDown[to]) draft.faceDown[to]++;
    other.splice(otherAt, 0, ...one.splice(at, 1));
  }
  try {
    return settleDraft(rules, draftOf(dealPosition(rules, draft)));
  } catch (error) {
    if (error instanceof PatienceError) return position;
    throw error;
  }
}

/**
 * Holds a family's own solver against the plain search. A win counts once it is replayed, which `solve` does itself.
 *
 * Small positions lie near the end of a game, and unsound pruning shows only where there are few ways to win. So this
 * works back along a line, and disturbs each position more and more until it is lost.
 */
export function checkFamily(game: FamilyRules, positions: number, seed: number): Tally {
  const [tally, random] = [new Tally(), seeded(seed)];
  while (tally.total < positions) {
    const rules = game.family.houseRules(game).reduce((each, rule) => rule.set(each, oneOf(random, rule.values)), game);
    const line = lineFrom(rules, dealPosition(rules, 1 + upTo(random, 1_000_000)), random);
    const limit = tally.undecided + UNDECIDED;
    for (let position of line.slice(0, -1).reverse().slice(0, POSITIONS_A_LINE)) {
      for (let count = 0; count < DISTURBANCES && tally.undecided < limit && tally.total < positions; count++) {
        position = disturbed(rules, disturbed(rules, position, random), random);
        const options = { nodes: budgetsOf(rules).quick, shorten: random() < 0.1 };
        const bySolver = (): Verdict => solve(rules, position, options).verdict;
        const plainly = (): Verdict => finish(solvingPlainly(rules, position, PLAIN_OPTIONS)).verdict;
        if (!tally.count(rules, position, bySolver, plainly)) break;
      }
    }
  }
  return tally;
}
