import { pasSeul, perform, type Game } from '@patience/engine';
import { expect, test } from 'vitest';
import { pathTo, playOut } from '../test/games.js';
import { buildTree, cursorAt, formatRecord, readGame, seek, step } from './index.js';

const read = (moves: string) => readGame(moves, { rules: pasSeul, deal: 1 });
const movesOf = (game: Game) => formatRecord(game).split('\n\n')[1].trim();
const undo = { type: 'undo' };

test('an undone line becomes a variation, and the line played on is the main one', () => {
  expect(movesOf(playOut(read('draw draw'), [undo, undo, { type: 'move', move: 'QC-3' }]))).toBe('QC-3 (draw draw)');
});

test('a move made twice from one position is one node', () => {
  expect(movesOf(playOut(read('QC-3 {first}'), [undo, { type: 'move', move: 'QC-3' }]))).toBe('QC-3 {first}');
});

test('moves that were taken back can be redone after a trip through a record', () => {
  const game = playOut(read('draw'), [undo, { type: 'move', move: 'QC-3' }, undo]);
  expect(buildTree(game).mainLine).toHaveLength(1);
  expect(perform(readGame(formatRecord(game)), { type: 'redo' })).toMatchObject({ point: { move: 'QC-3' } });
});

test("a node's position comes after its forced steps, and its id is a place to play on from", () => {
  const tree = buildTree(read('QC-3 draw'));
  const { id, position } = tree.mainLine[1];
  expect(position.faceDown[1]).toBe(1);
  expect(perform(tree.game, { type: 'jump', to: id })).toMatchObject({ point: { position } });
});

test('a cursor stops at both ends, and keeps to the variation that it is on', () => {
  const tree = buildTree(read('draw draw (QC-3 2S-4 draw)'));
  expect(step(cursorAt(tree), -1).node).toBe(tree.root);
  expect(pathTo(seek(cursorAt(tree), 99).node)).toBe(' draw draw');
  const aside = cursorAt(tree, tree.mainLine[1].children[1]);
  expect(pathTo(step(step(aside, -2), 3).node)).toBe(' draw QC-3 2S-4');
});
