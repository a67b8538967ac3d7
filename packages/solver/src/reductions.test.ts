import { DECK, dealPosition, pasSeul, somerset, withHouseRules } from '@patience/rules';
import { Board, MAX_MOVES, generate } from '@patience/rules/kernel';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Deadlines } from '../dist/chains/deadlines.js';
import { LiteralModel } from '../dist/literal/model.js';
import { following, solve } from '../dist/solve.js';

// A longer run: SOLVER_RUNS=5000 SOLVER_NODES=20000 SOLVER_SEED=2
const RUNS = Number(process.env.SOLVER_RUNS ?? 300);
const NODES = Number(process.env.SOLVER_NODES ?? 3000);
const SEED = Number(process.env.SOLVER_SEED ?? 1);

/** The verdict of a search over every legal move, with no reduction but column order. */
function literally(rules, position) {
  const plan = (_, settled) => [
    { model: new LiteralModel(rules, settled, false), rules, provesLoss: true, nodes: Infinity },
  ];
  const search = following(plan, rules, position, { nodes: NODES, shorten: false });
  for (;;) {
    const { done, value } = search.next();
    if (done) return value.verdict;
  }
}

/** A late position: low cards are home, and the rest are dealt to a few columns and played at random for a while. */
const latePosition = (base, shape) =>
  fc
    .record({
      low: fc.integer({ min: shape.low[0], max: shape.low[1] }),
      lead: fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }),
      width: fc.integer({ min: shape.width[0], max: shape.width[1] }),
      order: fc.array(fc.noBias(fc.nat()), { minLength: 52, maxLength: 52 }),
      faceDown: fc.nat(2),
      picks: fc.array(fc.nat(), { maxLength: 8 }),
    })
    .map(({ low, lead, width, order, faceDown, picks }) => {
      const [C, D, H, S] = lead.map((extra) => low + extra);
      const left = DECK.filter((_, code) => code >> 2 >= [C, D, H, S][code & 3]);
      left.sort((one, other) => order[DECK.indexOf(one)] - order[DECK.indexOf(other)]);
      const stock = base.stock ? left.splice(Math.min(3 * width, left.length >> 1)) : [];
      const columns = Array.from({ length: width }, (_, column) => left.filter((_, at) => at % width === column));
      const rules = { ...base, columns: columns.map((cards) => cards.length) };
      const hidden = columns.map((cards) => (base.faceDown[0] ? Math.max(0, Math.min(faceDown, cards.length - 1)) : 0));
      const board = new Board(rules, { columns, stock, faceDown: hidden, waste: [], foundations: { C, D, H, S } });
      board.settle();
      const steps = new Int32Array(MAX_MOVES);
      for (const pick of picks) {
        const count = generate(board, steps);
        if (count > 0) board.play(steps[pick % count]);
      }
      return { rules, position: board.toPosition() };
    });

const withStock = { low: [4, 8], width: [2, 4] };
const open = { low: [4, 7], width: [3, 6] };
const games = [
  ['Pas Seul', pasSeul, withStock],
  ['Pas Seul, last resort', withHouseRules(pasSeul, 'draw=last-resort'), withStock],
  ['Somerset', somerset, open],
  ['Somerset with runs', { ...somerset, lift: 'runs' }, { ...open, width: [3, 4] }],
  ['Somerset with hidden cards', { ...somerset, faceDown: [1] }, open],
  ['building on other suits', { ...somerset, build: 'other-suit' }, { low: [6, 8], width: [3, 4] }],
  [
    'building in suit, kings to spaces',
    { ...pasSeul, build: 'same-suit', spaces: 'kings' },
    { ...withStock, width: [4, 6] },
  ],
];

describe.each(['on', 'off'])('with worry-back %s, verdicts agree with and without reductions', (worryBack) => {
  test.each(games)('%s', (_, game, shape) => {
    const base = withHouseRules(game, `worry-back=${worryBack}`);
    const agreed = { winnable: 0, unwinnable: 0 };
    for (const { rules, position } of fc.sample(fc.noBias(latePosition(base, shape)), {
      seed: SEED,
      numRuns: RUNS,
    })) {
      const plain = literally(rules, position);
      if (plain === 'unknown') continue;
      const { verdict } = solve(rules, position, { nodes: 100_000, shorten: false });
      expect(verdict, JSON.stringify(position)).toBe(plain);
      agreed[verdict]++;
    }
    expect(agreed.winnable).toBeGreaterThan(RUNS / 20);
    expect(agreed.unwinnable).toBeGreaterThan(RUNS / 20);
  });
});

test.each(['', 'worry-back=on', 'draw=last-resort'])(
  'deadlines rule out no win in a whole deal of Pas Seul %s',
  (settings) => {
    const rules = withHouseRules(pasSeul, settings);
    const verdictOf = (deal) => solve(rules, dealPosition(rules, deal), { nodes: 5 * NODES, shorten: false }).verdict;
    const lost = Array.from({ length: RUNS / 2 }, (_, index) => SEED * 1e6 + index).filter(
      (deal) => verdictOf(deal) === 'unwinnable',
    );
    const { of } = Deadlines.prototype;
    Deadlines.prototype.of = () => 52;
    onTestFinished(() => void (Deadlines.prototype.of = of));
    const verdicts = lost.map(verdictOf);
    expect(verdicts).not.toContain('winnable');
    expect(verdicts.filter((verdict) => verdict === 'unwinnable').length).toBeGreaterThan(RUNS / 60);
  },
);
