import { cardLabel, dealPosition, gameNamed, legalMoves, unseenIn, viewOf, withHouseRules } from '@patience/rules';
import { freecell, golf, klondike, pasSeul, pyramid, somerset, spider, tripeaks } from '@patience/rules';
import { describe, expect, it } from 'vitest';
import { after, lateIn, randomMoves } from '../../../test/coaching.js';
import { acesUp } from '../../../test/families.js';
import { finish } from '../../work.js';
import { autoplay, judgeMove, oddsAlong, review, reviewing } from '../index.js';
import { seeded, shuffled } from '../random.js';
import { explainingInBuilder } from './builders.js';

function lessonOf(rules, start, moves) {
  for (const { lesson } of reviewing(rules, start, moves)) if (lesson !== undefined) return lesson;
}

/** Random moves from the first deal in which they earn a lesson. */
function taught(rules, length) {
  for (let deal = 1; deal < 10; deal++) {
    const start = dealPosition(rules, deal);
    const moves = randomMoves(rules, after(rules, start), length, deal);
    const lesson = lessonOf(rules, start, moves);
    if (lesson) return { start, moves, lesson };
  }
}

/** A position in which the cards that are unseen have changed places. */
function reshuffled(position) {
  const others = shuffled(unseenIn(position), seeded(1));
  const swap = (cards, count) => cards.map((card, at) => (at < count ? others.pop() : card));
  const { piles, columns, faceDown, stock, redeals } = position;
  if (piles) {
    const swapped = Object.entries(piles).map(([id, cards]) => [id, swap(cards, faceDown[id])]);
    return { ...position, piles: Object.fromEntries(swapped) };
  }
  return {
    ...position,
    columns: columns.map((cards, at) => swap(cards, faceDown[at])),
    stock: swap(stock, redeals ? 0 : 52),
  };
}

it.each([pasSeul, klondike, gameNamed('westcliff'), golf, tripeaks, pyramid, spider, acesUp])(
  'a lesson in $title names only seen cards, and is the same wherever the others lie @long',
  (rules) => {
    const { start, moves, lesson } = taught(rules, 20);
    const position = after(rules, start, ...moves.slice(0, lesson.played - 1));
    expect(lesson.move).toBe(moves[lesson.played - 1]);
    expect(legalMoves(rules, position).filter((move) => move !== lesson.move)).toContain(lesson.better);
    expect(lesson.cards.map(cardLabel)).toEqual([...new Set(lesson.text.match(/\w+[♣♦♥♠]/g))]);
    const seen = JSON.stringify(viewOf(position));
    expect(lesson.cards.filter((card) => !seen.includes(`"${card}"`))).toEqual([]);

    const twin = reshuffled(position);
    expect(twin).not.toEqual(position);
    const alone = lessonOf(rules, position, [lesson.move]);
    expect(alone).toMatchObject({ played: 1, move: lesson.move });
    expect(lessonOf(rules, twin, [lesson.move])).toEqual(alone);
  },
);

it('the lesson is at the greatest drop in the odds, and the blame agrees with it', () => {
  const moves =
    `5C-3 6D-7 4D-7 8C-6 QD-3 draw draw draw AC-f draw draw AH-f draw draw draw draw 3S-7 2D-7 JD-2 draw TS-2
    9D-2 draw draw 2H-f draw 3H-f draw AD-f 2D-f draw 7H-2 draw 3D-f draw draw draw KH-1 QC-1 draw draw AS-f draw draw
    draw redeal draw 6S-1 5D-1 draw 4H-f draw draw draw draw 2S-f 3S-f 4D-f 5D-f`.split(/\s+/);
  const { lesson, odds, losingMove, better } = review(klondike, dealPosition(klondike, 2), moves);
  const choices = odds.map(({ choice }) => choice);
  expect(lesson.played).toBe(choices.indexOf(Math.min(...choices)));
  expect([losingMove, better]).toEqual([lesson.played, lesson.better]);
});

it("a review's odds are those of oddsAlong", () => {
  const [start, moves] = [dealPosition(pasSeul, 5), Array(12).fill('draw')];
  expect(review(pasSeul, start, moves).odds).toEqual(oddsAlong(pasSeul, start, moves));
});

