// Boards and solutions as people type them.
import { freecell, klondike, layOut, pasSeul } from '@patience/rules';
import { expect, test } from 'vitest';
import { faultIn, printed } from '../../test/games.js';
import { formatPosition, readGame } from '../index.js';

const late = printed('late-board');
const talon = printed('pysol-klondike-460');
const fresh = formatPosition(freecell, layOut(freecell, 1));
const DEAL_1 = { rules: freecell, deal: 1 };

function numbered(board: string, label: (number: number) => string) {
  let number = 0;
  return board.replace(/^:/gm, () => label(++number));
}

test.each([
  ['named columns', numbered(late, (number) => `Column ${number}:`), late],
  ['columns from 0', numbered(fresh, (number) => `c${number - 1}:`), fresh],
  ['words for no card', `${late.replace(/^:$/gm, ': (empty)')}Free cells: none`, late],
  ['a long title', `Stuck on the 9S\nGame as dealt\nHome game\nby Ann\nMonday\n${late}`, late],
  ['a note after the cards', late.replace('KC QD', 'KC QD # stuck here'), late],
  ['a label with no colon', late.replace('Foundations:', 'Foundations'), late],
  ['quoted fields', fresh.replace(/^: /gm, '').replace(/\w\w/g, '"$&"').replaceAll(' ', ','), fresh],
  ['a fence under a title', `Look:\n~~~text\n${late}~~~\n`, late],
  ['one pair of brackets', talon.replaceAll('> <', ' '), talon],
  ['brackets that touch', talon.replaceAll('> <', '><'), talon],
  ['the name of a solver', `Freecell Solver board\n${late}`, late],
])('a board with %s is the same position', (_, text, clean) => {
  expect(readGame(text).start).toEqual(readGame(clean).start);
});

test("a title's game is chosen if the cards fit it, unless the caller names another", () => {
  const titled = `Baker’s Game #1, for Freecell Solver\n${fresh}`;
  expect(readGame(titled).rules.name).toBe('bakers-game');
  expect(readGame(titled, { rules: freecell }).rules).toEqual(freecell);
  expect(readGame(`Sent from Somerset\n${fresh}`).rules).toEqual(freecell);
});

test('a title or a row of cells that speaks of a house rule needs that rule', () => {
  expect(faultIn(`Klondike, draw three\n${talon}`)).toContain('"draw three", and the game has draw-count=1');
  expect(faultIn(`Klondike, draw three\n${talon}`, { rules: klondike, houseRules: 'draw-count=3' })).toBe('none');
  expect(faultIn(`Freecells: - -\n${fresh}`)).toContain('[Game "freecell"] [Rules "cells=2"]');
  expect(faultIn(`Freecells: - -\n${fresh}`, { houseRules: 'cells=2' })).toBe('none');
});

test('columns that play has built as high as they were dealt hide no card', () => {
  const runs = ['KS QH JS', 'KH QS JH', 'KC QD JC', 'KD QC JD', 'TS 9H 8S', 'TH 9S 8H'];
  const board = `Foundations: TC TD 7H 7S\n${runs.join('\n')}`;
  expect(readGame(board).point.position.faceDown).toEqual([0, 0, 0, 0, 0, 0]);
  const unmarked = formatPosition(pasSeul, layOut(pasSeul, 2)).replace(/[<>]/g, '');
  expect(readGame(`Foundations: -\n${unmarked}`).start.cards).toEqual(layOut(pasSeul, 2));
});

test.each([
  ['below a title', 'Solution\n5c 5d\n5a 5b 5h'],
  ['below their board', `${fresh}\n5c 5d\n5a 5b 5h`],
])('moves that are spelled like cards are played %s', (_, text) => {
  expect(readGame(text, DEAL_1).point.depth).toBe(5);
});

const asHeader = (board: string) => `[Position "${board.trim().replaceAll('\n', ' / ')}"]`;

test.each([
  [numbered(fresh, (number) => `${9 - number}:`), '1:1 column 1 should come here, not 8'],
  [late.replace(/^:\n/gm, ''), 'write an empty column as a lone ":"'],
  [`${late.replace(':\n', '').replace(' TS', '')}Freecells: TS`, 'the deal has 7 columns and cells'],
  [`FreeCell\n${late.replace(/^:\n/gm, '')}`, 'FreeCell has 8 columns, and the deal has 4'],
  [fresh + fresh, 'a file holds one board'],
  [`Redeals: 1\n${talon}`, 'house rules go in headers'],
  [`${late}9S-f`, '10:1 "9S-f" is a move; convert the board to a record'],
  [talon.replace('<4H>', '(4H)'), '3:1 a face-down card is written like <4H>'],
  [talon.replace('<4H>', '<4H'), 'have no closing >'],
  [`[Game "freecell"] [Deal "1"] ${asHeader(late)}`, '1:30 give either a Position or a Deal, not both'],
  ['[Game "freecell"] [Deal "1"] [Undone "1"]\n5a 5b', 'only a record can have an Undone header'],
])('typed text %# is refused with its cause', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});

test.each(['5a 5z\n5b 5c', 'Move a crad from stack 0 to freecell 0\nMove a card from stack 1 to freecell 1'])(
  'a slip in the first line of %j does not make it a title',
  (text) => {
    expect(faultIn(text, DEAL_1)).toMatch(/^bad-syntax 1:\d+ .* is not a move/);
  },
);

test.each([late, printed('solvitaire-deal')])('the limit on the length of board %# is exact', (text) => {
  expect(faultIn(text.padEnd(20_000))).toBe('none');
  expect(faultIn(text.padEnd(20_001))).toContain('a board holds at most 20000 characters');
});

test.each(['1.\n2.\n', ',\n;\n', '[Position "- / -"]'])('%j above bare moves does not make them a board', (top) => {
  expect(readGame(`${top}QC-3`, { rules: pasSeul, deal: 1 }).point.depth).toBe(1);
});
