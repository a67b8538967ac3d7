// pnpm tune GAME SECONDS [HOUSE RULES]: fits the weights that order a game's search, and prints them for its model.
// Each deal is solved with every weight nudged at random, then nudged the other way, and the weights move towards
// whichever took less work (simultaneous perturbation). The square root keeps one slow deal from deciding all.
import { randomInt } from 'node:crypto';
import { BUILDERS, dealPosition, gameAmong, withHouseRules, type Position, type Rules } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { solve } from '@patience/solver';
import { attemptsFor } from '@patience/solver/internal/models/builders/choose';
import { ALL_REDUCTIONS, type GameModel, type Reductions } from '@patience/solver/internal/models/builders/model';
import type { BestFirstSearch } from '@patience/solver/internal/search/best-first';

const [game, seconds, settings = '']: string[] = process.argv.slice(2);
const rules: Rules = withHouseRules(gameAmong(BUILDERS, game), `worry-back=off ${settings}`);
const duration: number = Number(seconds) * 1000;
const reductions: Reductions = { ...ALL_REDUCTIONS, easierQuestions: false };
const [{ model }] = attemptsFor(new Board(rules, dealPosition(rules, 1)), reductions);
const live: Record<string, number> = model.weights ?? {};
const names: string[] = Object.keys(live);
const weights: number[] = Object.values(live);
const now = (): number => process.cpuUsage().user / 1000;

let expansions: number = 0;
const prototype: GameModel = Object.getPrototypeOf(model) as GameModel;
const expand: GameModel['expand'] = Reflect.get(prototype, 'expand');
prototype.expand = function (this: GameModel, search: BestFirstSearch, postponed: boolean): void {
  expansions++;
  expand.call(this, search, postponed);
};

/** The work that a win takes. Expanding a state takes about twice as long as meeting one. Losses have no order. */
function workToWin(position: Position, tried: readonly number[]): number | undefined {
  names.forEach((name, index) => (live[name] = tried[index]));
  expansions = 0;
  const { verdict, nodes } = solve(rules, position, { nodes: 10_000, shorten: false, reductions });
  return verdict === 'unwinnable' ? undefined : nodes + 2 * expansions;
}

/** The weights jitter to the end, so the answer is their mean over the last quarter of the time. */
const means: number[] = [...weights];
let averaged: number = 0;
/** The usual size of a step's slope, so that games with large and small searches learn at one pace. */
let typical: number = 10;
for (const end = now() + duration; now() < end;) {
  // Deals from 100,000,000 up, which no benchmark uses.
  const position = dealPosition(rules, randomInt(1e8, 2e9));
  const nudges = weights.map((weight) => (randomInt(2) ? 1 : -1) * (2 + 0.1 * Math.abs(weight)));
  const nudged = (sign: number): number[] => weights.map((weight, index) => weight + sign * nudges[index]);
  const one = workToWin(position, nudged(1));
  if (one === undefined) continue;
  const slope = Math.sqrt(one) - Math.sqrt(workToWin(position, nudged(-1)) ?? one);
  typical += (Math.abs(slope) - typical) / 200;
  const left = (end - now()) / duration;
  const step = ((0.004 + 0.03 * left) * Math.max(-8 * typical, Math.min(slope, 8 * typical))) / typical;
  nudges.forEach((nudge, index) => (weights[index] -= step * nudge));
  if (left > 0.25) continue;
  averaged++;
  weights.forEach((weight, index) => (means[index] += (weight - means[index]) / averaged));
}
console.log(names.map((name, index) => `${name}: ${means[index].toFixed(1)},`).join(' '));