it('with nothing hidden, the lesson is the losing move, and its better move wins', () => {
  const { start, moves, lesson } = taught(somerset, 20);
  const position = after(somerset, start, ...moves.slice(0, lesson.played - 1));
  const verdicts = [lesson.move, lesson.better].map((move) => judgeMove(somerset, position, move));
  expect(verdicts).toEqual(['unwinnable', 'winnable']);
});

it.each([
  [pasSeul, 1],
  [golf, 1],
  [tripeaks, 10],
])('a game that hints lose has no lesson (%#)', (rules, deal) => {
  const { status, moves } = autoplay(rules, deal);
  expect(status).not.toBe('won');
  expect(lessonOf(rules, dealPosition(rules, deal), moves)).toBeNull();
});

describe("the builders' habits", () => {
  const drawThree = withHouseRules(klondike, 'draw-count=3');
  const oneCell = withHouseRules(freecell, 'cells=1');

  // Each row has the rules, the columns, the waste, the move, the better plan, and what is said of the move.
  it.each([
    [
      'had-a-place',
      somerset,
      ['KS 9H', 'TC'],
      '',
      '9H-3',
      '9H-2',
      'You filled an empty column with 9♥, though it had somewhere else to go',
    ],
    [
      'wasted-space',
      klondike,
      ['<QD> KS', 'QS KH'],
      '',
      'KH-3',
      'KS-3',
      'You filled an empty column with K♥, when K♠ could have used it to turn up a hidden card',
    ],
    [
      'wasted-cell',
      oneCell,
      ['QS KS', 'QH KH'],
      '',
      'KH-c',
      'KS-c QS-f',
      'You put K♥ in your last free cell, when K♠ could have used it to dig out Q♠',
    ],
    [
      'up-too-soon',
      klondike,
      ['<TS> JS', 'QH', '<QS> KS KH'],
      '',
      'QH-f',
      'JS-2',
      'You sent Q♥ home while J♠ might still need it to build on',
    ],
    [
      'blocked-a-card',
      somerset,
      ['KC JS', 'QS QH', 'KH KS'],
      '',
      'JS-2',
      'QH-3',
      'You moved J♠ onto Q♥, which blocked Q♥ from going onto K♠',
    ],
    [
      'took-a-place',
      klondike,
      ['<KH> QH', '<KD> <KC> QD', 'KS'],
      '',
      'QH-3',
      'QD-3',
      'You moved Q♥ onto K♠, a place that Q♦ could have used to open a deeper column',
    ],
    [
      'buried-a-low-card',
      somerset,
      ['KC JS', '9S QH', 'TS QS KS KH'],
      '',
      'JS-2',
      'KH-4',
      'You moved J♠ onto Q♥, which buried 9♠ deeper',
    ],
    [
      'no-king',
      klondike,
      ['QH', 'KS', '<KH> <QS> JS'],
      '',
      'QH-2',
      'JS-1',
      'You moved Q♥ onto K♠, which emptied a column with no king in sight to fill it',
    ],
    [
      'shifted-the-stock',
      drawThree,
      ['KS', '<KH> <QS> JS'],
      'QH',
      'QH-1',
      'JS-f',
      'You played Q♥ onto K♠, which changed the cards that the next pass turns up',
    ],
    [
      'played-too-soon',
      klondike,
      ['KS', '<KD> <QD> KH'],
      'QH',
      'QH-1',
      'KH-3',
      'You played Q♥ onto K♠, which turned up no card and took a place that a hidden queen might need',
    ],
    [
      'drew-past-a-card',
      pasSeul,
      ['<KD> <KH> KS'],
      'QH',
      'draw',
      'QH-1',
      'You drew past Q♥, which could have been played',
    ],
  ])('%s', (name, rules, columns, waste, move, plan, words) => {
    const position = lateIn(rules, columns, move === 'draw' ? 'QD' : '', waste);
    const view = viewOf(rules.cells > 0 ? { ...position, cells: [null] } : position);
    const { habit, did, better } = finish(explainingInBuilder(rules, view, move, { cost: 1, plan: plan.split(' ') }));
    expect([habit.name, did.text, better]).toEqual([name, words, plan.split(' ')[0]]);
  });
});
