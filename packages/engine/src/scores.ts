import { scoringsOf, tallyAfter, type Move } from '@patience/rules';
import { afterEvent } from './advance.js';
import type { AnyGame } from './game.js';

/** Each of a game's scores by its name, as in `{ standard: 735, vegas: 208 }`. Most games have none. */
export type Scores = Readonly<Record<string, number>>;

/**
 * The scores at a game's point. It takes constant time, however long the game is.
 * @param finishing The game's `finishingMoves`, for the scores that it would end with.
 */
export function scoresOf({ rules, point }: Pick<AnyGame, 'rules' | 'point'>, finishing: readonly Move[] = []): Scores {
  const scorings = scoringsOf(rules);
  if (scorings.length === 0) return {};
  let { position, tally } = point;
  for (const move of finishing) {
    tally = tallyAfter(rules, tally, move, position);
    position = afterEvent(rules, position, { type: 'move', move });
  }
  const line = { position, moves: point.depth + finishing.length, tally };
  return Object.fromEntries(scorings.map(({ name, score }) => [name, score(rules, line)]));
}
