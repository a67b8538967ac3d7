import { legalMoves, somerset, viewOf } from '@patience/rules';
import { expect, it } from 'vitest';
import { NARROW, VARIANTS, dealt, lateIn, randomMoves } from '../../test/coaching.js';
import { solve } from '../solve.js';
import { isDeadEnd } from './index.js';
import { positionsAlong } from './positions-along.js';

const isDead = (position, rules = NARROW) => isDeadEnd(rules, viewOf(position));

it('a card that can only shuttle between twins is a dead end', () => {
  const position = lateIn(NARROW, ['<QS> <JH> KS QH', '<QC> <KH> KC']);
  expect(legalMoves(NARROW, position)).toEqual(['QH-2']);
  expect(isDead(position)).toBe(true);
});

it('anything new, however far off, is no dead end', () => {
  expect(isDead(lateIn(NARROW, ['<QS> KS QH', '<QC> <KH> KC'], 'JH'))).toBe(false);
  expect(isDead(lateIn(NARROW, ['<QS> <JH> KS QH', '<KH> KC']))).toBe(false);
  expect(isDead(lateIn(NARROW, ['<QS> <JH> KS QH', '<QC> KC'], '', 'KH KD QD'))).toBe(false);
});

it('with unlimited redeals, a stock is a dead end once it has been seen and no pass reaches a card to play', () => {
  const rules = { ...NARROW, spaces: 'kings', redeals: 'unlimited', drawCount: 3 };
  const position = lateIn(rules, ['<QS> <JH> KS QH', '<QC> <KH> KC'], 'TH QD KD');
  expect(isDead(position, rules)).toBe(false);
  expect(isDead({ ...position, redeals: 1 }, rules)).toBe(true);
  expect(isDead({ ...position, redeals: 1, stock: ['KD', 'QD', 'TH'] }, rules)).toBe(false);
});

it('a won game is no dead end', () => {
  expect(isDead(lateIn(somerset, []), somerset)).toBe(false);
});

it.each(Object.entries(VARIANTS))('in %s, a dead end is never winnable and never left', (_, rules) => {
  let found = 0;
  for (let deal = 1; deal <= 40 && found < 4; deal++) {
    const start = dealt(rules, deal);
    const line = positionsAlong(rules, start, randomMoves(rules, start, 300, deal));
    if (!isDead(line.at(-1), rules)) continue;
    found++;
    const first = line.find((position) => isDead(position, rules));
    expect(solve(rules, first, { nodes: 200_000 }).verdict).toBe('unwinnable');
    const unplayed = ({ faceDown, stock, waste }) => [faceDown, [...waste, ...stock]];
    expect(unplayed(line.at(-1))).toEqual(unplayed(first));
  }
  expect(found).toBeGreaterThan(0);
});
