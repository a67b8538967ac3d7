import { describe, expect, test } from 'vitest';
import {
  DECK,
  MAX_DEAL,
  bestMoves,
  checkMove,
  dealPosition,
  defineGame,
  finishingMoves,
  gameNamed,
} from '../../index.js';
import { layOut, legalMoves, nextForced, outcomeOf, parseDealNumber, parseMove, pasSeul } from '../../index.js';
import { resolveMove, safeMove, somerset, viewOf, withHouseRules } from '../../index.js';

const cards = (text = '') => text.match(/[^\s<>]+/g) ?? [];

/** A position from columns such as `<JD> 7C / 9H`. Columns that are not given hold a king, which takes only queens. */
function table(rules, text, { waste, stock, home = {} } = {}) {
  const given = text.split('/');
  const columns = rules.columns.map((_, column) => given[column] ?? 'KS');
  return {
    columns: columns.map(cards),
    faceDown: columns.map((column) => column.split('<').length - 1),
    waste: cards(waste),
    stock: cards(stock),
    foundations: { C: 0, D: 0, H: 0, S: 0, ...home },
  };
}

const refusal = (rules, position, move) => checkMove(rules, position, move)?.message;

describe.each([pasSeul, somerset])('in $title', (rules) => {
  test('columns build downward in alternating colours', () => {
    const position = table(rules, '7H / 8S / 9C / 8D');
    expect(refusal(rules, position, '7H-2')).toBeUndefined();
    expect(checkMove(rules, position, '7H-3')).toEqual({
      code: 'does-not-build',
      message: '7♥ needs a black 8; column 3 ends in 9♣',
    });
    expect(refusal(rules, position, '7H-4')).toBe('7♥ needs a black 8; column 4 ends in 8♦');
    expect(refusal(rules, position, '7H-1')).toBe('7♥ is already in column 1');
    expect(refusal(rules, position, '7H-11')).toBe(
      `there is no column 11; the columns are 1 to ${rules.columns.length}`,
    );
  });

  test('ranks do not wrap', () => {
    expect(refusal(rules, table(rules, 'KH / AS'), 'KH-2')).toBe('K♥ needs an empty column; column 2 ends in A♠');
  });

  test('foundations build upward by suit', () => {
    const position = table(rules, '3H / 3S / 3C 9D', { home: { H: 2, S: 1, C: 2 } });
    expect(refusal(rules, position, '3H-f')).toBeUndefined();
    expect(refusal(rules, position, '3S-f')).toBe('3♠ must wait; its foundation needs 2♠ next');
    expect(refusal(rules, position, '3C-f')).toBe('3♣ is under 9♦');
  });

  test('an empty column takes any card', () => {
    expect(refusal(rules, table(rules, '9D 4C / '), '4C-2')).toBeUndefined();
  });

  test('the game is won with every card home, and lost with no legal move', () => {
    const home = { C: 13, D: 13, H: 13, S: 13 };
    expect(outcomeOf(rules, table(rules, '/'.repeat(9), { home }))).toBe('won');
    expect(legalMoves(rules, table(rules, '/'.repeat(9), { home }))).toEqual([]);
    expect(outcomeOf(rules, table(rules, '2C / 9C'))).toBe('lost');
  });

  test('a dead game with a pointless move left is still playing', () => {
    expect(outcomeOf(rules, table(rules, '2C 8S 7H / 3C 8C'))).toBe('playing');
  });
});

