import { lineWidth } from '../terminal/words.js';

type Entry = readonly [typed: string, does: string];

const TOPICS: Readonly<Record<string, readonly Entry[]>> = {
  Moves: [
    ['7h', 'send 7H to its best place'],
    ['7h 3, 7h f', 'to column 3, or home'],
    ['5, w', 'from column 5, or the waste'],
    ['5 3, w 3', 'from there to column 3'],
    ['7h c, c2', 'to a cell, or from cell 2'],
    ['rd, redeal', 'turn the waste over'],
    ['d, draw', 'take from the stock'],
    ['f, finish', 'send the last cards up'],
  ],
  'Second thoughts': [
    ['u, undo', 'take a move back'],
    ['r, redo', 'make it again'],
    ['h, hint', 'from the visible cards'],
    ['m, moves', 'list the legal moves'],
    ['back', 'to the last winnable place'],
    ['restart', 'to the deal'],
  ],
  'The game': [
    ['n, new [N]', 'another deal'],
    ['auto', 'safe autoplay on or off'],
    ['save [FILE]', 'as a record; .jsonl, a log'],
    ['link', 'an address to share'],
    ['share', 'a win, with no spoilers'],
    ['note TEXT', 'comment on the last move'],
    ['rules', 'how to play'],
    ['resign', 'give up'],
    ['q, quit', '--resume comes back'],
  ],
};

const COLUMN: number = 42;

/** Everything that a player can type: in two columns, if there is room. */
export function listCommands(): string {
  const paired = lineWidth() >= 80;
  const linesOf = (entries: readonly Entry[]): string[] => {
    const cells = entries.map(([typed, does]) => `${typed.padEnd(12)}${does}`);
    if (!paired) return cells.map((cell) => ` ${cell}`);
    return cells.flatMap((cell, at) => (at % 2 ? [] : `  ${cell.padEnd(COLUMN)}${cells[at + 1] ?? ''}`.trimEnd()));
  };
  return Object.entries(TOPICS)
    .flatMap(([topic, entries]) => [topic, ...linesOf(entries)])
    .join('\n');
}
