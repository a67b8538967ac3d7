// The `lessons` subject of `pnpm measure`: what the review teaches a player who now and then moves at random.
import { dealPosition, hidesCards, legalMoves, viewOf, type AnyRules, type AnyView, type Move } from '@patience/rules';
import { hint, reviewing, solve, type Review } from '@patience/solver';
import { positionsAlong } from '@patience/solver/internal/coach/positions-along';
import { seeded } from '@patience/solver/internal/coach/random';

const RANDOM_SHARE: number = 1 / 7;
/** A game that lasts this long is going nowhere, and is left out. */
const MOST_MOVES: number = 1000;

/** Follows the hints' plans, but makes one move in seven at random. Returns the moves if that loses the game. */
export function lostGame(rules: AnyRules, deal: number): Move[] | undefined {
  const random = seeded(deal);
  let [position] = positionsAlong(rules, dealPosition(rules, deal), []);
  // Where every card shows, hints give up a deal that cannot be won before its first move.
  if (!hidesCards(rules) && solve(rules, position, { shorten: false }).verdict !== 'winnable') return undefined;
  const [moves, earlier]: [Move[], AnyView[]] = [[], []];
  for (let plan: readonly Move[] = []; moves.length < MOST_MOVES;) {
    const view = viewOf(position);
    if (plan.length === 0) {
      const next = hint(rules, view, earlier);
      if (next.kind !== 'move') return next.kind === 'won' ? undefined : moves;
      plan = next.plan;
    }
    const legal = legalMoves(rules, position);
    const move = random() < RANDOM_SHARE ? legal[Math.floor(random() * legal.length)] : plan[0];
    plan = move === plan[0] ? plan.slice(1) : [];
    moves.push(move);
    earlier.push(view);
    position = positionsAlong(rules, position, [move])[1];
  }
  return undefined;
}

function lessonOf(work: Generator<Review, Review, void>): Review['lesson'] {
  let step = work.next();
  while (step.value.lesson === undefined) step = work.next();
  return step.value.lesson;
}

/** Prints the lessons of the first `count` lost games from a deal on, and how many there are of each habit. */
export function measureLessons(
  rules: AnyRules,
  first: number,
  count: number,
  timed: <Result>(name: string, job: () => Result) => Result,
): void {
  const habits: Record<string, number> = {};
  for (let deal = first, lost = 0; lost < count; deal++) {
    const moves = lostGame(rules, deal);
    if (!moves) continue;
    lost++;
    const lesson = timed('a lesson', () => lessonOf(reviewing(rules, dealPosition(rules, deal), moves)));
    if (lesson) console.log(`deal ${deal}, move ${lesson.played}: ${lesson.text}`);
    const habit = lesson ? (lesson.habit ?? 'no habit') : 'no lesson';
    habits[habit] = (habits[habit] ?? 0) + 1;
  }
  console.log(habits);
}
