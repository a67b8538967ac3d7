import { PatienceError, newGame, pasSeul, somerset } from '@patience/engine';
import { base64urlnopad } from '@scure/base';
import fnv1a from '@sindresorhus/fnv1a';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { SEEDED, anyGame, essenceOf, pathTo, playOut } from '../../test/games.js';
import { buildTree, cursorAt, formatLink, isLink, readGame, readLink } from '../index.js';
import { seal } from './envelope.js';

const game = playOut(newGame(pasSeul, 617), [3, 1, { type: 'undo' }, 4, { type: 'comment', text: 'hm' }, 1, 5, 9]);
const link = formatLink(buildTree(game));

function sealed(bytes: Uint8Array) {
  const body = `v1.${base64urlnopad.encode(bytes)}`;
  return `${body}.${fnv1a(body, { size: 32 }).toString(36)}`;
}

test('a link keeps the whole record, and the move being looked at', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), (game, pick) => {
      const tree = buildTree(game);
      const node = tree.nodes[pick % tree.nodes.length];
      const link = formatLink(tree, node);
      expect(link).toMatch(/^[\w.-]+[a-z\d]$/);
      const opened = readLink(link);
      expect(essenceOf(opened.tree.game)).toEqual(essenceOf(game));
      expect(pathTo(opened.node)).toBe(pathTo(node));
    }),
    SEEDED,
  );
});

test.each([
  `#${link}`,
  `https://example.org/games/replay#${link}\n`,
  `/replay#${link}`,
  `${link.slice(0, 40)}\r\n${link.slice(40)}`,
  ...['.', ')', ').', ']', '>', '!?', '…', '”', '。', '%22', '_', ' :)'].map(
    (mark) => `https://example.org/replay/#${link}${mark}`,
  ),
  `(${link})`,
  `<https://example.org/replay/#${link}>`,
  `[https://example.org/replay/#${link}]`,
  `[game](https://example.org/replay/#${link}).`,
])('%j opens', (text) => {
  expect(isLink(text)).toBe(true);
  expect(essenceOf(readLink(text).tree.game)).toEqual(essenceOf(game));
});

test.each([
  'v1.patience',
  'game#1.patience',
  '[Game "somerset"]',
  '#v1.2 of my script\ndraw',
  'https://example.org/\n[Game "somerset"]',
  'https://example.org/\n: KD 7H',
])('%j is no link', (text) => {
  expect(isLink(text)).toBe(false);
});

test('a link cut off or altered at any character says so', () => {
  for (let at = 0; at < link.length; at++) {
    expect(() => readLink(link.slice(0, at))).toThrow('cut off or altered');
    const altered = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
    expect(() => readLink(altered)).toThrow('cut off or altered');
  }
});

test('a link from a later release says so', () => {
  expect(() => readLink(link.replace('v1', 'v2'))).toThrow('needs a newer Patience');
});

test('a decompression bomb is refused, and so is a game too large to open again', () => {
  for (const bytes of [200_001, 900_000, 20_000_000]) {
    expect(() => readLink(sealed(deflateSync(new Uint8Array(bytes))))).toThrow('at most 200 kB');
  }
  const wordy = playOut(newGame(somerset, 1), Array(21).fill({ type: 'comment', text: 'x'.repeat(10_000) }));
  expect(() => formatLink(buildTree(wordy))).toThrow('share the game as a file');
});

test('forged contents with a sound checksum give only clean errors', () => {
  const steps = fc.string({ unit: fc.constantFrom(...'00001112()#!*9 é') });
  const headers = fc.constantFrom('[Game "pas-seul"][Deal "1"]', '[Game "somerset"][Deal "1"][Undone "2"]', '', 'draw');
  const forged = fc.oneof(
    fc.uint8Array({ minLength: 1 }).map(sealed),
    fc.json().map(seal),
    fc.tuple(headers, steps, fc.string()).map((contents) => seal(JSON.stringify(contents))),
  );
  fc.assert(
    fc.property(forged, (text) => {
      try {
        expect(readLink(text).node.position).toBeDefined();
      } catch (error) {
        expect(error).toBeInstanceOf(PatienceError);
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('a link keeps to the variation being followed, even from before its fork', () => {
  const tree = buildTree(readGame('[Game "somerset"] [Deal "9"] 8C-4 7H-4 4D-1 (TH-8 JD-10)'));
  const [main, variation] = tree.mainLine[2].children.map((node) => cursorAt(tree, node).line);
  for (const line of [main, variation]) {
    for (const node of line) {
      const opened = readLink(formatLink(tree, node, line));
      expect([opened.node.depth, opened.line.map(({ move }) => move)]).toEqual([
        node.depth,
        line.map(({ move }) => move),
      ]);
    }
  }
  expect(formatLink(tree, main[1], main)).toBe(formatLink(tree, main[1]));
});
