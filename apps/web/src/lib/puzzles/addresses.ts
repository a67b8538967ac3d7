import type { Rules } from '@patience/rules';

/** The page at which the player's own mistakes are solved. */
export const MISTAKES: string = 'mistakes';

export type PuzzlePath = `/puzzles/${string}/?${string}`;

export const puzzlePath = ({ name }: Rules, number: number): PuzzlePath => `/puzzles/${name}/?n=${number}`;

export const mistakePath = (id: string): PuzzlePath => `/puzzles/${MISTAKES}/?id=${encodeURIComponent(id)}`;
