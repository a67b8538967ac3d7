// Which of a board's lines are which columns. That depends on the game.
import type { Rules } from '@patience/rules';
import { fromRows } from './board-words.js';
import type { Board } from './board.js';
import type { Piles } from './piles.js';

/** The piles as they would lie in a game. Some files leave their arrangement to be worked out from its shape. */
export type Arrangement = (rules: Rules) => Piles;

export const heightsOf = ({ columns }: Piles): string => columns.map(({ length }) => length).join();

/** PySolFC writes an empty column as a blank line, and people leave blank lines that mean nothing. */
export function arrangeBoard(board: Board): Arrangement {
  const { columns, faceDown } = board;
  const { gaps, marked } = board.typed;
  const inner = gaps.slice(1, -1);
  const between = inner.reduce((sum, gap) => sum + gap, 0);
  const spaced = marked || between === 0 || inner.every(Boolean);
  return (rules) => {
    const lacking = rules.columns.length - columns.length;
    if (lacking === 0) return { ...board, doubt: spaced ? 0 : 2 };
    const after = Math.min(gaps[columns.length], lacking - between);
    const before = lacking - between - after;
    const byRows = !marked && !faceDown && fromRows(columns, rules.columns);
    if (byRows) return { ...board, columns: byRows };
    if (marked || after < 0 || before > gaps[0]) return board;
    const blanks = [before, ...inner, after];
    const spread = <Item>(items: readonly Item[], blank: Item): Item[] =>
      blanks.flatMap((count, at) => [...new Array<Item>(count).fill(blank), ...items.slice(at, at + 1)]);
    const doubt = Number(spaced) + Number(before < gaps[0]) / 2;
    return { ...board, columns: spread(columns, []), faceDown: faceDown && spread(faceDown, 0), doubt };
  };
}
