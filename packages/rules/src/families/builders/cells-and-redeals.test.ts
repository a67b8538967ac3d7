import { describe, expect, test } from 'vitest';
import {
  DECK,
  BUILDERS,
  bestMoves,
  builtInGame,
  checkMove,
  dealPosition,
  defineGame,
  definitionOf,
  effectsOf,
} from '../../index.js';
import {
  finishingMoves,
  freecell,
  gameNamed,
  klondike,
  layOut,
  legalMoves,
  parseMove,
  pasSeul,
  safeMove,
} from '../../index.js';
import { viewOf, withHouseRules } from '../../index.js';

const cardsIn = (text) => text.match(/\w\w/g) ?? [];

/** A late position. Every card that it does not name is home. */
function late(rules, columns, { stock = '', waste = '', cells = '', redeals } = {}) {
  const out = cardsIn([...columns, stock, waste, cells].join(' '));
  const [C, D, H, S] = [...'CDHS']
    .map((suit) => DECK.filter((card) => card[1] === suit).findIndex((card) => out.includes(card)))
    .map((rank) => (rank < 0 ? 13 : rank));
  return {
    columns: rules.columns.map((_, at) => cardsIn(columns[at] ?? '')),
    faceDown: rules.columns.map(() => 0),
    stock: cardsIn(stock),
    waste: cardsIn(waste),
    foundations: { C, D, H, S },
    ...(rules.cells > 0 && { cells: Array.from({ length: rules.cells }, (_, at) => cardsIn(cells)[at] ?? null) }),
    redeals,
  };
}

function after(rules, position, ...moves) {
  return moves.reduce((from, move) => {
    expect(checkMove(rules, from, move)).toBeUndefined();
    return { ...from, ...effectsOf(rules, from, move) };
  }, position);
}

test.each(BUILDERS)('$title is a valid definition, and is stored and read back as itself', (game) => {
  expect(defineGame(game)).toEqual(game);
  expect(builtInGame(defineGame(JSON.parse(JSON.stringify(definitionOf(game)))))).toBe(game);
  expect(gameNamed(game.title)).toBe(game);
  expect(layOut(game, layOut(game, 1))).toEqual(layOut(game, 1));
});

test("FreeCell deal 1 is Microsoft's", () => {
  expect(layOut(freecell, 1).columns[0].join(' ')).toBe('JD KD 2S 4C 3S 6D 6S');
});

test('only a game that offers a house rule stays itself under it', () => {
  expect(builtInGame(withHouseRules(klondike, 'draw-count=3 redeals=0'))).toBe(klondike);
  expect(builtInGame(withHouseRules(freecell, 'cells=0'))).toBe(freecell);
  expect(builtInGame({ ...pasSeul, redeals: 'unlimited' })).toBeUndefined();
  expect(builtInGame({ ...klondike, drawCount: 2 })).toBeUndefined();
  expect(() => withHouseRules(pasSeul, 'redeals=1')).toThrow('it has worry-back and draw');
});

test.each([
  [{ ...freecell, filledCells: 5 }, '5 cells cannot be filled'],
  [{ ...freecell, acesHome: true }, 'the deck has 48 for them'],
  [{ ...freecell, redeals: 1 }, 'redeals=1 needs a stock'],
  [{ ...freecell, cells: 9 }, '"cells" must be one of'],
  [{ ...klondike, draw: 'last-resort' }, 'no redeal'],
])('an impossible definition is refused: %#', (data, reason) => {
  expect(() => defineGame(data)).toThrow(reason);
});

test('moves to cells and redeals are read as people type them', () => {
  expect(['10♥ – C', 'Redeal', '7h-7c'].map(parseMove)).toEqual(['TH-c', 'redeal', '7H-7C']);
});

describe('cells', () => {
  const full = ['KS', 'KH', 'KC', 'KD'];

  test('a run that is too long is refused with the number that may move, and an empty target is no space', () => {
    const position = late(freecell, ['JS TH 9S 8H', 'QH', '', 'QS', ...full], { cells: 'QC QD JC' });
    expect(checkMove(freecell, position, 'JS-2')).toBeUndefined();
    expect(checkMove(freecell, position, 'JS-3').message).toBe(
      'the run from J♠ has 4 cards, and there is room to move only 2 there',
    );
    expect(checkMove(freecell, position, '9S-3')).toBeUndefined();
  });

  test('take the top card of a column, and none from another cell', () => {
    const position = after(freecell, late(freecell, ['QS JH', 'TC'], { cells: '9D' }), 'JH-c');
    expect(position.cells).toEqual(['9D', 'JH', null, null]);
    expect(checkMove(freecell, position, 'JH-c').message).toBe('J♥ is already in a cell');
    expect(after(freecell, position, '9D-2').cells).toEqual([null, 'JH', null, null]);
    expect(checkMove(freecell, after(freecell, position, 'QS-c', 'TC-c'), '9D-c').code).toBe('already-there');
  });

  test('get a tapped card that has nowhere to be built, before a space does', () => {
    const position = late(freecell, ['2S 9H', '3S KD']);
    const tap = (card) =>
      bestMoves(
        viewOf(position),
        legalMoves(freecell, position).filter((move) => !move.endsWith('f')),
        card,
      );
    expect([tap('9H'), tap('KD')]).toEqual([['9H-c'], ['KD-3']]);
  });
});

describe('the stock', () => {
  const threes = withHouseRules(klondike, 'draw-count=3 redeals=1');

  test('comes back in the same order, which the player then knows, until the redeals run out', () => {
    const start = dealPosition(threes, 1);
    const pass = Array(8).fill('draw');
    expect(after(threes, start, 'draw').waste).toEqual(start.stock.slice(0, 3));
    expect(viewOf(after(threes, start, 'draw')).seenStock).toBeUndefined();
    const again = after(threes, start, ...pass, 'redeal');
    expect(viewOf(again)).toMatchObject({ seenStock: start.stock, waste: [], redeals: 1 });
    expect(checkMove(threes, after(threes, again, ...pass), 'redeal').message).toBe('there is no redeal left');
  });

  test('autoplay leaves the waste alone while taking a card would change what the next pass reaches', () => {
    const waste = { waste: 'KS QS' };
    expect(safeMove(threes, late(threes, [], waste))).toBeUndefined();
    expect(safeMove(threes, late(threes, [], { ...waste, redeals: 1 }))).toBe('QS-f');
    expect(safeMove(klondike, late(klondike, [], waste))).toBe('QS-f');
  });

  test('the automatic finish goes round it, unless that would tell the order of unseen cards', () => {
    const stock = 'KS QS';
    expect(finishingMoves(klondike, late(klondike, [], { stock: 'QS KS' }))).toEqual(['draw', 'QS-f', 'draw', 'KS-f']);
    expect(finishingMoves(klondike, late(klondike, [], { waste: 'QS KS' }))).toEqual([
      'redeal',
      'draw',
      'QS-f',
      'draw',
      'KS-f',
    ]);
    const endless = withHouseRules(klondike, 'draw-count=3');
    expect(finishingMoves(endless, late(endless, [], { stock }))).toBeUndefined();
    expect(finishingMoves(endless, late(endless, [], { stock, redeals: 1 }))).toEqual(['draw', 'QS-f', 'KS-f']);
    expect(finishingMoves(endless, late(endless, [], { stock: 'QS KS', redeals: 1 }))).toBeUndefined();
  });
});
