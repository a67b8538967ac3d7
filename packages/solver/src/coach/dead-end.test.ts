import {
  MAIN_GAMES,
  dealPosition,
  klondike,
  legalMoves,
  somerset,
  spider,
  unseenIn,
  viewOf,
  withHouseRules,
} from '@patience/rules';
import { Board, DRAW, FOUNDATION, NO_CARD, REDEAL, stepCard } from '@patience/rules/kernel';
import { expect, it } from 'vitest';
import { NARROW, VARIANTS, after, dealt, lateIn, randomMoves } from '../../test/coaching.js';
import { randomLine } from '../../test/families.js';
import { solve } from '../solve.js';
import { effectOf, isCell } from './effect.js';
import { legalSteps } from './steps.js';
import { hint, isDeadEnd } from './index.js';
import { positionsAlong } from './positions-along.js';

const isDead = (position, rules = NARROW) => isDeadEnd(rules, viewOf(position));

it('a card that can only shuttle between twins is a dead end', () => {
  const position = lateIn(NARROW, ['<QS> <JH> KS QH', '<QC> <KH> KC']);
  expect(legalMoves(NARROW, position)).toEqual(['QH-2']);
  expect(isDead(position)).toBe(true);
});

it('a way to an unseen card, however far off, is no dead end', () => {
  expect(isDead(lateIn(NARROW, ['<QS> KS QH', '<QC> <KH> KC'], 'JH'))).toBe(false);
  expect(isDead(lateIn(NARROW, ['<QS> <JH> KS QH', '<KH> KC']))).toBe(false);
});

it('a useless move home does not hide a dead end', () => {
  expect(isDead(lateIn(NARROW, ['<QS> <JH> KS QH', '<QC> KC'], '', 'KH KD QD'))).toBe(true);
});

it('with unlimited redeals, a stock is a dead end once it has been seen and none of its cards helps to turn one up', () => {
  const rules = { ...NARROW, spaces: 'kings', redeals: 'unlimited', drawCount: 3 };
  const position = lateIn(rules, ['<QS> <JH> KS QH', '<QC> <KH> KC'], 'TH QD KD');
  expect(isDead(position, rules)).toBe(false);
  expect(isDead({ ...position, redeals: 1 }, rules)).toBe(true);
  expect(isDead({ ...position, redeals: 1, stock: ['KD', 'QD', 'TH'] }, rules)).toBe(true);
  const helps = lateIn(rules, ['<QS> JS', '<QC> <KS> KC'], 'KH KD QD');
  expect(isDead({ ...helps, redeals: 1 }, rules)).toBe(false);
});

it('moves that lead to no hidden card do not hide a dead end', () => {
  const moves =
    `AC-f AS-f 4H-1 QH-3 JS-3 5 6C-7 5D-7 2S-f 1 3S-f 2 AD-f 1 JD-6 5 6D-2 5C-2 KS-1 1 2C-f 1 AH-f 1 3C-f 4 TD-1
    1 TS-6 1 TH-3 1 redeal 2 9S-1 7 9D-6 1 8C-6 7H-6 4C-f 7C-7 2D-f 3D-f 4D-f 4S-f 5D-f 8H-1 5H-6 2 5S-f 6S-f 7S-f 2H-f
    9C-3 8D-3 1 8S-f redeal 2 KD-2 QS-2 KC-5 TC-6 9H-6 2 QD-5 JC-5 1 redeal`
      .split(/\s+/)
      .flatMap((word) => (Number(word) ? Array(Number(word)).fill('draw') : word));
  expect(isDead(after(klondike, dealt(klondike, 25), ...moves), klondike)).toBe(true);
});

it('with every card seen, a lost game is no dead end while a plainly useful move is left', () => {
  const start = dealt(somerset, 1);
  expect([solve(somerset, start).verdict, isDead(start, somerset)]).toEqual(['unwinnable', false]);
});

/** How much a player who never looks ahead likes a move. It never makes one that it rates 0. */
function appealOf({ safe, reveals, from, to, onto, misplaced, empties }) {
  if (from === FOUNDATION) return 0;
  if (safe || reveals) return 3;
  if (onto !== NO_CARD || to === FOUNDATION) return misplaced || empties || isCell(from) ? 2 : 0;
  return misplaced ? 1 : 0;
}

/** Plays until no move appeals, even after going twice through the stock. */
function playSimply(rules, deal) {
  const board = new Board(rules, dealt(rules, deal));
  for (let passes = 0; passes < 3;) {
    const steps = legalSteps(board);
    const rate = (step) => (stepCard(step) === NO_CARD ? 0.5 : appealOf(effectOf(board, step)));
    const [best] = steps.filter(rate).sort((one, other) => rate(other) - rate(one));
    if (best === undefined) break;
    passes = best === DRAW ? passes : best === REDEAL ? passes + 1 : 0;
    board.play(best);
  }
  return board.toPosition();
}

it.each(MAIN_GAMES)('in $title, a simple player who is stuck is told so, and one who can win never is', (rules) => {
  const told = [];
  for (let deal = 1; told.length < 100; deal++) {
    const end = playSimply(rules, deal);
    if (legalMoves(rules, end).length === 0) continue;
    if (isDead(end, rules)) {
      expect(solve(rules, end, { shorten: false }).verdict).toBe('unwinnable');
      told.push(true);
    } else if (solve(rules, end, { nodes: 20_000, shorten: false }).verdict === 'unwinnable') {
      // A player to whom a hint can show a way to a hidden card is not stuck.
      if (hint(rules, viewOf(end), []).move === null) told.push(false);
    }
  }
  expect(told.filter(Boolean).length).toBeGreaterThanOrEqual(95);
});

it('in Spider, the stock must be empty and every face-down card out of reach', () => {
  const rules = withHouseRules(spider, 'suits=4');
  const start = dealPosition(rules, 1);
  const line = positionsAlong(rules, start, randomLine(rules, 1, 300));
  const first = line.findIndex((position) => isDead(position, rules));
  expect(line[first].piles.stock).toEqual([]);
  expect(line.at(-1).faceDown).toEqual(line[first].faceDown);
  expect(solve(rules, line[first]).verdict).toBe('unwinnable');
});

it('a won game is no dead end', () => {
  expect(isDead(lateIn(somerset, []), somerset)).toBe(false);
});

it.each(Object.entries(VARIANTS))('in %s, a dead end is never winnable, and no card shows after it', (_, rules) => {
  let found = 0;
  for (let deal = 1; deal <= 40 && found < 4; deal++) {
    const start = dealt(rules, deal);
    const line = positionsAlong(rules, start, randomMoves(rules, start, 300, deal));
    if (!isDead(line.at(-1), rules)) continue;
    found++;
    const first = line.find((position) => isDead(position, rules));
    expect(solve(rules, first, { nodes: 200_000 }).verdict).toBe('unwinnable');
    expect(unseenIn(line.at(-1))).toEqual(unseenIn(first));
  }
  expect(found).toBeGreaterThan(0);
});
