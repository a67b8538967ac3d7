/** A pip's place: its column from -1 to 1, and its row from -1 (top) to 1 (bottom). */
type Pip = readonly [column: number, row: number];

const middle = (...rows: number[]): Pip[] => rows.map((row) => [0, row]);
const sides = (...rows: number[]): Pip[] =>
  rows.flatMap((row): Pip[] => [
    [-1, row],
    [1, row],
  ]);

const FOUR_ROWS: Pip[] = sides(-1, -1 / 3, 1 / 3, 1);

/** The traditional arrangements, ace to ten. */
const ARRANGEMENTS: readonly Pip[][] = [
  middle(0),
  middle(-1, 1),
  middle(-1, 0, 1),
  sides(-1, 1),
  [...sides(-1, 1), ...middle(0)],
  sides(-1, 0, 1),
  [...sides(-1, 0, 1), ...middle(-0.5)],
  [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  [...FOUR_ROWS, ...middle(0)],
  [...FOUR_ROWS, ...middle(-2 / 3, 2 / 3)],
];

/** Where each pip of a rank goes on a 100 by 140 card. Those below the middle hang upside down. */
export function pipTransforms(rank: number): string[] {
  const size = rank === 1 ? 0.46 : rank < 9 ? 0.22 : 0.19;
  return ARRANGEMENTS[rank - 1].map(
    ([column, row]) => `translate(${50 + column * 21} ${70 + row * 31})scale(${row > 0 ? -size : size})`,
  );
}
