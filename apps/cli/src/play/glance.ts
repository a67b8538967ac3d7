// What one end of a stored log shows. Playing a log takes a millisecond, and the folder may hold thousands.
import { SUITS, type Layout } from '@patience/rules';
import { closeSync, openSync, readSync } from 'node:fs';

/** Room for the rules and the cards, or for the last seventy events. */
const piece: Buffer = Buffer.alloc(3000);

function textAt(file: string, position: number): string {
  const descriptor = openSync(file, 'r');
  try {
    return piece.toString('latin1', 0, readSync(descriptor, piece, 0, piece.length, position));
  } finally {
    closeSync(descriptor);
  }
}

const KINGS: readonly (readonly [anyMove: string, home: string])[] = SUITS.map((suit) => [
  `"K${suit}-`,
  `"move":"K${suit}-f"`,
]);

/** It is `false` only for a game that was resigned, or in which all four kings went home after the last undo. */
export function mayBeUnfinished(file: string, bytes: number): boolean {
  const end = textAt(file, Math.max(0, bytes - piece.length));
  // A torn line does not count.
  if (!end.endsWith('\n')) return true;
  // Searching forward for a rare letter is many times faster than searching back.
  const lastJump = end.includes('jump') ? end.lastIndexOf('"jump"') : -1;
  const isHome = ([anyMove, home]: (typeof KINGS)[number]): boolean => {
    const at = end.lastIndexOf(anyMove);
    return at > lastJump && end.startsWith(home, at - '"move":'.length);
  };
  return !KINGS.every(isHome) && !end.includes('\n{"type":"resign"');
}

/** Gives a test of whether a log starts from these cards. */
export function startsFrom(cards: Layout): (file: string) => boolean {
  const text = JSON.stringify(cards);
  return (file) => textAt(file, 0).includes(text);
}
