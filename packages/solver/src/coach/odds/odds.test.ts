import { freecell, klondike, pasSeul, somerset, viewOf, withHouseRules } from '@patience/rules';
import { describe, expect, it } from 'vitest';
import { NARROW, VARIANTS, after, dealt, lateIn, randomMoves } from '../../../test/coaching.js';
import { autoplay, findingOddsAlong, hasOdds, hint, judgeMove, lastWinnable, oddsAlong, oddsOf } from '../../index.js';
import { seeded, shuffled } from '../random.js';
import { positionsAlong } from '../positions-along.js';
import { unseenCards } from '../unseen.js';

const drawThree = withHouseRules(klondike, 'draw-count=3');
const WITH_ODDS = Object.entries({ pasSeul, klondike, drawThree });

/** Random moves from a deal, and how many of them keep the win. */
function goingAstray(rules, deal) {
  const start = dealt(rules, deal);
  const moves = randomMoves(rules, start, 40, deal);
  return { start, moves, kept: lastWinnable(rules, start, moves) ?? 0 };
}

/** Another deal, which looks the same all along some moves. */
function withUnseenShuffled(rules, start, moves) {
  const hidden = unseenCards(viewOf(after(rules, start, ...moves)));
  const others = shuffled(hidden, seeded(1));
  const swap = (cards) => cards.map((card) => others[hidden.indexOf(card)] ?? card);
  return { ...start, columns: start.columns.map(swap), stock: swap(start.stock) };
}

describe('the odds of a position', () => {
  it.each(Object.entries(VARIANTS))("in %s begin with the hint's move, and have legal plans @long", (_, rules) => {
    const start = dealt(rules, 2);
    const positions = positionsAlong(rules, start, randomMoves(rules, start, 45, 1));
    for (let at = 0; at < positions.length; at += 9) {
      const [view, earlier] = [viewOf(positions[at]), positions.slice(0, at).map(viewOf)];
      const options = oddsOf(rules, view, earlier);
      const hinted = hint(rules, view, earlier);
      expect([options[0]?.move ?? null, options[0]?.plan]).toEqual([hinted.move, hinted.plan]);
      expect(new Set(options.map(({ move }) => move)).size).toBe(options.length);
      const chances = options.flatMap(({ chance }) => chance ?? []);
      expect(chances).toEqual(chances.toSorted((one, other) => other - one));
      for (const { move, chance, reason, plan } of options) {
        expect(plan[0]).toBe(move);
        expect(reason).not.toBe('');
        const shown = positionsAlong(rules, positions[at], plan).map((position) => unseenCards(viewOf(position)));
        expect(shown.at(-2)).toEqual(shown[0]);
        if (hasOdds(rules)) expect(chance >= 0 && chance <= 1 && chance !== null).toBe(true);
        else if (unseenCards(view).length > 0) expect([null, 0]).toContain(chance);
      }
    }
  });

  it.each([somerset, withHouseRules(freecell, 'cells=2')])("in $title are the solver's 1 and 0", (rules) => {
    const chances = new Set();
    for (const deal of [1, 2, 3, 4, 5, 6]) {
      const { start, moves, kept } = goingAstray(rules, deal);
      const position = after(rules, start, ...moves.slice(0, kept));
      for (const { move, chance } of oddsOf(rules, viewOf(position))) {
        if (chance !== null) expect(judgeMove(rules, position, move)).toBe(chance ? 'winnable' : 'unwinnable');
        chances.add(chance);
      }
    }
    expect([...chances]).toEqual(expect.arrayContaining([0, 1]));
  });

  it.each(WITH_ODDS)(
    'in %s are the same wherever the unseen cards lie, in the first pass and after it @long',
    (_, rules) => {
      const start = dealt(rules, 3);
      const moves = randomMoves(rules, start, 70, 3);
      for (const line of [moves.slice(0, 4), moves]) {
        const twin = withUnseenShuffled(rules, start, line);
        expect(twin).not.toEqual(start);
        const [one, other] = [start, twin].map((from) => positionsAlong(rules, from, line).map(viewOf));
        expect(oddsOf(rules, other.at(-1), other.slice(0, -1))).toEqual(oddsOf(rules, one.at(-1), one.slice(0, -1)));
      }
    },
  );

  it('are not 0 where only the short search finds a way to a hidden card', () => {
    const columns = ['KS QH JC', 'JS TD 9C', '7C', '6H', '7H 6C 5H', 'QC JH TC 9H 8S', '<AC> <QS> JD TS 9D'];
    const position = { ...lateIn(klondike, columns, 'TH 8D', '9S KC KH 8C 8H 5C KD 3C 2C 7S QD 4C'), redeals: 1 };
    expect(oddsOf(klondike, viewOf(position))[0].chance).toBeGreaterThan(0.5);
  });

  it('are not given for a won game', () => {
    expect(oddsOf(NARROW, viewOf(lateIn(NARROW, [])))).toEqual([]);
  });

  it('put a move that has been shown to lose last, at 0', () => {
    const view = viewOf(dealt(pasSeul, 5));
    const { move } = oddsOf(pasSeul, view)[0];
    expect(oddsOf(pasSeul, view, [], [{ view, move }]).at(-1)).toMatchObject({ move, chance: 0 });
  });

  it('exist only for the rules that they were fitted to', () => {
    const others = [withHouseRules(pasSeul, 'draw=last-resort'), withHouseRules(klondike, 'redeals=2'), somerset];
    expect(WITH_ODDS.map(([, rules]) => hasOdds(rules))).toEqual([true, true, true]);
    expect(others.map(hasOdds)).toEqual([false, false, false]);
  });
});

