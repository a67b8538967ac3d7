import { DECK, defineGame, gameNamed, klondike, legalMoves, pasSeul } from '@patience/rules';
import { cardsWithout, houseRulesIn, preferredScoring, withHouseRules, withScoring } from '@patience/rules';
import type { Card, Position } from '@patience/rules';
import { expect, test } from 'vitest';
import { pointAt, type AnyGame } from './game.js';
import { startGame } from './machine.js';
import { gameAfter, newGame } from './play.js';
import { scoresOf } from './scores.js';

const drawThree = withHouseRules(klondike, 'draw-count=3');

const play = <G extends AnyGame>(game: G, moves: string): G =>
  moves.split(' ').reduce((at, move) => gameAfter(at, move), game);

/** Every card up to the tens is home. The stock's first card is drawn first. */
function ending(stock: Card[], columns: Card[][], faceDown: number[] = []): Position {
  const rest = cardsWithout(
    DECK.filter((card) => /[JQK]/.test(card[0])),
    [...stock, ...columns.flat()],
  );
  return {
    columns: [0, 1, 2, 3, 4, 5, 6].map((index) => (index === 6 ? rest.toReversed() : (columns[index] ?? []))),
    faceDown: [0, 1, 2, 3, 4, 5, 6].map((index) => faceDown[index] ?? 0),
    stock,
    waste: [],
    foundations: { C: 10, D: 10, H: 10, S: 10 },
  };
}

test("Klondike's steps score as the rules say, and an undo takes them back", () => {
  let game = newGame(klondike, ending(['QH', 'JD'], [['KS'], ['JC', 'JS'], ['JH']], [0, 1]));
  expect(scoresOf(game)).toEqual({ standard: 0, vegas: 148 });
  const steps = [
    ['draw', 0, 148],
    ['QH-1', 5, 148],
    // From column to column is worth nothing, but a card turns up.
    ['JS-1', 10, 148],
    ['JC-f', 20, 153],
    ['draw', 20, 153],
    ['JD-f', 30, 158],
    ['TS-3', 15, 153],
  ] as const;
  for (const [move, standard, vegas] of steps) {
    game = gameAfter(game, move);
    expect(scoresOf(game), move).toEqual({ standard, vegas });
  }
  expect(scoresOf(gameAfter(game, { type: 'undo' }))).toEqual({ standard: 30, vegas: 158 });
});

test('the standard score stops at 0 after each step', () => {
  const start = newGame(klondike, ending(['KH'], [['JC'], ['JS']]));
  expect(scoresOf(play(start, 'JC-f draw redeal')).standard).toBe(0);
  expect(scoresOf(play(start, 'JC-f draw redeal JS-f')).standard).toBe(10);
});

test('with draw 3 each redeal after the second costs 20', () => {
  const start = play(newGame(drawThree, ending(['KH'], [['JC'], ['JS'], ['JH']])), 'JC-f JS-f JH-f');
  const after = (redeals: number) => scoresOf(play(start, 'draw redeal '.repeat(redeals).trim())).standard;
  expect([1, 2, 3, 4].map(after)).toEqual([30, 30, 10, 0]);
});

test('with autoFinish if-free, a finish waits while it would take a redeal that costs points', () => {
  const statusAfter = (stock: Card[], autoFinish: boolean | 'if-free') => {
    const game = newGame(klondike, ending(stock, [['JC']]));
    const actor = startGame(klondike, { game, autoplay: true, autoFinish });
    actor.send({ type: 'move', move: 'draw' });
    return actor.getSnapshot().value;
  };
  expect(statusAfter(['QH', 'KH', 'JH'], true)).toBe('won');
  expect(statusAfter(['QH', 'KH', 'JH'], 'if-free')).toBe('playing');
  expect(statusAfter(['KH', 'QH', 'JH'], 'if-free')).toBe('won');
});

test('a point whose position the log has left out keeps its score', () => {
  let game = newGame(klondike, ending(['KH'], [['JC']]));
  while (game.log.length < 16_400) game = play(game, 'draw redeal');
  game = play(game, 'JC-f draw');
  expect(scoresOf({ ...game, point: pointAt(game, game.log.length - 2) }).standard).toBe(10);
});

test('Spider scores 500, less its moves and draws, and 100 for each run', () => {
  const spider = gameNamed('spider');
  const dealt = newGame(spider, 1);
  expect(scoresOf(play(dealt, `${legalMoves(spider, dealt.point.position)[0]} draw`))).toEqual({ standard: 498 });
  const run = [...'KQJT98765432A'].map((rank) => `${rank}S` as Card);
  const piles = { f: new Array<Card[]>(7).fill(run).flat(), 1: run.slice(0, 12), 2: run.slice(12) };
  const nearlyWon = newGame(spider, { piles, faceDown: {}, counters: {} });
  expect(scoresOf(gameAfter(nearlyWon, '2:AS-1'))).toEqual({ standard: 1299 });
});

test('other games have no score, even under the name of one that has', () => {
  const impostor = defineGame({ ...klondike, spaces: 'anything' });
  for (const rules of [pasSeul, gameNamed('golf'), impostor]) expect(scoresOf(newGame(rules, 1))).toEqual({});
});

test('choosing Vegas sets one pass with draw 1 and three with draw 3, and changes nothing else', () => {
  expect(houseRulesIn(withScoring(klondike, 'vegas'))).toBe('redeals=0');
  expect(houseRulesIn(withScoring(drawThree, 'vegas'))).toBe('draw-count=3 redeals=2');
  for (const name of ['standard', 'none']) expect(withScoring(klondike, name)).toBe(klondike);
  expect(withScoring(pasSeul, 'vegas')).toBe(pasSeul);
  expect(preferredScoring(gameNamed('spider'), 'vegas')?.name).toBe('standard');
  expect(preferredScoring(klondike, 'none')).toBeUndefined();
});
