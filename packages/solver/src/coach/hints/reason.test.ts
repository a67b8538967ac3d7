import { defineGame, freecell, legalMoves, pasSeul, viewOf, yukon } from '@patience/rules';
import { Board, encodeMove } from '@patience/rules/kernel';
import { expect, it } from 'vitest';
import { randomRules } from '../../../../../tooling/lab/src/cross-check/random-game.js';
import { NARROW, after, dealt, lateIn, randomMoves } from '../../../test/coaching.js';
import { falseClaim } from '../../../test/hint-claims.js';
import { hint } from '../index.js';
import { seeded, shuffled } from '../random.js';
import { fillHiddenCards, unseenCards } from '../unseen.js';
import { explainPlan } from './reason.js';

const WIDE = defineGame({ name: 'wide', columns: [3, 3, 3, 3], faceDown: [2, 2, 2, 2] });
const THREES = defineGame({ ...NARROW, drawCount: 3, redeals: 'unlimited' });

it.each([
  [['<KS> QH', 'KC'], 'KH QS', 'QH-f', 'Send Q♥ home, to turn up a card', ['QH']],
  [['KS', 'KC'], 'QS', 'KC-f', 'Send K♣ home, to empty column 2', ['KC']],
  [['KS', 'KC'], 'QS QC', 'draw', 'Draw a card: nothing else can move', []],
])('a hint gives its reason: %j', (columns, stock, move, reason, cards) => {
  const view = viewOf(lateIn(NARROW, columns, stock));
  expect(hint(NARROW, view, [])).toEqual({ kind: 'move', move, reason, plan: expect.arrayContaining([move]), cards });
});

it.each([
  [
    'Move Q♥ onto K♠, so that J♠ can go onto Q♥ and turn up a card',
    [WIDE, ['KS', '<QS> JS', 'KH', 'KC'], '', 'QH'],
    'QH-1 JS-1',
  ],
  ['Move Q♥ onto K♣, to empty a column for K♠ and turn up a card', [WIDE, ['QH', '<QS> KS', 'KH', 'KC']], 'QH-4 KS-1'],
  ['Send J♠ home: no card needs it', [freecell, ['KH QS', 'KS JS']], 'JS-f QS-f'],
  ['Move Q♥ onto K♠, so that J♠ can go onto Q♥ and turn up a card', [yukon, ['<QS> JS QH', 'KS', 'KH']], 'QH-2 JS-2'],
  // J♠ could move with K♦ on it, so uncovering it is not what lets it move.
  ['Move K♦ to an empty column, to uncover J♠', [yukon, ['<QS> JS KD', 'KS', 'KH QH', '', 'QD']], 'KD-4 JS-3'],
  ['Move Q♠ to a cell, to dig out J♠', [freecell, ['JS KS QS']], 'QS-c KS-c JS-f'],
  // Nothing is said against Q♥ onto K♠, since no cost that shows has decided it.
  ['Draw a card', [NARROW, ['KS', 'KH'], 'QD KD JH QS', 'QH'], 'draw'],
  ['Draw three cards', [THREES, ['KS', 'KH'], 'QD KD JH QS', 'QH'], 'draw'],
  ['Draw two cards', [THREES, ['KS', 'KH'], 'QD KD', 'QH'], 'draw'],
  ['Move Q♥ onto K♠ before a draw buries it', [NARROW, ['KS', 'KH'], 'QD KD JH QS', 'QH'], 'QH-1 draw'],
  [
    'Turn the waste over, draw to Q♦ and move it onto K♠',
    [THREES, ['KS', 'KH'], '', 'QS JH QD KD QH'],
    'redeal draw QD-1',
  ],
])('%s', (reason, [rules, ...layout], plan) => {
  expect(explainPlan(new Board(rules, lateIn(rules, ...layout)), plan.split(' ').map(encodeMove)).reason).toBe(reason);
});

it('under any rules, any plan has a true lesson, which is the same wherever the unseen cards lie', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const rules = seed % 4 === 0 ? pasSeul : randomRules(seeded(seed));
    const start = dealt(rules, seed);
    const position = after(rules, start, ...randomMoves(rules, start, seed % 50, seed));
    if (legalMoves(rules, position).length === 0) continue;
    const plan = randomMoves(rules, position, 12, seed).map(encodeMove);
    const view = viewOf(position);
    const board = new Board(rules, position);
    const lesson = explainPlan(board, plan);
    expect(board.toPosition()).toEqual(position);
    expect([lesson.reason, falseClaim(rules, position, lesson)]).toEqual([lesson.reason, undefined]);
    const other = fillHiddenCards(view, shuffled(unseenCards(view), seeded(seed)));
    expect(explainPlan(new Board(rules, other), plan)).toEqual(lesson);
  }
});
