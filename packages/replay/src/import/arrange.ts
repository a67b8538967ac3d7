// Which of a board's lines are which columns. That depends on the game.
import type { Card, Rules } from '@patience/rules';
import type { Board } from './board.js';
import type { Piles } from './piles.js';

/** The piles as they would lie in a game. Some files leave their arrangement to be worked out from its shape. */
export type Arrangement = (rules: Rules) => Piles;

export const heightsOf = ({ columns }: Piles): string => columns.map(({ length }) => length).join();

/** The columns of a fresh deal that was typed row by row, as it lies on a table. */
function fromRows(board: Board, rules: Rules): Piles | undefined {
  const rows = Array.from({ length: Math.max(...rules.columns) }, (_, row) =>
    rules.columns.filter((height) => height > row),
  );
  if (board.typed.marked || board.faceDown || rows.map(({ length }) => length).join() !== heightsOf(board))
    return undefined;
  const left = board.columns.map((row) => [...row]);
  const columns = rules.columns.map((height) => left.slice(0, height).map((row) => row.shift() as Card));
  return { ...board, columns };
}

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
    const byRows = fromRows(board, rules);
    if (byRows || marked || after < 0 || before > gaps[0]) return byRows ?? board;
    const blanks = [before, ...inner, after];
    const spread = <Item>(items: readonly Item[], blank: Item): Item[] =>
      blanks.flatMap((count, at) => [...new Array<Item>(count).fill(blank), ...items.slice(at, at + 1)]);
    const doubt = Number(spaced) + Number(before < gaps[0]) / 2;
    return { ...board, columns: spread(columns, []), faceDown: faceDown && spread(faceDown, 0), doubt };
  };
}
