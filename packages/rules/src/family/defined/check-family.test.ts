import { expect, test } from 'vitest';
import acesUp from '../../../../../examples/games/aces-up.js';
import { checkFamily, checkMove, dealPosition, defineFamily, definitionOf, rulesFrom, somerset } from '../../index.js';

const faultIn = (changes) => checkFamily({ ...acesUp, ...changes }, { deals: 3 })[0]?.message;

test('the example passes', () => {
  expect(checkFamily(acesUp)).toEqual([]);
});

test.each([
  ['loses a card', { play: (rules, { piles }, { from = 'stock' }) => void piles[from].pop() }, /the position lacks/],
  ['deals too few cards', { deal: (rules, cards) => ({ piles: { stock: cards.slice(1) } }) }, /after the deal.*lacks/],
  ['deals to no pile', { deal: (rules, cards) => ({ piles: { talon: cards } }) }, /has no pile "talon"/],
  ['does not play', { play: () => ({}) }, /play changes nothing/],
  ['changes the position', { isWon: (rules, { piles }) => piles.f.push('AS') < 0 }, /isWon threw TypeError/],
  [
    'throws',
    { whyNot: (rules, { piles }) => piles.nothing.length },
    /whyNot threw TypeError: .* at check-family.test.ts:\d+$/,
  ],
  ['forces without end', { forced: () => ({ type: 'move', from: '1', to: '2', count: 1 }), play() {} }, /with no end/],
  [
    'peeks to list',
    { moves: (rules, { piles }) => (piles.stock.at(-1) < 'A' ? [{ type: 'draw' }] : []) },
    /moves gives away/,
  ],
  ['peeks to refuse', { whyNot: (rules, { piles }) => `${piles.stock[0]} is last` }, /whyNot gives away/],
  [
    'names a hidden card',
    { moves: () => [{ type: 'move', from: 'stock', to: '1', count: 1 }] },
    /takes a face-down card/,
  ],
  ['leaves out a count', { moves: () => [{ type: 'move', from: '1', to: '2' }] }, /takes undefined from the 1 cards/],
  ['lists a move twice', { moves: () => [{ type: 'draw' }, { type: 'draw' }] }, /lists draw twice/],
  ['discards what comes back', { discards: ['1'] }, /the pile "1", but the cards under its top still matter/],
  ['numbers a pile', { layout: () => ['stock', 1] }, /write 1 in quotes/],
  ['misspells a pile', { layout: () => [{ id: 'f', nmae: 'x' }] }, /a pile has no field "nmae"/],
  ['fans a column', { layout: () => [{ id: '1', fan: 3 }] }, /only the waste has a fan/],
  ['misspells an action', { moves: () => [{ type: 'draw', cuont: 3 }] }, /a draw action has no field "cuont"/],
  ['misspells a forced step', { forced: () => ({ type: 'turn-up', form: '1' }) }, /has no field "form"/],
  ['misspells a deal', { deal: (rules, stock) => ({ piles: { stock }, facedown: {} }) }, /no field "facedown"/],
  ['forgets its second deck', { layout: () => [...'12345678'].map((id) => `f${id}`) }, /deck must list the cards/],
  ['has a strange pile', { layout: () => ['talon'] }, /a pile's id is text such as/],
])('a family that %s is told so', (_, changes, fault) => {
  expect(faultIn(changes)).toMatch(fault);
});

test.each([
  [undefined, /an object with a name/],
  [{ ...acesUp, name: 'somerset' }, /the name "somerset" is taken/],
  [{ ...acesUp, title: 'a\nb' }, /needs a title/],
  [{ ...acesUp, moves: undefined }, /it has no function moves/],
  [{ ...acesUp, whynot() {} }, /a definition has no field "whynot"; its fields are name, /],
  [{ ...acesUp, houseRules: [{ name: 'a', values: ['1'], label: '' }] }, /a house rule has no field "label"/],
  [{ ...acesUp, forced: true }, /it has no function forced/],
  [{ ...acesUp, houseRules: { suits: ['1', '2'] } }, /a house rule has a name and values/],
  [{ ...acesUp, houseRules: [{ name: 'suits', values: [1, 2] }] }, /a house rule has a name and values/],
])('a definition is refused: %#', (definition, fault) => {
  expect(() => defineFamily(definition)).toThrow(fault);
});

test.each([
  [{}, 'the waste cannot be turned over now'],
  [{ redealsLeft: () => Infinity }, 'the waste cannot be turned over until the stock is empty'],
])('an early redeal is not refused for good: %#', (changes, message) => {
  const rules = defineFamily({ ...acesUp, ...changes });
  expect(checkMove(rules, dealPosition(rules, 1), 'redeal').message).toBe(message);
});

test('stored rules only name a family, and one that the host lacks is refused by that name', () => {
  const rules = defineFamily(acesUp);
  const stored = definitionOf(rules);
  expect(stored).toEqual({ family: 'aces-up', houseRules: '' });
  expect(rulesFrom(stored, [somerset, defineFamily(acesUp)])).toBe(rules);
  expect(() => rulesFrom(stored, [somerset])).toThrow('there is no game "aces-up"');
});

test('a position that is entered must be the whole deck, on the piles of its game', () => {
  const rules = defineFamily(acesUp);
  const { piles, faceDown } = dealPosition(rules, 1);
  expect(() => dealPosition(rules, { piles: { ...piles, f: ['JD'] }, faceDown })).toThrow('has JD (J♦) twice');
  expect(() => dealPosition(rules, { piles, faceDown: { 1: 2 } })).toThrow('column 1 has 1 cards, so 2 cannot be');
  expect(() => dealPosition(rules, dealPosition(somerset, 1))).toThrow('not laid out for Aces Up');
  expect(() => dealPosition(somerset, dealPosition(rules, 1))).toThrow('not laid out for Somerset');
});
