import { dealPosition, legalMoves, pasSeul, somerset } from '@patience/rules';
import { describe, expect, it, vi } from 'vitest';
import { NARROW, VARIANTS, dealt, lateIn, randomMoves } from '../../../test/coaching.js';
import * as solver from '../../solve.js';
import { autoplay, judgeMove, lastWinnable, review, reviewing } from '../index.js';
import { positionsAlong } from '../positions-along.js';

const verdictOf = (rules, position) => solver.solve(rules, position, { shorten: false, nodes: 200_000 }).verdict;

/** The start of a win, and then random moves until the game is lost. */
function thrownAway(rules) {
  for (let seed = 1; seed < 100; seed++) {
    const start = dealt(rules, seed);
    const win = solver.solve(rules, start, { nodes: 10_000 }).moves;
    if (win.length === 0) continue;
    const opening = win.slice(0, win.length / 3);
    const moves = [...opening, ...randomMoves(rules, positionsAlong(rules, start, opening).at(-1), 60, seed)];
    const positions = positionsAlong(rules, start, moves);
    if (verdictOf(rules, positions.at(-1)) === 'unwinnable') return { start, moves, positions };
  }
}

it.each(Object.entries(VARIANTS).slice(0, 6))(
  'in %s, it finds the losing move and all that keep the win @long',
  (_, rules) => {
    const { start, moves, positions } = thrownAway(rules);
    const { verdicts, losingMove, keeping } = review(rules, start, moves);
    const before = positions[losingMove - 1];
    expect([verdictOf(rules, before), verdictOf(rules, positions[losingMove])]).toEqual(['winnable', 'unwinnable']);
    expect(verdicts).toEqual(positions.map((_, at) => (at < losingMove ? 'winnable' : 'unwinnable')));
    expect(keeping).toEqual(legalMoves(rules, before).filter((move) => judgeMove(rules, before, move) === 'winnable'));
    expect(keeping).not.toEqual([]);
    expect(lastWinnable(rules, start, moves)).toBe(losingMove - 1);
  },
);

it('a won game, and a deal that could never be won, have no losing move', () => {
  const none = { losingMove: null, keeping: [], blame: null };
  const { moves } = autoplay(somerset, 2);
  const won = review(somerset, dealPosition(somerset, 2), moves);
  expect(won).toMatchObject({ ...none, verdicts: Array(moves.length + 1).fill('winnable') });
  const start = dealPosition(pasSeul, 3);
  expect(review(pasSeul, start, ['draw'])).toMatchObject({ ...none, verdicts: ['unwinnable', 'unwinnable'] });
  expect(lastWinnable(pasSeul, start, ['draw'])).toBeNull();
});

it('results stream in, and none is taken back', () => {
  const { start, moves } = thrownAway(somerset);
  const final = review(somerset, start, moves);
  const shown = [...new Set(reviewing(somerset, start, moves))];
  expect(shown.filter(({ verdicts }) => verdicts.includes('pending')).length).toBeGreaterThan(2);
  for (const { verdicts, losingMove } of shown) {
    expect(verdicts.map((verdict, at) => (verdict === 'pending' ? final.verdicts[at] : verdict))).toEqual(
      final.verdicts,
    );
    expect([null, final.losingMove]).toContain(losingMove);
  }
});

it('what the solver cannot decide is never a mistake, and costs few searches', () => {
  const { start, moves, positions } = thrownAway(somerset);
  const { losingMove } = review(somerset, start, moves);
  const hard = positions.slice(losingMove - 20, losingMove + 20).map((position) => JSON.stringify(position));
  const { solving } = solver;
  const spy = vi
    .spyOn(solver, 'solving')
    .mockImplementation((rules, position, options) =>
      solving(rules, position, hard.includes(JSON.stringify(position)) ? { nodes: 0 } : options),
    );
  const undecided = review(somerset, start, moves);
  const searches = spy.mock.calls.length;
  spy.mockRestore();
  expect(undecided).toMatchObject({ losingMove: null, blame: null });
  expect(undecided.verdicts[losingMove - 1]).toBe('unknown');
  expect(undecided.verdicts).not.toContain('pending');
  expect(searches).toBeLessThan(30);
});

it('an illegal move is refused with its place', () => {
  expect(() => review(somerset, dealPosition(somerset, 1), ['draw'])).toThrow(/^move 1, draw: .*no stock/);
});

describe('blame', () => {
  it('with nothing hidden, a losing move is a mistake', () => {
    const { start, moves } = thrownAway(somerset);
    const { blame, better, keeping } = review(somerset, start, moves);
    expect(blame).toBe('mistake');
    expect(keeping).toContain(better);
  });

  it('burying a card that could plainly have gone up is a mistake', () => {
    const position = lateIn(NARROW, ['<QS> KC', '<QH> <QD> KD'], 'KS KH', 'QC');
    const { losingMove, blame, better } = review(NARROW, position, ['draw']);
    expect({ losingMove, blame, better }).toEqual({ losingMove: 1, blame: 'mistake', better: 'QC-f' });
  });

  it('a move that a hint gave is only ever hindsight @long', () => {
    const blames = [1, 2, 4].map(
      (deal) => review(pasSeul, dealPosition(pasSeul, deal), autoplay(pasSeul, deal).moves).blame,
    );
    expect(blames).toContain('hindsight');
    expect(blames).not.toContain('mistake');
  });

  it('so is a wrong guess between equal chances, on either side', () => {
    // Only one king can have the space, and the game is won if it uncovers a jack.
    const rules = { ...NARROW, columns: [3, 3, 0], faceDown: [2, 2, 0] };
    const guesses = [
      review(rules, lateIn(rules, ['<JS> <QS> KS', '<QC> <JC> KC']), ['KS-3']),
      review(rules, lateIn(rules, ['<QS> <JS> KS', '<JC> <QC> KC']), ['KC-3']),
    ];
    expect(guesses).toMatchObject([
      { losingMove: 1, keeping: ['KC-3'], blame: 'hindsight', better: null },
      { losingMove: 1, keeping: ['KS-3'], blame: 'hindsight', better: null },
    ]);
  });
});