describe('Pas Seul', () => {
  test('deals six columns of three, two face down, and a stock of 34', () => {
    expect(viewOf(dealPosition(pasSeul, 1))).toMatchObject({
      columns: ['AD', 'QC', 'KH', '3H', '2S', 'KS'].map((card) => ({ faceDown: 2, cards: [card] })),
      stock: 34,
      waste: [],
    });
  });

  test('moves an ordered run, whole or in part, to a card or a space', () => {
    const position = table(pasSeul, '<2C> 9C 8H 7S / TD / 9S / / 4D 6C 5H');
    for (const move of ['9C-2', '8H-3', '9C-4', '8H-4', '7S-4']) expect(legalMoves(pasSeul, position)).toContain(move);
    expect(refusal(pasSeul, position, '4D-4')).toBe('the cards from 4♦ to 5♥ do not form a run');
  });

  test('says the same of a face-down card as of one in the stock', () => {
    const position = table(pasSeul, '<2C> 9C', { stock: '2D' });
    expect(refusal(pasSeul, position, '2C-2')).toBe('2♣ is not face up');
    expect(refusal(pasSeul, position, '2D-2')).toBe('2♦ is not face up');
  });

  test("plays only the waste's top card", () => {
    const position = table(pasSeul, '9C', { waste: '8D 8H', home: { H: 7 } });
    expect(legalMoves(pasSeul, position)).toEqual(['8H-f', '8H-1']);
    expect(refusal(pasSeul, position, '8D-1')).toBe('8♦ is under 8♥');
  });

  test('counts a draw as a move, and has no redeal', () => {
    expect(outcomeOf(pasSeul, table(pasSeul, '2C', { stock: '5D' }))).toBe('playing');
    expect(refusal(pasSeul, table(pasSeul, '2C', { waste: '5D' }), 'draw')).toMatch(/no redeal/);
  });

  test('turns up an uncovered card, and sends free aces home', () => {
    expect(nextForced(pasSeul, table(pasSeul, '<2C> <AH>'))).toEqual({ type: 'turn-up', card: 'AH' });
    expect(nextForced(pasSeul, table(pasSeul, '<2C> AH'))).toEqual({ type: 'ace', card: 'AH' });
    expect(nextForced(pasSeul, table(pasSeul, '2C', { waste: 'AD' }))).toEqual({ type: 'ace', card: 'AD' });
  });

  test('worries back only by house rule, and never a forced ace', () => {
    const position = table(pasSeul, '4S / 2S', { home: { H: 3, D: 1 } });
    const worrying = withHouseRules(pasSeul, 'worry-back=on');
    expect(checkMove(pasSeul, position, '3H-1').code).toBe('no-worry-back');
    expect(checkMove(worrying, position, '3H-1')).toBeUndefined();
    expect(checkMove(worrying, position, 'AD-2').code).toBe('forced-ace');
  });

  describe('under draw=last-resort', () => {
    const strict = withHouseRules(pasSeul, 'draw=last-resort');

    test.each([
      ['a card can go home', '2H', {}, '2♥ to its foundation'],
      ['the waste can be played', '9C', { waste: '8H' }, '8♥ to column 1'],
      ['a card can be turned up', '<5C> 8H / 9C', {}, '8♥ to column 2'],
      ['a column can be emptied', '8H 7S / 9C', {}, '8♥ to column 2'],
    ])('a draw is refused while %s', (_, columns, piles, named) => {
      const position = table(strict, columns, { stock: '5D', home: { H: 1 }, ...piles });
      expect(refusal(strict, position, 'draw')).toBe(`drawing is a last resort; you can still play ${named}`);
      expect(refusal(pasSeul, position, 'draw')).toBeUndefined();
    });

    test.each([
      ['shuttles between twins', '<5C> 9S 8H / <6C> 9C'],
      ['moves a whole column to a space', '8H 7S / '],
    ])('a move that only %s does not bar it', (_, columns) => {
      const legal = legalMoves(strict, table(strict, columns, { stock: '5D' }));
      expect(legal).toEqual(expect.arrayContaining(['8H-2', 'draw']));
    });
  });
});

describe('Somerset', () => {
  test('deals all 52 cards face up to ten columns', () => {
    const { columns, stock } = viewOf(dealPosition(somerset, 1));
    expect(columns.map((column) => column.cards.length)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 8, 8]);
    expect(stock).toBe(0);
    expect(refusal(somerset, dealPosition(somerset, 1), 'draw')).toBe('Somerset has no stock to draw from');
  });

  test('moves only the top card', () => {
    expect(refusal(somerset, table(somerset, '8H 7S / 9C / /'), '8H-2')).toMatch(/only one card moves at a time/);
  });

  test('leaves aces to the player', () => {
    expect(nextForced(somerset, table(somerset, 'AH'))).toBeUndefined();
    expect(legalMoves(somerset, table(somerset, 'AH'))).toEqual(['AH-f']);
  });

  test("lets a foundation's top card come back, unless worry-back is off", () => {
    const position = table(somerset, '4S / 3S / 2S', { home: { H: 3, D: 1 } });
    expect(legalMoves(somerset, position)).toEqual(['AD-3', '3H-1']);
    expect(refusal(somerset, position, '2H-2')).toBe('2♥ is under 3♥');
    expect(legalMoves(withHouseRules(somerset, 'worry-back=off'), position)).toEqual([]);
  });
});

