import { isBuilderGame, type AnyGame } from '@patience/engine';
import type { Move } from '@patience/rules';
import type { Review } from '@patience/solver';
import type { Puzzle } from '@patience/solver/puzzles';
import { pointAfterMoves } from '../advice.js';
import type { Referee } from './referee.js';

/** The position before the mistake that a review found in a game, with its cards shown; or why that is no puzzle. */
export async function puzzleOfMistake(referee: Referee, game: AnyGame, review: Review): Promise<Puzzle | string> {
  if (!isBuilderGame(game)) return `${game.rules.title} has no puzzles`;
  const [{ rules }, { losingMove, blame }] = [game, review];
  if (!losingMove) return 'the review finds no losing move in this game';
  if (blame !== 'mistake') return 'this game was lost by bad luck, and not by a mistake';
  const position = referee.withCardsShown(rules, pointAfterMoves(game, losingMove - 1).position);
  const tempting = pointAfterMoves(game, losingMove).move as Move;
  // A card that is turned up can join a run, which might save the game.
  const loss = await referee.explainLoss(rules, position, tempting);
  return loss ? { rules, position, tempting } : 'with every card face up, this mistake is not proved to lose';
}
