import type { Game } from '@patience/engine';
import { buildTree } from '../tree.js';
import { escape } from './escapes.js';
import { outlineOf, type Part } from './outline.js';

const WIDTH: number = 80;

function wordsOf(parts: readonly Part[]): string[] {
  const words: string[] = [];
  parts.forEach((part, index) => {
    if (part === ')') words[words.length - 1] += ')';
    if (typeof part === 'string') return;
    if (part.move) words.push(parts[index - 1] === '(' ? `(${part.move}` : part.move);
    for (const text of part.comments) words.push(`{${escape(text, '}')}}`);
  });
  return words;
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < WIDTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => `${line}\n`).join('');
}

/** A game as a record: its main line, variations and comments. @throws PatienceError past the nesting limit. */
export function formatRecord(game: Game): string {
  const { headers, parts } = outlineOf(buildTree(game));
  const words = wordsOf(parts);
  if (game.resigned) words.push('resign');
  return words.length > 0 ? `${headers}\n${wrap(words)}` : headers;
}
