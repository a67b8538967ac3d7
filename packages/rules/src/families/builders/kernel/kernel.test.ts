import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DECK,
  BUILDERS,
  checkMove,
  dealPosition,
  defineGame,
  effectsOf,
  rankOf,
  suitOf,
  viewOf,
} from '@patience/rules';
import {
  Board,
  CELL,
  DRAW,
  FOUNDATION,
  MAX_MOVES,
  REDEAL,
  check,
  decodeMove,
  generate,
  stepOf,
} from '@patience/rules/kernel';

const variant = fc
  .record({
    base: fc.constantFrom(...BUILDERS),
    build: fc.constantFrom('alternate-colours', 'same-suit', 'other-suit', 'any-suit'),
    lift: fc.constantFrom('runs', 'single-cards', 'supermoves', 'any-cards'),
    spaces: fc.constantFrom('anything', 'kings'),
    forcedAces: fc.boolean(),
    worryBack: fc.boolean(),
    talon: fc.constantFrom(
      {},
      { draw: 'last-resort', redeals: 0 },
      { drawCount: 3, redeals: 'unlimited' },
      { drawCount: 2, redeals: 1, cells: 2 },
    ),
  })
  .map(({ base, talon, ...play }) => defineGame({ ...base, ...play, ...(base.stock && talon) }));

function legal(board) {
  const steps = new Int32Array(MAX_MOVES);
  return [...steps.subarray(0, generate(board, steps))];
}

/** Checks a property at each position of random games under random rules. */
function everywhere(property) {
  const picks = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  const game = fc.property(variant, fc.integer({ min: 1, max: 2 ** 31 - 1 }), picks, (rules, deal, picks) => {
    const board = new Board(rules, dealPosition(rules, deal));
    board.settle();
    for (const pick of picks) {
      property(board);
      const steps = legal(board);
      if (steps.length === 0) return;
      board.play(steps[pick % steps.length]);
    }
  });
  fc.assert(game, { seed: 1, numRuns: 100 });
}

test('there are always 52 distinct cards', () => {
  everywhere((board) => {
    const { columns, waste, stock, cells = [], foundations } = board.toPosition();
    const home = DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
    expect([...columns.flat(), ...waste, ...stock, ...cells.filter(Boolean), ...home].sort().join()).toBe(
      DECK.toSorted().join(),
    );
  });
});

test('unmake undoes make @long', () => {
  everywhere((board) => {
    const state = () => JSON.stringify([board.toPosition(), [...board.top], [...board.pile]]);
    const before = state();
    for (const step of legal(board)) {
      const undo = board.make(step);
      expect(state()).not.toBe(before);
      board.unmake(undo);
      board.takeBack(board.play(step));
      expect(state()).toBe(before);
    }
  });
});

test('the effects of a move are what making it does', () => {
  everywhere((board) => {
    const position = board.toPosition();
    for (const step of legal(board).slice(-3)) {
      const undo = board.make(step);
      expect({ ...position, ...effectsOf(board.rules, position, decodeMove(step)) }).toEqual(board.toPosition());
      board.unmake(undo);
    }
  });
});

const everyStep = [
  DRAW,
  REDEAL,
  ...DECK.flatMap((_, card) => [...Array(13).keys(), CELL, FOUNDATION].map((to) => stepOf(card, to))),
];

test('check accepts exactly what generate lists', () => {
  everywhere((board) => {
    expect(everyStep.filter((step) => !check(board, step)).sort()).toEqual(legal(board).sort());
  });
});

test('the list of moves has room for every card to go to every space', () => {
  const rules = defineGame({ name: 'one-pile', columns: [52, ...Array(12).fill(0)], lift: 'any-cards', cells: 1 });
  const moves = legal(new Board(rules, dealPosition(rules, 1)));
  expect(new Set(moves).size).toBe(52 * 12 + 1);
});

test('neither a view nor a refusal tells hidden cards apart', () => {
  let turn = 0;
  everywhere((board) => {
    const position = board.toPosition();
    const hidden = [
      ...(position.redeals ? [] : position.stock),
      ...position.columns.flatMap((cards, at) => cards.slice(0, position.faceDown[at])),
    ];
    const swap = (card) => (hidden.includes(card) ? hidden[(hidden.indexOf(card) + 1) % hidden.length] : card);
    const other = {
      ...position,
      stock: position.stock.map(swap),
      columns: position.columns.map((cards) => cards.map(swap)),
    };
    const view = JSON.stringify(viewOf(position));
    expect(JSON.stringify(viewOf(other))).toBe(view);
    expect(hidden.filter((card) => view.includes(`"${card}"`))).toEqual([]);
    const moves = everyStep.filter((_, at) => at % 23 === turn % 23).map(decodeMove);
    const answers = (from) => JSON.stringify(moves.map((move) => checkMove(board.rules, from, move)));
    expect(answers(other)).toBe(answers(position));
    expect(answers(position)).not.toMatch(/undefined|NaN/);
    turn++;
  });
});
