import { legalMoves, statusOf, type Game } from '@patience/engine';
import { solve, type Verdict } from '@patience/solver';
import { isLostInLooserGame } from './looser-games.js';
import { after, gameAt, plainSearch } from './plain-search.js';
import { oneOf, randomPosition, randomRules, upTo } from './random-game.js';
import { Tally } from './tally.js';

const SOLVER_NODES: number = 3000;
const PLAIN_POSITIONS: number = 1500;
const WALK: number = 12;

/** Holds the builders' solver against a plain search of the engine's moves, under random rules. */
export class CrossCheck extends Tally {
  /**
   * Unsound pruning shows only where there are few ways to win. So this puts more cards in play until the position is
   * lost, and then plays the last winnable one at random until that is lost too.
   */
  protected checkOneGame(): void {
    const { random } = this;
    const rules = randomRules(random);
    let winnable: Game | undefined;
    for (let count = 6 + rules.columns.length + upTo(random, 8); count < 58; count += 3 + upTo(random, 3)) {
      const game = gameAt(rules, randomPosition(random, rules, Math.min(count, 52)));
      if (!this.isWinnable(game)) break;
      winnable = game;
    }
    for (let step = 0, game = winnable; game && step < WALK && statusOf(game) === 'playing'; step++) {
      game = after(game, oneOf(random, legalMoves(rules, game.point.position)));
      if (step % 2 === 1 && !this.isWinnable(game)) return;
    }
  }

  private isWinnable(game: Game): boolean {
    const { rules, point } = game;
    const solver = (): Verdict => {
      const { verdict, moves } = solve(rules, point.position, { nodes: SOLVER_NODES, shorten: this.random() < 0.1 });
      if (verdict === 'winnable' && statusOf(moves.reduce(after, game)) !== 'won')
        throw new Error('a win does not win');
      if (verdict === 'winnable' && isLostInLooserGame(rules, point.position, SOLVER_NODES))
        throw new Error('a looser game is lost where this one is won');
      return verdict;
    };
    return this.count(rules, point.position, solver, () => plainSearch(game, PLAIN_POSITIONS));
  }
}
