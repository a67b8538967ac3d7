import { expect, test } from 'vitest';
import { decodeText } from './index.js';

test('UTF-8 is read, with or without a byte-order mark', () => {
  expect(decodeText(Buffer.from('{café ♠}'))).toBe('{café ♠}');
  expect(decodeText(Buffer.from('\uFEFF{café ♠}'))).toBe('{café ♠}');
});

test.each([
  ['Windows-1252', Buffer.from('{café}', 'latin1')],
  ['UTF-16', Buffer.from('\uFEFFdraw', 'utf16le')],
  ['half a character', Buffer.from('♠').subarray(0, 2)],
])('%s is refused, with the way to save it', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow(/not UTF-8.*Save As/);
});
