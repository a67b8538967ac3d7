// pnpm tune GAME SECONDS: fits the weights that order the search, and prints them for ordering.ts.
// Each deal is solved with every weight nudged at random, then nudged the other way, and the weights move towards
// whichever took fewer nodes (simultaneous perturbation). The square root keeps one slow deal from deciding all.
import { randomInt } from 'node:crypto';
import { dealPosition, gameNamed, withHouseRules, type Rules } from '@patience/rules';
import { solve, type Solution } from '../dist/index.js';
import { WEIGHTS as MOVABLE_RUNS } from '../dist/models/movable-runs/ordering.js';
import { WEIGHTS as SINGLE_CARD } from '../dist/models/single-card/ordering.js';

const rules: Rules = withHouseRules(gameNamed(process.argv[2]), 'worry-back=off');
const duration: number = Number(process.argv[3]) * 1000;
const live: Record<string, number> = rules.lift === 'runs' ? MOVABLE_RUNS : SINGLE_CARD;
const weights: Record<string, number> = { ...live };
const names: string[] = Object.keys(weights);

for (const end = Date.now() + duration; Date.now() < end;) {
  // Deals from 100,000,000 up, which no benchmark uses.
  const position = dealPosition(rules, randomInt(1e8, 2e9));
  const nudges = names.map((name) => (randomInt(2) ? 1 : -1) * (1 + 0.15 * Math.abs(weights[name])));
  const nudged = (sign: number): Solution => {
    names.forEach((name, index) => (live[name] = weights[name] + sign * nudges[index]));
    return solve(rules, position, { nodes: 30_000, shorten: false });
  };
  const one = nudged(1);
  if (one.verdict === 'unwinnable') continue;
  const rate = 0.0001 + (0.0005 * (end - Date.now())) / duration;
  const slope = Math.sqrt(one.nodes) - Math.sqrt(nudged(-1).nodes);
  names.forEach((name, index) => (weights[name] -= rate * slope * nudges[index]));
}
console.log(names.map((name) => `${name}: ${Math.round(weights[name])},`).join('\n'));
