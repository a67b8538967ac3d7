// pnpm measure hints|delays|lessons|odds GAME FIRST COUNT [HOUSE RULES]: measures the coach on a range of deals.
// Times are processor time on one core.
import { dealPosition, gameNamed, hidesCards, legalMoves, viewOf, withHouseRules } from '@patience/rules';
import type { AnyRules, AnyView, Move, Rules } from '@patience/rules';
import { autoplay, hasOdds, hint, isDeadEnd, oddsOf, reviewing, solve, type Review } from '@patience/solver';
import { positionAfter, positionsAlong } from '@patience/solver/internal/coach/positions-along';
import { seeded } from '@patience/solver/internal/coach/random';
import { measureOdds } from './odds.js';

const RANDOM_SHARE: number = 1 / 7;
/** A game that lasts this long is going nowhere, and is left out. */
const MOST_MOVES: number = 1000;

const [subject, game, first, count, settings = ''] = process.argv.slice(2);
const rules: AnyRules = withHouseRules(gameNamed(game), settings);
const deals: number[] = Array.from({ length: Number(count) }, (_, index) => Number(first) + index);
const times: Record<string, number[]> = {};

function timed<Result>(name: string, job: () => Result): Result {
  const start = process.cpuUsage();
  const result = job();
  const { user, system } = process.cpuUsage(start);
  (times[name] ??= []).push((user + system) / 1000);
  return result;
}

/** Counts the deals that hints win. */
function hints(): void {
  const games = deals.map((deal) => timed('a game by hints', () => autoplay(rules, deal)));
  const lengths = games.filter(({ status }) => status === 'won').map(({ moves }) => moves.length);
  console.log(`won ${lengths.length} of ${deals.length} (${((100 * lengths.length) / deals.length).toFixed(1)}%)`);
  console.log(`median win: ${lengths.sort((one, other) => one - other)[lengths.length >> 1]} moves`);
}

/** Times what a player waits for, at each position of games played by hints. */
function delays(): void {
  for (const deal of deals) {
    const views = positionsAlong(rules, dealPosition(rules, deal), autoplay(rules, deal).moves).map(viewOf);
    views.forEach((view, at) => {
      timed('a hint', () => hint(rules, view, views.slice(0, at)));
      timed('a dead-end check', () => isDeadEnd(rules, view));
      if ((deal + at) % 10 === 0) timed('the odds', () => oddsOf(rules, view, views.slice(0, at)));
    });
  }
}

/** Follows the hints' plans, but makes one move in seven at random. Returns the moves if that loses the game. */
function lostGame(deal: number): Move[] | undefined {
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
    position = positionAfter(rules, position, move);
  }
  return undefined;
}

function lessonOf(work: Generator<Review, Review, void>): Review['lesson'] {
  let step = work.next();
  while (step.value.lesson === undefined) step = work.next();
  return step.value.lesson;
}

/** Prints the lessons of the first COUNT lost games, and how many there are of each habit. */
function lessons(): void {
  const habits: Record<string, number> = {};
  for (let deal = Number(first), lost = 0; lost < deals.length; deal++) {
    const moves = lostGame(deal);
    if (!moves) continue;
    lost++;
    const lesson = timed('a lesson', () => lessonOf(reviewing(rules, dealPosition(rules, deal), moves)));
    if (lesson) console.log(`deal ${deal}, move ${lesson.played}: ${lesson.text}`);
    const habit = lesson ? (lesson.habit ?? 'no habit') : 'no lesson';
    habits[habit] = (habits[habit] ?? 0) + 1;
  }
  console.log(habits);
}

function odds(): void {
  if (!hasOdds(rules)) throw new Error('these rules have no odds');
  measureOdds(rules as Rules, deals);
}

const measure: (() => void) | undefined = { hints, delays, lessons, odds }[subject];
if (!measure) throw new Error(`the subjects are hints, delays, lessons and odds, not "${subject}"`);
measure();
for (const [name, list] of Object.entries(times)) {
  list.sort((one, other) => one - other);
  const at = (fraction: number): string => list[Math.floor(fraction * (list.length - 1))].toFixed(1);
  const mean = (list.reduce((sum, time) => sum + time) / list.length).toFixed(1);
  console.log(`${name}, in ms: mean ${mean}, median ${at(0.5)}, p95 ${at(0.95)}, most ${at(1)} (${list.length} timed)`);
}
