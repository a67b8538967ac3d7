// pnpm tune GAME SECONDS [HOUSE RULES]: fits the weights that order a game's search, and prints them for its model.
// Each deal is solved with every weight nudged at random, then nudged the other way, and the weights move towards
// whichever took fewer nodes (simultaneous perturbation). The square root keeps one slow deal from deciding all.
import { randomInt } from 'node:crypto';
import { dealPosition, gameNamed, withHouseRules, type Rules } from '@patience/rules';
import { solve, type Solution } from '../dist/index.js';
import { attemptsFor } from '../dist/models/choose.js';
import { ALL_REDUCTIONS, type Reductions } from '../dist/models/model.js';

const [game, seconds, settings = '']: string[] = process.argv.slice(2);
const rules: Rules = withHouseRules(gameNamed(game), `worry-back=off ${settings}`);
const duration: number = Number(seconds) * 1000;
const reductions: Reductions = { ...ALL_REDUCTIONS, easierQuestions: false };
const [{ model }] = attemptsFor(rules, dealPosition(rules, 1), reductions);
const live: Record<string, number> = model.weights ?? {};
const weights: Record<string, number> = { ...live };
const names: string[] = Object.keys(weights);
const now = (): number => process.cpuUsage().user / 1000;

/** The usual size of a step's slope, so that games with large and small searches learn at one pace. */
let typical: number = 10;
for (const end = now() + duration; now() < end;) {
  // Deals from 100,000,000 up, which no benchmark uses.
  const position = dealPosition(rules, randomInt(1e8, 2e9));
  const nudges = names.map((name) => (randomInt(2) ? 1 : -1) * (1 + 0.15 * Math.abs(weights[name])));
  const nudged = (sign: number): Solution => {
    names.forEach((name, index) => (live[name] = weights[name] + sign * nudges[index]));
    return solve(rules, position, { nodes: 30_000, shorten: false, reductions });
  };
  const one = nudged(1);
  if (one.verdict === 'unwinnable') continue;
  const slope = Math.sqrt(one.nodes) - Math.sqrt(nudged(-1).nodes);
  typical += (Math.abs(slope) - typical) / 200;
  const rate = (0.002 + (0.015 * (end - now())) / duration) / typical;
  names.forEach(
    (name, index) => (weights[name] -= rate * Math.max(-8 * typical, Math.min(slope, 8 * typical)) * nudges[index]),
  );
}
console.log(names.map((name) => `${name}: ${weights[name].toFixed(1)},`).join(' '));