describe('the odds along a game', () => {
  it.each(WITH_ODDS)('by hints in %s are all luck, and end at the result @long', (_, rules) => {
    const [start, { moves, status }] = [dealt(rules, 5), autoplay(rules, 5)];
    const points = oddsAlong(rules, start, moves);
    const unseen = positionsAlong(rules, start, moves).map((position) => unseenCards(viewOf(position)).length);
    expect(points.map(({ choice }) => choice)).toEqual(unseen.map(() => 0));
    expect(points.filter(({ luck }, at) => luck !== 0 && unseen[at] === unseen[at - 1])).toEqual([]);
    expect(points.filter(({ luck }) => luck !== 0).length).toBeGreaterThan(10);
    expect(points[0].chance).toBeCloseTo(oddsOf(rules, viewOf(start))[0].chance, 1);
    // Hints can be stuck without a proof, and only a proof gives 0.
    expect(status === 'won' ? [1] : [0, 0.001]).toContain(points.at(-1).chance);
  });

  it('blame bad moves, add up, and come in order', () => {
    const work = findingOddsAlong(pasSeul, dealt(pasSeul, 5), Array(34).fill('draw'));
    const reports = [];
    let step = work.next();
    for (; !step.done; step = work.next()) if (step.value !== reports.at(-1)) reports.push(step.value);
    const points = step.value;
    expect(reports.length).toBeGreaterThan(10);
    for (const report of reports) expect(report).toEqual(points.slice(0, report.length));
    points
      .slice(1)
      .forEach(({ chance, choice, luck }, at) => expect(points[at].chance + choice + luck).toBeCloseTo(chance));
    expect(points.reduce((sum, { choice }) => sum + choice, 0)).toBeLessThan(-0.15);
  });

  it.each(WITH_ODDS)('in %s do not depend on the cards that never showed @long', (_, rules) => {
    const start = dealt(rules, 5);
    const moves = randomMoves(rules, start, 14, 5);
    expect(oddsAlong(rules, withUnseenShuffled(rules, start, moves), moves)).toEqual(oddsAlong(rules, start, moves));
  });

  it('with nothing hidden fall from 1 to 0 at the losing move', () => {
    const { start, moves, kept } = goingAstray(somerset, 2);
    expect(oddsAlong(somerset, start, moves.slice(0, kept + 1)).slice(-2)).toEqual([
      { chance: 1, choice: 0, luck: 0 },
      { chance: 0, choice: -1, luck: 0 },
    ]);
  });

  it('have no figure under other rules, and refuse an illegal move', () => {
    const rules = withHouseRules(klondike, 'redeals=0');
    expect(oddsAlong(rules, dealt(rules, 1), ['draw'])).toEqual(Array(2).fill({ chance: null, choice: 0, luck: 0 }));
    expect(() => oddsAlong(rules, dealt(rules, 1), ['redeal'])).toThrow(/move 1, redeal/);
  });
});
