// Learns the weights of the hints' network by playing Pas Seul, and writes them into the solver's source.
// Usage, after a build: node tooling/coach/train.js [GAMES]. The same number of games always gives the same weights.
/* eslint-disable no-restricted-imports -- training reaches into the parts that it tunes */
import { writeFileSync } from 'node:fs';
import { dealPosition, pasSeul } from '../../packages/rules/dist/index.js';
import { Board, encodeCard, tablesOf } from '../../packages/rules/dist/kernel/index.js';
import { ALL_HOME, Foundations } from '../../packages/solver/dist/chains/foundations.js';
import { spotOf } from '../../packages/solver/dist/chains/spots.js';
import { FEATURES, PHASES, active, phaseOf } from '../../packages/solver/dist/coach/learned/features.js';
import { LEAK, Network, UNITS, formatWeights } from '../../packages/solver/dist/coach/learned/network.js';
import { Outlook } from '../../packages/solver/dist/coach/learned/outlook.js';
import { routesFrom } from '../../packages/solver/dist/coach/learned/routes.js';
import { seeded } from '../../packages/solver/dist/coach/random.js';

const GAMES = Number(process.argv[2] ?? 600_000);
const FIRST_DEAL = 1_000_001;
const RATE = 0.025;
/** How much of each step's surprise is passed back to the step before: the lambda of temporal-difference learning. */
const ECHO = 0.6;
/** How much the gap between two choices counts, beside the chance of each. */
const CONTRAST = 1.5;
/** For this many games the network only watches a player who plays every card that can be played. */
const WATCHED = 1500;
/** Nine games in ten stop when the chance is this near to 0 or 1. */
const SETTLED = 0.006;
const REPORTS = 20;

const random = seeded(1);
const foundations = Foundations.of(tablesOf(pasSeul));
const weights = Float64Array.from({ length: (FEATURES + PHASES) * UNITS }, (_, at) =>
  at < FEATURES * UNITS ? (random() - 0.5) / 50 : (at % 2) - 0.5,
);
const network = new Network(weights);
/** Rare features take larger steps. */
const uses = new Float64Array(FEATURES);
const strides = new Float64Array(FEATURES).fill(1);
const slopes = new Float64Array(UNITS);

/** Nudges the chance of the outlook that the network has just judged. */
function nudge(outlook, amount) {
  const { sums, count } = network;
  const answer = (FEATURES + phaseOf(outlook)) * UNITS;
  for (let unit = 0; unit < UNITS; unit++) {
    const slope = sums[unit] > 0 ? amount : amount * LEAK;
    slopes[unit] = slope * weights[answer + unit];
    weights[answer + unit] += (slope * sums[unit]) / 10;
  }
  for (let at = 0; at < count; at++) {
    const feature = active[at];
    const stride = strides[feature];
    const row = feature << 3;
    uses[feature]++;
    for (let unit = 0; unit < 8; unit++) weights[row | unit] += stride * slopes[unit];
  }
}

function choicesFrom(outlook) {
  return routesFrom(foundations, outlook).map(({ outlook }) => ({
    outlook,
    chance: outlook.heights === ALL_HOME ? 1 : network.chance(outlook),
  }));
}

const bestChance = (choices) => choices.reduce((best, { chance }) => Math.max(best, chance), 0);
const bestBy = (choices, appeal) => choices.reduce((best, next) => (appeal(next) > appeal(best) ? next : best));
const eagerness = ({ outlook }) => outlook.turning - (outlook.waste?.height ?? 0);

/** Shows a rival choice the same card as the one taken. Their luck cancels, and leaves what tells them apart. */
function contrast(taken, surprise, rivals, spot, rate) {
  const spread = taken.chance * (1 - taken.chance);
  for (const rival of rivals) rival.appeal = rival.chance + spread * random();
  const rival = bestBy(rivals, ({ appeal }) => appeal);
  const gap = surprise - (bestChance(choicesFrom(rival.outlook.seeing(spot))) - rival.chance);
  for (const { outlook } of [taken, rival]) {
    network.chance(outlook);
    nudge(outlook, (outlook === taken.outlook ? gap : -gap) * rate * CONTRAST);
  }
}

function learnFrom(game, rate) {
  const board = new Board(pasSeul, dealPosition(pasSeul, FIRST_DEAL + game));
  board.settle();
  const { stock, columns, faceDown } = board.toPosition();
  // The unseen cards are equally likely to be anywhere, so they can come to light in any one order.
  const unseen = [...stock, ...columns.flatMap((cards, column) => cards.slice(0, faceDown[column]))];
  const watching = game < WATCHED;
  const steps = [];
  let choices = choicesFrom(Outlook.of(board));
  while (choices.length > 0 && unseen.length > 0) {
    const taken = bestBy(choices, watching ? eagerness : ({ chance }) => chance);
    const spot = spotOf(encodeCard(unseen.pop()));
    const rivals = choices.filter((choice) => choice !== taken);
    choices = choicesFrom(taken.outlook.seeing(spot));
    const next = bestChance(choices);
    steps.push({ taken, next });
    if (watching) continue;
    if (rivals.length > 0) contrast(taken, next - taken.chance, rivals, spot, rate);
    if (game % 10 > 0 && Math.min(next, 1 - next) < SETTLED) break;
  }
  let surprise = 0;
  for (const { taken, next } of steps.reverse()) {
    const target = next + ECHO * surprise;
    nudge(taken.outlook, (target - network.chance(taken.outlook)) * rate);
    surprise = target - taken.chance;
  }
  return bestChance(choices);
}

function save() {
  const text = formatWeights(weights).replaceAll('\\', '\\\\');
  writeFileSync(
    new URL('../../packages/solver/src/coach/learned/weights.ts', import.meta.url),
    `// Written by tooling/coach/train.js.\nexport const WEIGHTS: string =\n  '${text}';\n`,
  );
}

let wins = 0;
for (let game = 1; game <= GAMES; game++) {
  wins += learnFrom(game - 1, RATE * (1.01 - game / GAMES));
  if (game % 1000 === 0) uses.forEach((used, feature) => (strides[feature] = 1 / Math.sqrt(used / game + 0.05)));
  if (game % (GAMES / REPORTS) > 0) continue;
  console.log(`${game} games, lately winning ${((100 * wins * REPORTS) / GAMES).toFixed(1)}%`);
  wins = 0;
  save();
}
