import { DECK, cardLabel, defineGame, freecell, isCardMove, legalMoves, pasSeul, viewOf, yukon } from '@patience/rules';
import { Board, encodeMove } from '@patience/rules/kernel';
import { describe, expect, it } from 'vitest';
import { randomRules } from '../../../../../tooling/lab/src/cross-check/random-game.js';
import { NARROW, VARIANTS, after, dealt, lateIn, randomMoves } from '../../../test/coaching.js';
import { hint } from '../index.js';
import { seeded, shuffled } from '../random.js';
import { positionsAlong } from '../positions-along.js';
import { fillHiddenCards, unseenCards } from '../unseen.js';
import { lessonFor } from './reason.js';

const WIDE = defineGame({ name: 'wide', columns: [3, 3, 3, 3], faceDown: [2, 2, 2, 2] });

it.each([
  [['<KS> QH', 'KC'], 'KH QS', 'QH-f', 'Moves Q♥ up to turn up the last hidden card in column 1', ['QH']],
  [
    ['KS', 'KC'],
    'QS',
    'KC-f',
    'K♣ is safe to go up: only Q♦ and Q♥ could be built on it, and they are up already',
    ['KC', 'QD', 'QH'],
  ],
  [['KS', 'KC'], 'QS QC', 'draw', 'No card can move. Hope for Q♣ or Q♠, which could be played at once', []],
])('a hint gives its reason: %j', (columns, stock, move, reason, cards) => {
  const view = viewOf(lateIn(NARROW, columns, stock));
  expect(hint(NARROW, view, [])).toEqual({ kind: 'move', move, reason, plan: expect.arrayContaining([move]), cards });
});

it.each([
  [
    'Brings Q♥ into play, so that J♠ can go onto it and turn up a hidden card',
    [WIDE, ['KS', '<QS> JS', 'KH', 'KC'], '', 'QH'],
    'QH-1 JS-1',
  ],
  [
    'Empties column 1, so that K♠ can go there and turn up a hidden card',
    [WIDE, ['QH', '<QS> KS', 'KH', 'KC']],
    'QH-4 KS-1',
  ],
  [
    'J♠ is safe to go up: only 10♦ and 10♥ could be built on it, and they are up already',
    [freecell, ['KH QS', 'JS', 'KS']],
    'JS-f QS-f',
  ],
  [
    'Takes Q♥ out of column 1, so that J♠ can go onto it and turn up a hidden card',
    [yukon, ['<QS> JS QH', 'KS', 'KH']],
    'QH-2 JS-2',
  ],
  // J♠ could move with K♦ on it, so uncovering it is not what lets it move.
  [
    'Moves K♦ to an empty column, which uncovers J♠; after that J♠ goes onto Q♥ and turns up a hidden card',
    [yukon, ['<QS> JS KD', 'KS', 'KH QH', '', 'QD']],
    'KD-4 JS-3',
  ],
  ['Digs down to J♠, which goes up 2 moves later', [freecell, ['JS KS QS']], 'QS-c KS-c JS-f'],
  [
    'Moving Q♥ onto K♠ would take a place that the unseen Q♦ may need',
    [NARROW, ['KS', 'KH'], 'QD KD JH QS', 'QH'],
    'draw',
  ],
  [
    'Moving K♠ to an empty column would turn up a card, but use up the only one, which another card may need',
    [NARROW, ['<QS> KS'], 'KD'],
    'draw',
  ],
  [
    'No card can move. Hope for Q♥, so that J♠ can move and turn up a hidden card',
    [NARROW, ['KS', '<TS> JS'], 'QH KH QS'],
    'draw',
  ],
  ['No card can move. Hope for Q♥, so that J♠ can leave the waste', [NARROW, ['KS', 'KH'], 'QH QS TS', 'JS'], 'draw'],
  [
    'No card can move. To turn up a card in column 2, K♥ is waiting for an empty column',
    [NARROW, ['KS', '<QH> KH'], 'QS'],
    'draw',
  ],
  [
    'Moves like J♠ onto Q♦ only shift cards about. Hope for 10♠, J♦ or J♥, which could be played at once',
    [NARROW, ['KC QH JS', 'QD'], 'KS QS TS KH JH KD JD'],
    'draw',
  ],
])('%s', (reason, [rules, ...layout], plan) => {
  expect(lessonFor(new Board(rules, lateIn(rules, ...layout)), plan.split(' ').map(encodeMove)).reason).toBe(reason);
});

describe.each(['Pas Seul', 'Somerset', 'Klondike', 'Klondike, drawing three', 'FreeCell', 'Yukon'])('in %s', (name) => {
  const rules = VARIANTS[name];

  it('each hint names a card, lights only seen ones, and has a legal plan that stops at an unseen card', () => {
    const positions = [dealt(rules, 2)];
    const hints = [];
    while (hints.length < 30) {
      hints.push(hint(rules, viewOf(positions.at(-1)), positions.slice(0, -1).map(viewOf)));
      positions.push(after(rules, positions.at(-1), hints.at(-1).move));
    }
    for (const [at, { move, plan, cards, reason }] of hints.entries()) {
      const unseen = positionsAlong(rules, positions[at], plan).map((position) => unseenCards(viewOf(position)));
      expect(plan[0]).toBe(move);
      expect(unseen.at(-2)).toEqual(unseen[0]);
      expect(cards.filter((card) => unseen[0].includes(card))).toEqual([]);
      for (const card of cards.slice(isCardMove(move) ? 1 : 0)) expect(reason).toContain(cardLabel(card));
    }
    expect(hints.filter(({ reason }) => !/[♣♦♥♠]/.test(reason)).length).toBeLessThan(hints.length / 10);
    expect(hints.some(({ plan }) => plan.length > 1)).toBe(true);
  });
});

it('under any rules, any plan has a lesson, which is the same wherever the unseen cards lie', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const rules = seed % 4 === 0 ? pasSeul : randomRules(seeded(seed));
    const start = dealt(rules, seed);
    const position = after(rules, start, ...randomMoves(rules, start, seed % 50, seed));
    if (legalMoves(rules, position).length === 0) continue;
    const plan = randomMoves(rules, position, 12, seed).map(encodeMove);
    const view = viewOf(position);
    const board = new Board(rules, position);
    const lesson = lessonFor(board, plan);
    expect(board.toPosition()).toEqual(position);
    expect(lesson.reason).toMatch(/^[A-Z0-9](?!.*undefined)/);
    const seenAndNamed = DECK.filter(
      (card) => lesson.reason.includes(cardLabel(card)) && !unseenCards(view).includes(card),
    );
    expect(lesson.cards).toEqual(expect.arrayContaining(seenAndNamed));
    const other = fillHiddenCards(view, shuffled(unseenCards(view), seeded(seed)));
    expect(lessonFor(new Board(rules, other), plan)).toEqual(lesson);
  }
});
