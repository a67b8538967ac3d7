import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { afterAction, movesIn } from '../family/defined/index.js';
import { GAMES, bestMovesAt, blockedCards, checkFamily, checkMove, dealPosition, describeMoveIn } from '../index.js';
import { gameNamed, isBuilder, legalMoves, locateMove, parseMove, pilesOf, resolveMoveIn } from '../index.js';
import { DECK, viewOf, viewOfPile, withHouseRules } from '../index.js';

const playouts = readFileSync(new URL('../../fixtures/playouts-families.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ game }) => game !== 'yukon');

/** A game's rules, position and piles after some moves. */
function after(game, deal, moves = '', settings = '') {
  const rules = withHouseRules(gameNamed(game), settings);
  let position = dealPosition(rules, deal);
  for (const move of moves.match(/\S+/g) ?? [])
    position = afterAction(rules, position, movesIn(rules, position).get(move));
  return { rules, position, piles: pilesOf(rules).map((pile) => viewOfPile(viewOf(position), pile)) };
}

test.each(playouts)(
  '$game $rules playout $deal has the reference moves',
  ({ game, rules: settings, deal, steps, end }) => {
    const { rules, position: start } = after(game, deal, '', settings);
    let position = start;
    for (const { legal, play } of steps) {
      expect(legalMoves(rules, position).sort().join(' ')).toBe(legal);
      expect(checkMove(rules, position, play)).toBeUndefined();
      position = afterAction(rules, position, movesIn(rules, position).get(play));
    }
    expect(legalMoves(rules, position).sort().join(' ')).toBe(end.legal);
  },
);

test.each(GAMES.filter((rules) => !isBuilder(rules)))('$name passes the conformance check', (rules) => {
  expect(checkFamily(rules, { deals: 1, moves: 60 })).toEqual([]);
});

test.each([
  ['golf', '', '7S-w', '7♠ cannot go on 10♥, which takes a 9 or a jack'],
  ['golf', '', 'JD-w', 'J♦ is under 4♥'],
  ['golf', '', '7S-2', 'cards go only to the waste'],
  ['golf', '', '7S-f', 'Golf has no foundation'],
  ['golf', '', 'redeal', 'there is no redeal'],
  ['golf', '', 'QH+AH', 'Golf has no moves of two cards'],
  ['tripeaks', '', 'JD-w', 'J♦ is not face up'],
  ['pyramid', '', 'JD+2D', 'J♦ is under 2♦ and 9♥'],
  ['pyramid', '', 'QH+3C', 'Q♥ and 3♣ make 15, not 13'],
  ['pyramid', '', 'QH-f', 'a card leaves with another that makes 13, and only a king leaves alone'],
  ['pyramid', '', 'QH+QH', 'Q♥ cannot pair with itself'],
  ['pyramid', '', 'redeal', 'the waste is turned over only once the stock is empty'],
  ['pyramid', 'QH+AH', 'QH+AS', 'Q♥ has left the game'],
  ['spider', '', '1:7S-2', '7♠ needs an 8; column 2 ends in 3♠'],
  ['spider', '', '2:7S-9', '7♠ is not face up in column 2'],
  ['spider', '', '1:7S-11', 'Spider has no column 11'],
  ['spider', '', '1:7S-f', 'a run leaves by itself, once it goes from king to ace in one suit'],
  ['spider', '', '8S-10', '8S-10 is written 9:8S-10'],
])('in %s 1, after "%s", %s is refused: %s', (game, moves, move, message) => {
  const { rules, position } = after(game, 1, moves);
  expect(checkMove(rules, position, move)?.message).toBe(message);
});

test.each([
  ['spider', '8♠ – 10', '9:8S-10'],
  ['spider', '1: 7s-8s', '1:7S-9'],
  ['spider', '7S-9', { code: 'ambiguous', message: '7S-9 could be 1:7S-9 or 7:7S-9' }],
  ['pyramid', 'ah + qh', 'QH+AH'],
  ['pyramid', 'AH-QH', 'QH+AH'],
  ['golf', '7s-10h', '7S-w'],
])('in %s 1, %s is read as %j', (game, text, move) => {
  const { rules, position } = after(game, 1);
  expect(resolveMoveIn(rules, position, parseMove(text))).toEqual(move);
});

test.each([
  ['spider', '9:8S-10', '8♠ from column 9 to column 10'],
  ['spider', 'draw', 'deal a row'],
  ['golf', '7S-w', '7♠ to the waste'],
  ['pyramid', 'QH+AH', 'Q♥ with A♥'],
  ['pyramid', 'KS-f', 'K♠ to the discard pile'],
])('in %s, %s is "%s"', (game, move, words) => {
  expect(describeMoveIn(gameNamed(game), move)).toBe(words);
});

test.each([
  ['spider', '9:8S-10', ['9:8S-5']],
  ['pyramid', 'TS+3C', ['TS+3C']],
  ['pyramid', 'QH+AH', ['QH+AH', 'QH+AS']],
])('in %s 1, a tap on the card of %s offers %j', (game, move, best) => {
  const { rules, position, piles } = after(game, 1);
  const { source } = locateMove(move, piles);
  expect(bestMovesAt(source, viewOf(position), legalMoves(rules, position), rules).sort()).toEqual(best);
});

test('a refusal speaks of the twin that is in play, and not of one that has left', () => {
  const run = [...'KQJT98765432A'].map((rank) => `${rank}S`);
  const piles = { f: new Array(7).fill(run).flat(), 1: run.slice(1), 2: ['KS'] };
  const rules = gameNamed('spider');
  expect(checkMove(rules, dealPosition(rules, { piles }), 'AS-2').message).toBe('A♠ needs a 2; column 2 ends in K♠');
});

test('in Pyramid, a king that is sent elsewhere is told where it goes', () => {
  const rules = gameNamed('pyramid');
  const position = dealPosition(rules, { piles: { 1: ['KS'], f: DECK.slice(0, -1) } });
  expect(checkMove(rules, position, 'KS-w').message).toBe('a king leaves alone, as in KS-f');
});

test('a card that is entered face up under a face-down one is said to be covered', () => {
  const { rules, position } = after('tripeaks', 1);
  const entered = dealPosition(rules, { ...position, faceDown: { ...position.faceDown, 1: 0 } });
  expect(checkMove(rules, entered, 'JD-w').message).toBe('J♦ is under a face-down card');
});

test('in Spider, the cards under a break in rank or suit cannot move with their run', () => {
  const { rules, piles } = after('spider', 1, '', 'suits=2');
  const column = piles.find(({ id }) => id === '1');
  const blocked = (cards) => blockedCards(rules, { ...column, cards: cards.split(' ') });
  expect(['9S', '9S 8S 7S', '9S 8H 7H', '9S 8S 2S'].map(blocked)).toEqual([0, 0, 1, 2]);
});
