// The mistakes and bad habits of Golf and TriPeaks.
import { viewOf, type Action, type FamilyRules, type FamilyView, type Move } from '@patience/rules';
import { movesIn } from '@patience/rules/actions';
import { rankIndex, type Tableau } from '../../models/golf/tableau.js';
import type { Work } from '../../work.js';
import { guessAt, playedAlong } from '../families/horizon.js';
import { actionsOf, runsIn } from '../golf/strategy.js';
import type { Run } from '../golf/player.js';
import { ValueTable } from '../golf/value-table.js';
import { named, say, type Phrase } from '../phrase.js';
import { isClear, sumOf } from '../race.js';
import { seeded, shuffled } from '../random.js';
import { cardIn, type Finding, type Scene } from './families.js';
import { ERRORS, noiseAt, type Mistake } from './mistake.js';

/** Each move is given the best result of this many of the runs that start with it, over this many shuffles. */
const RUNS: number = 2;
const SHUFFLES: number = 800;

const startsWith = ({ piles }: Tableau, { cards }: Run, action: Action): boolean =>
  action.type === 'move' ? piles[cards[0]] === action.from : cards.length === 0;

/** Plays each move's best runs on to the end, by the hints' own players, through the same shuffles. */
export function* judging(rules: FamilyRules, view: FamilyView, played: Move): Work<Mistake | undefined> {
  const position = guessAt(rules, view);
  const legal = movesIn(rules, position);
  if (legal.size < 2) return undefined;
  const { tableau, player: quick, runs, ranks } = runsIn(rules, view);
  const player = ValueTable.of(tableau, ranks) ?? quick;
  const random = seeded(1);
  const orders = Array.from({ length: SHUFFLES }, () => shuffled(ranks, random));
  runs.sort((one, other) => player.worthOf(other) - player.worthOf(one));
  const results = [];
  for (const [move, action] of legal) {
    for (const run of runs.filter((each) => startsWith(tableau, each, action)).slice(0, RUNS)) {
      const wins = orders.map((order) => Number(player.playOut(run, order) === 0));
      results.push({ move, run, wins, total: sumOf(wins) });
      yield;
    }
  }
  const [best] = results.sort((one, other) => other.total - one.total);
  const own = results.find(({ move }) => move === played) ?? best;
  const lags = best.wins.map((won, at) => won - own.wins[at]);
  const cost = (best.total - own.total) / SHUFFLES;
  if (cost < noiseAt(best.total / SHUFFLES) || !isClear(lags, ERRORS)) return undefined;
  const plan = playedAlong(rules, position, actionsOf(tableau, best.run)).map(({ move }) => move);
  // The draw that ends a run is no part of its point.
  return { cost, plan: plan.slice(0, best.run.cards.length || 1) };
}

export function recognise({ rules, position, played, better }: Scene): Finding | undefined {
  const { tableau, runs, ranks } = runsIn(rules, viewOf(position));
  const nameOf = (action: Action): Phrase => named(cardIn(position, action.type === 'move' ? action.from : 'waste'));
  const longestRun = (action: Action): number =>
    Math.max(...runs.filter((run) => startsWith(tableau, run, action)).map(({ cards }) => cards.length));
  const [own, other, length] = [nameOf(played), nameOf(better), longestRun(better)];
  const instead = length > 1 ? say`${other}, which starts a run of ${length}` : undefined;
  if (played.type !== 'move') {
    const advice = 'The stock goes by only once, so look for a run before each draw';
    return { name: 'drew-too-soon', did: say`You drew while ${other} could go on ${own}`, instead, advice };
  }
  const beside = (pile: string): number => tableau.neighbours(1 << rankIndex(cardIn(position, pile)));
  if (better.type !== 'move') {
    const left = tableau.ranks.filter(
      (rank, card) => !tableau.hidden[card] && (beside(played.from) >> rank) & 1,
    ).length;
    const did = say`You played ${own}, which could later have led on to ${left === 1 ? 'another card' : `any of ${left} cards`} on the table`;
    const advice = 'Keep a card back if a longer run will need it as a link';
    return left > 0 ? { name: 'spent-a-link', did, advice } : undefined;
  }
  // A run that turns up a card may go on, so its length says nothing.
  const isWhole = runs.every((run) => run.draws || !startsWith(tableau, run, played));
  if (isWhole && longestRun(played) < length) {
    const did = say`You played ${own}, for a run of only ${longestRun(played)}`;
    return { name: 'short-run', did, instead, advice: 'Follow each choice to the end of its run before you play' };
  }
  const takers = (pile: string): number => ranks.filter((rank) => (beside(pile) >> rank) & 1).length;
  if (takers(better.from) < takers(played.from)) {
    const did = say`You played ${own} and left ${other}, which fewer of the unseen cards could take`;
    return { name: 'left-a-hard-card', did, advice: 'Count what has gone, and play the card with fewer chances left' };
  }
  const countUnder = (card: number): number =>
    tableau.under[card].reduce((sum, below) => sum + 1 + countUnder(below), 0);
  const depthOf = (pile: string): number => countUnder(tableau.piles.indexOf(pile));
  if (depthOf(better.from) <= depthOf(played.from)) return undefined;
  const did = say`You played ${own} and left ${other}, which had more cards under it`;
  return { name: 'shallow-column', did, advice: 'Of two cards that fit, play the one that blocks more' };
}
