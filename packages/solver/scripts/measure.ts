// Measures the coach on a range of deals, after a build. Times are processor time on one core.
// Usage: node tooling/coach/measure.js hints|delays|reviews|grades GAME FIRST COUNT [HOUSE RULES]
/* eslint-disable no-restricted-imports -- grades are checked against a second seed, which is not public */
import { dealPosition, gameNamed, legalMoves, viewOf, withHouseRules } from '../../packages/rules/dist/index.js';
import { grading } from '../../packages/solver/dist/coach/grade.js';
import { positionsAlong } from '../../packages/solver/dist/coach/line.js';
import { seeded } from '../../packages/solver/dist/coach/random.js';
import { finish } from '../../packages/solver/dist/coach/work.js';
import { GRADES, autoplay, gradeDeal, hint, isDeadEnd, reviewing, solve } from '../../packages/solver/dist/index.js';

const [subject, game, first, count, settings = ''] = process.argv.slice(2);
const rules = withHouseRules(gameNamed(game), settings);
const deals = Array.from({ length: Number(count) }, (_, index) => Number(first) + index);
const times = new Map();

const now = () => process.cpuUsage().user / 1000 + process.cpuUsage().system / 1000;
const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
const solution = (deal) => solve(rules, dealPosition(rules, deal), { nodes: 200_000 });

function timed(name, job) {
  const start = now();
  const result = job();
  if (!times.has(name)) times.set(name, []);
  times.get(name).push(now() - start);
  return result;
}

function hints() {
  const games = deals.map((deal) => timed('a game by hints', () => autoplay(rules, deal)));
  const lengths = games.filter(({ status }) => status === 'won').map(({ moves }) => moves.length);
  console.log(`won ${share(lengths.length, deals.length)}`);
  console.log(`median win: ${lengths.sort((one, other) => one - other)[lengths.length >> 1]} moves`);
}

function delays() {
  for (const deal of deals) {
    const views = positionsAlong(rules, dealPosition(rules, deal), autoplay(rules, deal).moves).map(viewOf);
    views.forEach((view, at) => {
      timed('a hint', () => hint(rules, view, views.slice(0, at)));
      timed('a dead-end check', () => isDeadEnd(rules, view));
    });
  }
}

/** Part of a solution, and then random moves to make up a hundred. */
function spoiltGame(deal, start, win) {
  const random = seeded(deal);
  const moves = win.slice(0, Math.floor(random() * Math.min(60, win.length)));
  let position = positionsAlong(rules, start, moves).at(-1);
  for (let legal; moves.length < 100 && (legal = legalMoves(rules, position)).length > 0;) {
    moves.push(legal[Math.floor(random() * legal.length)]);
    position = positionsAlong(rules, position, moves.slice(-1))[1];
  }
  return moves;
}

function readUntil(work, isEnough) {
  let step = work.next();
  while (!step.done && !isEnough(step.value)) step = work.next();
  return step;
}

function reviews() {
  const blames = {};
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

function grades() {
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

({ hints, delays, reviews, grades })[subject]();
for (const [name, list] of times) {
  list.sort((one, other) => one - other);
  const at = (fraction) => list[Math.floor(fraction * (list.length - 1))].toFixed(1);
  const mean = (list.reduce((sum, time) => sum + time) / list.length).toFixed(1);
  console.log(`${name}, in ms: mean ${mean}, median ${at(0.5)}, p95 ${at(0.95)}, most ${at(1)} (${list.length} timed)`);
}
