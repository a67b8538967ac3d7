import { newGame, pasSeul, perform, somerset } from '@patience/engine';
import { expect, test } from 'vitest';
import { formatBoard, formatLog, formatRecord, formatSolvitaire, readGame } from './index.js';

const played = perform(newGame(pasSeul, 1), { type: 'move', move: 'draw' });
const dealt = newGame(somerset, 2);
const board = formatBoard(somerset, dealt.start.cards);

test.each([
  ['a record', formatRecord(played)],
  ['a log', formatLog(played)],
  ['a board', board],
  ['a Solvitaire deal', formatSolvitaire(pasSeul, played.start.cards)],
])('%s reads the same inside a Markdown fence', (_, text) => {
  expect(formatLog(readGame(`\`\`\`text\r\n${text}\`\`\`\n`))).toBe(formatLog(readGame(text)));
});

test('a fault inside a fence keeps its line', () => {
  expect(() => readGame('```\n[Game "pas-seul"][Deal "1"]\ndrow\n```')).toThrow(expect.objectContaining({ line: 3 }));
});

test.each([
  [`\x1b[32m${board}\x1b[0m`, 'colour codes'],
  [board.replace(': KD', '\x1b[32m: KD'), 'colour codes'],
  [`${formatLog(played)}{"type":"resign",}`, 'nothing follows its last comma'],
])('a file that was mangled in copying is refused with the cause', (text, cause) => {
  expect(() => readGame(text)).toThrow(cause);
});
