// pnpm measure hints|delays|reviews|lessons|grades|odds|fair GAME FIRST COUNT [HOUSE RULES]: measures the coach on a range of deals.
// Times are processor time on one core.
import { dealPosition, gameNamed, isBuilder, legalMoves, viewOf, withHouseRules } from '@patience/rules';
import type { AnyPosition, AnyRules, Move } from '@patience/rules';
import { grading } from '@patience/solver/internal/coach/grading/grade';
import { positionsAlong } from '@patience/solver/internal/coach/positions-along';
import { seeded } from '@patience/solver/internal/coach/random';
import {
  GRADES,
  autoplay,
  findDeal,
  gradeDeal,
  hint,
  isDeadEnd,
  oddsAlong,
  oddsOf,
  reviewing,
  solve,
} from '@patience/solver';
import type { Grade, Review, Solution } from '@patience/solver';
import { finish } from '@patience/solver/internal/work';
import { measureLessons } from './measure-lessons.js';

const [subject, game, first, count, settings = ''] = process.argv.slice(2);
const rules: AnyRules = withHouseRules(gameNamed(game), settings);
const deals: number[] = Array.from({ length: Number(count) }, (_, index) => Number(first) + index);
const times: Map<string, number[]> = new Map();

const now = (): number => process.cpuUsage().user / 1000 + process.cpuUsage().system / 1000;
const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
const solution = (deal: number): Solution => solve(rules, dealPosition(rules, deal), { nodes: 200_000 });

function timed<Result>(name: string, job: () => Result): Result {
  const start = now();
  const result = job();
  if (!times.has(name)) times.set(name, []);
  times.get(name)?.push(now() - start);
  return result;
}

function hints(): void {
  const games = deals.map((deal) => timed('a game by hints', () => autoplay(rules, deal)));
  const lengths = games.filter(({ status }) => status === 'won').map(({ moves }) => moves.length);
  console.log(`won ${share(lengths.length, deals.length)}`);
  console.log(`median win: ${lengths.sort((one, other) => one - other)[lengths.length >> 1]} moves`);
}

function delays(): void {
  for (const deal of deals) {
    const views = positionsAlong(rules, dealPosition(rules, deal), autoplay(rules, deal).moves).map(viewOf);
    views.forEach((view, at) => {
      timed('a hint', () => hint(rules, view, views.slice(0, at)));
      timed('a dead-end check', () => isDeadEnd(rules, view));
    });
  }
}

/** Part of a solution, and then random moves to make up a hundred. */
function spoiltGame(deal: number, start: AnyPosition, win: readonly Move[]): Move[] {
  const random = seeded(deal);
  const moves = win.slice(0, Math.floor(random() * Math.min(60, win.length)));
  let position = positionsAlong(rules, start, moves)[moves.length];
  for (let legal; moves.length < 100 && (legal = legalMoves(rules, position)).length > 0;) {
    moves.push(legal[Math.floor(random() * legal.length)]);
    position = positionsAlong(rules, position, moves.slice(-1))[1];
  }
  return moves;
}

function readUntil(
  work: Generator<Review, Review, void>,
  isEnough: (review: Review) => boolean,
): IteratorResult<Review, Review> {
  let step = work.next();
  while (!step.done && !isEnough(step.value)) step = work.next();
  return step;
}

function reviews(): void {
  const blames: Record<string, number> = {};
  for (const deal of deals) {
    const { verdict, moves } = solution(deal);
    if (verdict !== 'winnable') continue;
    const start = dealPosition(rules, deal);
    const work = reviewing(rules, start, spoiltGame(deal, start, moves));
    let step = timed('the losing move', () => readUntil(work, ({ losingMove }) => losingMove !== null));
    if (!step.done) step = timed('the rest of a review', () => readUntil(work, () => false));
    const blame = step.value.blame ?? (step.value.verdicts.includes('unknown') ? 'undecided' : 'not lost');
    blames[blame] = (blames[blame] ?? 0) + 1;
  }
  console.log(blames);
}

function grades(): void {
  if (!isBuilder(rules)) throw new Error(`${rules.title} has no grades`);
  const winnable = deals.filter((deal) => solution(deal).verdict === 'winnable');
  const graded = winnable.map((deal) => ({ deal, grade: timed('a grade', () => gradeDeal(rules, deal)) }));
  for (const grade of GRADES) {
    const group = graded.filter((one) => one.grade === grade).map(({ deal }) => deal);
    const again = group.map((deal) => finish(grading(rules, deal, 2)));
    console.log(`${grade}: ${share(group.length, winnable.length)}`);
    console.log(
      `  by another seed: ${GRADES.map((other) => `${again.filter((one) => one === other).length} ${other}`).join(', ')}`,
    );
    if (!rules.stock) continue;
    console.log(
      `  hints win ${share(group.filter((deal) => autoplay(rules, deal).status === 'won').length, group.length)}`,
    );
  }
}

/** Times the odds over games by hints, and over games that go astray. */
function odds(): void {
  for (const deal of deals) {
    const start = dealPosition(rules, deal);
    const { moves } = autoplay(rules, deal);
    timed('the odds along a game by hints', () => oddsAlong(rules, start, moves));
    const spoilt = spoiltGame(deal, start, moves);
    timed('the odds along a spoilt game', () => oddsAlong(rules, start, spoilt));
    const views = positionsAlong(rules, start, moves).map(viewOf);
    for (let at = deal % 10; at < views.length; at += 10) {
      timed('the odds of a position', () => oddsOf(rules, views[at], views.slice(0, at)));
    }
  }
}

/** Finds COUNT fair deals, one after another. */
function fair(): void {
  const found: (Grade | undefined)[] = [];
  for (let from = Number(first); found.length < deals.length;) {
    const next = timed('a search for a fair deal', () => findDeal(rules, from, undefined, { fair: true }));
    if (!next) break;
    found.push(next.grade);
    from = next.deal + 1;
  }
  for (const grade of GRADES)
    console.log(`${grade}: ${share(found.filter((one) => one === grade).length, found.length)}`);
}

const lessons = (): void => measureLessons(rules, Number(first), Number(count), timed);

const SUBJECTS: Record<string, () => void> = { hints, delays, reviews, lessons, grades, odds, fair };
SUBJECTS[subject]();
for (const [name, list] of times) {
  list.sort((one, other) => one - other);
  const at = (fraction: number): string => list[Math.floor(fraction * (list.length - 1))].toFixed(1);
  const mean = (list.reduce((sum, time) => sum + time) / list.length).toFixed(1);
  console.log(`${name}, in ms: mean ${mean}, median ${at(0.5)}, p95 ${at(0.95)}, most ${at(1)} (${list.length} timed)`);
}
