import { finishingMoves, scoringsOf, tallyAfter } from '@patience/rules';
import type { AnyGame } from './game.js';

/** Each of a game's scores by its name, as in `{ standard: 735, vegas: 208 }`. Most games have none. */
export type Scores = Readonly<Record<string, number>>;

/** The scores at a game's point. It takes constant time, however long the game is. */
export function scoresOf({ rules, point: { position, depth, tally } }: Pick<AnyGame, 'rules' | 'point'>): Scores {
  return Object.fromEntries(scoringsOf(rules).map(({ name, score }) => [name, score(rules, position, depth, tally)]));
}

/** Whether `finish` would make a move that costs points, such as a redeal, which a player might find a way round. */
export function finishCostsPoints({ rules, point: { position } }: AnyGame): boolean {
  // A tally stops at 0, so a cost shows only from above that.
  return finishingMoves(rules, position)?.some((move) => tallyAfter(rules, 1, move, position) < 1) ?? false;
}
