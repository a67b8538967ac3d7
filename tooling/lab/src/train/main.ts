// pnpm train POLICY GAMES: learns the weights of one of the hints' networks by playing, and writes them into the source.
// The same number of games always gives the same weights.
import { writeFileSync } from 'node:fs';
import { dealPosition } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { seeded, type Random } from '@patience/solver/internal/coach/random';
import { LEAK, Network, UNITS, formatWeights } from '@patience/solver/internal/coach/value-network/network';
import { COURSES, type Choice, type Course } from './courses.js';

const name: string = process.argv[2];
const course: Course<unknown> = COURSES[name];
const { features, rules }: Course<unknown> = course;
const FEATURES: number = features.list.size;
const GAMES: number = Number(process.argv[3]);
const FIRST_DEAL: number = 100_000_001;
const RATE: number = 0.012;
/** How much of each step's error is passed back to the step before: the lambda of temporal-difference learning. */
const LAMBDA: number = 0.45;
/** How often it takes a route that is nearly its favourite, to learn what it would otherwise never see. */
const EXPLORATION: number = 0.08;
/** For this many games the network learns from a player who plays every card that can be played. */
const WARM_UP_GAMES: number = 1500;
/** Nine games in ten stop when the chance is this near to 0 or 1. */
const SETTLED: number = 0.006;
const REPORTS: number = 20;

const random: Random = seeded(1);
const weights: Float32Array = Float32Array.from({ length: (FEATURES + features.phases) * UNITS }, (_, at) =>
  at < FEATURES * UNITS ? (random() - 0.5) / 50 : ((at % 2) - 0.5) * 0.7,
);
const network: Network<unknown> = new Network(features, weights);
/** Rare features take larger steps. */
const uses: Float64Array = new Float64Array(FEATURES);
const stepSizes: Float64Array = new Float64Array(FEATURES).fill(1);
const slopes: Float64Array = new Float64Array(UNITS);

/** Moves the network's chance for a state towards a target. */
function trainOn(state: unknown, target: number, rate: number): void {
  const amount = (target - network.chance(state)) * rate;
  const { sums, answer } = network;
  const { active, count } = features.list;
  const units = UNITS;
  for (let unit = 0; unit < units; unit++) {
    const slope = sums[unit] > 0 ? amount : amount * LEAK;
    slopes[unit] = slope * weights[answer + unit];
    weights[answer + unit] += (slope * sums[unit]) / 10;
  }
  for (let at = 0; at < count; at++) {
    const feature = active[at];
    const stepSize = stepSizes[feature];
    const row = feature * units;
    uses[feature]++;
    for (let unit = 0; unit < units; unit++) weights[row | unit] += stepSize * slopes[unit];
  }
}

const bestChance = (choices: readonly Choice[]): number =>
  choices.reduce((best, { chance }) => Math.max(best, chance), 0);
const eagerness = ({ state }: Choice): number => course.eagerness(state);
const plainChance = ({ chance }: Choice): number => chance;
const noisyChance = ({ chance }: Choice): number => chance + 2 * chance * (1 - chance) * random();

function bestBy(choices: readonly Choice[], appeal: (choice: Choice) => number): Choice {
  const appeals = choices.map(appeal);
  return choices[appeals.indexOf(Math.max(...appeals))];
}

/** Plays one game and learns from it. Returns how it ended, from 0 to 1. */
function learnFrom(game: number, rate: number): number {
  const board = new Board(rules, dealPosition(rules, FIRST_DEAL + game));
  board.settle();
  const playing = course.playing(board, network);
  const warmingUp = game < WARM_UP_GAMES;
  const steps: { taken: Choice; next: number; onPolicy: boolean }[] = [];
  let { value: choices, done } = playing.next();
  while (!done && choices.length > 0) {
    const taken = bestBy(choices, warmingUp ? eagerness : random() < EXPLORATION ? noisyChance : plainChance);
    const onPolicy = warmingUp || taken.chance === bestChance(choices);
    ({ value: choices, done } = playing.next(taken.state));
    const next = bestChance(choices);
    steps.push({ taken, next, onPolicy });
    if (!warmingUp && game % 10 > 0 && Math.min(next, 1 - next) < SETTLED) break;
  }
  let error = 0;
  for (const { taken, next, onPolicy } of steps.reverse()) {
    const target = next + LAMBDA * error;
    trainOn(taken.state, target, rate);
    // What follows an exploring move says nothing of the steps before it.
    error = onPolicy ? target - taken.chance : 0;
  }
  return bestChance(choices);
}

function save(): void {
  const learned = weights.map((weight, at) => (uses[Math.floor(at / UNITS)] === 0 ? 0 : weight));
  const text = formatWeights(learned).replaceAll('\\', '\\\\');
  writeFileSync(
    new URL(`../../../../packages/solver/src/coach/value-network/weights/${name}.ts`, import.meta.url),
    `// Written by \`pnpm train\`.\nexport const WEIGHTS: string =\n  '${text}';\n`,
  );
}

let wins: number = 0;
for (let game = 1; game <= GAMES; game++) {
  wins += learnFrom(game - 1, RATE * (1.01 - game / GAMES));
  if (game % 1000 === 0) uses.forEach((used, feature) => (stepSizes[feature] = 1 / Math.sqrt(used / game + 0.05)));
  if (game % (GAMES / REPORTS) > 0) continue;
  console.log(`${game} games, lately winning ${((100 * wins * REPORTS) / GAMES).toFixed(1)}%`);
  wins = 0;
  save();
}