describe('a safe card', () => {
  const strict = withHouseRules(somerset, 'worry-back=off');

  test.each([
    [somerset, { C: 5, S: 5, D: 4 }, '7H-f'],
    [somerset, { C: 5, S: 4, D: 4 }, undefined],
    [somerset, { C: 5, S: 5, D: 3 }, undefined],
    [somerset, { C: 6, S: 6, D: 0 }, undefined],
    [strict, { C: 6, S: 6, D: 0 }, '7H-f'],
  ])('depends on the other foundations (%#)', (rules, home, move) => {
    expect(safeMove(rules, table(rules, '7H', { home: { H: 6, ...home } }))).toBe(move);
  });

  test('under draw=last-resort is one that nothing could cover', () => {
    const rules = withHouseRules(pasSeul, 'draw=last-resort');
    const position = (home) => table(rules, '7H', { stock: 'KD', home: { H: 6, D: 5, ...home } });
    expect(safeMove(rules, position({ C: 5, S: 5 }))).toBeUndefined();
    expect(safeMove(rules, position({ C: 6, S: 6 }))).toBe('7H-f');
  });
});

describe('where any cards move together', () => {
  const yukon = gameNamed('yukon');

  test.each([
    ['7H-2', undefined],
    ['7H-f', '7♥ is under 2♣'],
    ['7H-3', 'only a king may fill an empty column, not 7♥'],
    ['7H-1', '7♥ is already in column 1'],
    ['7D-2', '7♦ is not face up'],
  ])('%s is answered with %s', (move, message) => {
    expect(checkMove(yukon, table(yukon, '<7D> 7H KS 2C / 8S /////'), move)?.message).toBe(message);
  });

  test('a card is not safe while one that it could hold is in play, even if that is next to go up', () => {
    const safe = (settings, home) => {
      const rules = withHouseRules(yukon, settings);
      return safeMove(rules, table(rules, '7H / 6S KD /////', { home: { H: 6, C: 6, ...home } }));
    };
    expect(safe('', { S: 5, D: 6 })).toBeUndefined();
    expect(safe('', { S: 6, D: 0 })).toBe('7H-f');
    expect(safe('worry-back=on', { S: 6, D: 4 })).toBeUndefined();
    expect(safe('worry-back=on', { S: 6, D: 5 })).toBe('7H-f');
  });
});

test('a game finishes by itself only when nothing is hidden and nothing is in the way', () => {
  const home = { C: 13, D: 13, H: 12, S: 11 };
  expect(finishingMoves(pasSeul, table(pasSeul, 'KH QS / KS ////', { home }))).toEqual(['QS-f', 'KH-f', 'KS-f']);
  expect(finishingMoves(pasSeul, table(pasSeul, 'KH / QS KS ////', { home }))).toBeUndefined();
  expect(finishingMoves(pasSeul, table(pasSeul, '<KH> QS / KS ////', { home }))).toBeUndefined();
});

test('a tapped card goes home, or else onto a card, or else into a space', () => {
  const best = (text, home) => {
    const position = table(somerset, text, { home });
    return bestMoves(viewOf(position), legalMoves(somerset, position), '7H', somerset);
  };
  expect(best('2C 7H / 8S / ', { H: 6, C: 5, S: 5, D: 4 })).toEqual(['7H-f']);
  expect(best('2C 7H', { H: 6 })).toEqual(['7H-f']);
  expect(best('7H / ', { H: 6 })).toEqual(['7H-f']);
  expect(best('2C 7H / 8S / 8C / ')).toEqual(['7H-2', '7H-3']);
  expect(best('2C 7H / / ')).toEqual(['7H-2']);
  expect(best('7H / ')).toEqual([]);
});

test('a tapped card that may still be needed has a choice, whether or not the rules are given', () => {
  for (const build of ['alternate-colours', 'same-suit', 'other-suit', 'any-suit'])
    for (const draw of ['any-time', 'last-resort'])
      for (const worryBack of [true, false]) {
        const rules = defineGame({ ...pasSeul, name: 'other', build, draw, worryBack });
        const beside = build === 'same-suit' ? '8H' : '8S';
        for (const [C, D, S] of ['000', '444', '545', '555', '616', '665', '666'].map((text) => [...text].map(Number)))
          for (const column of [beside, '']) {
            const position = table(rules, `KD 7H / ${column}`, { stock: 'KC', home: { H: 6, C, D, S } });
            const best = (known) => bestMoves(viewOf(position), legalMoves(rules, position), '7H', known);
            const needed = safeMove(rules, position) === undefined;
            expect(best(rules)).toEqual(needed ? ['7H-f', '7H-2'] : ['7H-f']);
            if (needed || Math.min(C, D, S) === 6) expect(best()).toEqual(best(rules));
          }
      }
});

