import { eventsOf, legalMoves, statusOf } from '@patience/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED, anyGame, pathTo } from '../test/games.js';
import { applyEdit, buildTree, editsAdding, formatRecord, movesTo, readGame, type Edit } from './index.js';

const treeOf = (moves: string) => buildTree(readGame(`[Game "somerset"] [Deal "2"] ${moves}`));
const textOf = ({ game }) => formatRecord(game).split('\n').slice(3).join(' ').trim();
// An edit adds a comment only if its move lacks it, so a comment that was there twice comes back once.
const contents = (tree) =>
  [...new Set(tree.nodes)]
    .map((node) => JSON.stringify([pathTo(node), [...new Set(node.comments)]]))
    .sort() as string[];

const RECORD = 'JS-1 {one} {two} TH-1 (7C-7 {aside} JH-2 (TC-10)) JH-2 resign';

test.each<[Edit, string]>([
  [{ type: 'variation', moves: ['7C-7'] }, RECORD.replace('{two}', '{two} (7C-7)')],
  [{ type: 'comment', moves: ['JS-1'], text: 'first', replaces: 'one' }, RECORD.replace('one', 'first')],
  [{ type: 'comment', moves: ['7C-7'], text: 'new', replaces: 'gone' }, RECORD.replace('{two}', '{two} (7C-7 {new})')],
  [{ type: 'delete-comment', moves: ['JS-1'], text: 'one' }, RECORD.replace('{one} ', '')],
  [{ type: 'delete-variation', moves: ['JS-1', '7C-7', 'JH-2'] }, RECORD.replace('JH-2 (TC-10)', 'TC-10')],
  [{ type: 'delete-variation', moves: ['JS-1', '7C-7'] }, 'JS-1 {one} {two} TH-1 JH-2 resign'],
])('%j', (edit, expected) => {
  expect(textOf(applyEdit(treeOf(RECORD), edit))).toBe(expected);
});

test.each<Edit>([
  { type: 'variation', moves: ['JS-1', '7C-7'] },
  { type: 'comment', moves: ['JS-1'], text: 'two' },
  { type: 'delete-comment', moves: ['JS-1', 'TH-1'], text: 'one' },
  { type: 'delete-variation', moves: ['JS-1', 'TH-1'] },
  { type: 'delete-variation', moves: ['JS-1', '7C-7', 'KS-1'] },
])('%j changes nothing', (edit) => {
  const tree = treeOf(RECORD);
  expect(applyEdit(tree, edit)).toBe(tree);
});

test('moves that were played are not deleted, though what was added to them is', () => {
  const edit: Edit = { type: 'delete-variation', moves: ['JS-1', '7C-7'] };
  const after = applyEdit(treeOf(RECORD), edit, treeOf('JS-1 TH-1 (7C-7 JH-2) JH-2'));
  expect(textOf(after)).toBe(RECORD.replace(' (TC-10)', ''));
});

test('an illegal move is refused', () => {
  expect(() => applyEdit(treeOf(RECORD), { type: 'variation', moves: ['JS-3'] })).toThrow(/J♠ needs/);
});

test('in any game, a deleted variation can be put back, and no edit changes the result or the times @long', () => {
  const outcome = ({ game, mainLine }) => [statusOf(game), game.assisted, mainLine.map(({ move, at }) => [move, at])];
  let deletions = 0;
  fc.assert(
    fc.property(anyGame, fc.nat(), (game, pick) => {
      const tree = buildTree(game);
      const node = tree.nodes[pick % eventsOf(game).length];
      const moves = movesTo(node);
      const [next] = legalMoves(game.rules, node.position);
      const grown = applyEdit(tree, { type: 'comment', moves: next ? [...moves, next] : moves, text: 'A note' });
      expect(outcome(grown)).toEqual(outcome(tree));

      const cut = applyEdit(tree, { type: 'delete-variation', moves });
      if (cut === tree) return;
      deletions++;
      if (tree.mainLine[node.depth] !== node) expect(contents(cut).join()).not.toContain(`"${pathTo(node)}"`);
      const restored = editsAdding(node).reduce((before, edit) => applyEdit(before, edit), cut);
      expect(contents(restored)).toEqual(contents(tree));
      expect(outcome(restored)).toEqual(outcome(tree));
    }),
    SEEDED,
  );
  expect(deletions).toBeGreaterThan(20);
});