describe('deals', () => {
  test.each([0, -1, 1.5, NaN, MAX_DEAL + 1])('there is no deal %s', (deal) => {
    expect(() => layOut(somerset, deal)).toThrow(/from 1 to 2147483647/);
  });

  test('a number may be typed with separators, and with nothing else', () => {
    expect(['617', ' #617', '1,000,000'].map(parseDealNumber)).toEqual([617, 617, 1_000_000]);
    for (const text of ['', '1e3', '0x10', '1,5', '1.0']) expect(() => parseDealNumber(text)).toThrow();
  });

  test('given as cards are refused with the card at fault', () => {
    const { columns } = layOut(somerset, 1);
    const given = (first) => () => layOut(somerset, { columns: [first, ...columns.slice(1)], stock: [] });
    expect(given(['JD'])().columns).toEqual(columns);
    expect(given([])).toThrow('the deal lacks JD');
    expect(given(['2D'])).toThrow('the deal has 2D (2♦) twice and lacks JD');
    expect(given(['1X'])).toThrow('"1X" is not a card');
    expect(() => layOut(somerset, { columns: [], stock: [] })).toThrow('the deal has no cards');
    expect(() => layOut(somerset, { columns: [DECK], stock: [] })).toThrow('Somerset has 10 columns');
    expect(() => layOut(somerset, { columns: columns.toReversed(), stock: [] })).toThrow('column 1 has 8 cards');
  });
});

describe('notation', () => {
  test.each([
    ['7h-3', '7H-3'],
    ['10d - F', 'TD-f'],
    ['7♥\uFE0F–8♠', '7H-8S'],
    ['DRAW', 'draw'],
    ['7H', undefined],
    ['1H-3', 'AH-3'],
    ['11H-3', undefined],
    ['7H-3x', undefined],
  ])('%s reads as %s', (text, move) => {
    expect(parseMove(text)).toBe(move);
  });

  test('a card as a target means the column that ends in it', () => {
    const position = table(somerset, '7H / 8C 2D / 8S');
    expect(resolveMove(position, '7H-8S')).toBe('7H-3');
    expect(resolveMove(position, '7H-8C')).toMatchObject({ message: 'no column ends in 8♣' });
  });
});

describe('rule data', () => {
  test.each([pasSeul, somerset])('$title is valid', (rules) => {
    expect(defineGame(rules)).toEqual(rules);
  });

  test('a title may have joined emoji, and nothing that commands a terminal or turns text round', () => {
    const titled = (title) => () => defineGame({ ...somerset, title }).title;
    expect(titled('Chef 👩\u200D🍳')()).toBe('Chef 👩\u200D🍳');
    for (const title of ['\x1b[31m', 'a\u202Eb', 'a\nb']) expect(titled(title)).toThrow('control character');
  });

  test('names are read however they are cased or spaced', () => {
    expect(gameNamed('Pas Seul')).toBe(pasSeul);
    expect(withHouseRules(pasSeul, 'Worry_Back = ON; draw=last-resort')).toMatchObject({
      worryBack: true,
      draw: 'last-resort',
    });
    expect(() => withHouseRules(somerset, 'draw=any-time')).toThrow('Somerset has no house rule "draw"');
    expect(() => withHouseRules(somerset, 'worry-back=yes')).toThrow('must be worry-back=on or worry-back=off');
    expect(() => withHouseRules(somerset, 'worry-back=on, Worry-Back=off')).toThrow('given as both on and off');
    expect(withHouseRules(somerset, 'worry-back=off worry-back=OFF').worryBack).toBe(false);
  });

  test.each([
    [{ columns: [] }, '1 to 13 columns'],
    [{ columns: [30, 30] }, 'need 60 cards'],
    [{ columns: [3], stock: false }, 'must hold all 52'],
    [{ columns: [52], stock: true }, 'none for a stock'],
    [{ columns: [52], draw: 'last-resort' }, 'needs a stock'],
    [{ columns: [3], faceDown: [3] }, 'fewer face-down cards'],
    [{ columns: [3], faceDown: [1, 1] }, '2 numbers for 1 columns'],
    [{ columns: [3], build: 'up' }, '"build" must be one of'],
    [{ columns: [3], passes: 2 }, '"passes" is not a rule'],
    [{}, '"columns" is missing'],
  ])('%j is refused', (data, reason) => {
    expect(() => defineGame({ name: 'game', ...data })).toThrow(reason);
  });
});
