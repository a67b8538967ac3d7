import { legalMoves, statusOf, type Game } from '@patience/engine';
import type { AnyPosition, AnyRules } from '@patience/rules';
import { seeded, type Random } from '@patience/solver/internal/coach/random';
import { solve, type Verdict } from '@patience/solver';
import { isLostInLooserGame } from './looser-games.js';
import { after, gameAt, plainSearch } from './plain-search.js';
import { oneOf, randomPosition, randomRules, upTo } from './random-game.js';

const SOLVER_NODES: number = 3000;
const PLAIN_POSITIONS: number = 1500;
const WALK: number = 12;

export interface Fault {
  readonly problem: string;
  readonly rules: AnyRules;
  readonly position: AnyPosition;
}

/** A position counts once its verdict is confirmed: a win by replaying it, a loss by the plain search. */
export class CrossCheck {
  wins: number = 0;
  losses: number = 0;
  /** Positions that the solver or the plain search left undecided. */
  undecided: number = 0;
  readonly faults: Fault[] = [];
  private readonly random: Random;

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  /** Goes on until this many positions are confirmed or found at fault. */
  run(positions: number): this {
    while (this.wins + this.losses + this.faults.length < positions) this.checkOneGame();
    return this;
  }

  /**
   * Unsound pruning shows only where there are few ways to win. So this puts more cards in play until the position is
   * lost, and then plays the last winnable one at random until that is lost too.
   */
  private checkOneGame(): void {
    const { random } = this;
    const rules = randomRules(random);
    let winnable: Game | undefined;
    for (let count = 6 + rules.columns.length + upTo(random, 8); count < 58; count += 3 + upTo(random, 3)) {
      const game = gameAt(rules, randomPosition(random, rules, Math.min(count, 52)));
      if (this.check(game) !== 'winnable') break;
      winnable = game;
    }
    for (let step = 0, game = winnable; game && step < WALK && statusOf(game) === 'playing'; step++) {
      game = after(game, oneOf(random, legalMoves(rules, game.point.position)));
      if (step % 2 === 1 && this.check(game) !== 'winnable') return;
    }
  }

  private check(game: Game): Verdict {
    const { rules, point } = game;
    try {
      const { verdict, moves } = solve(rules, point.position, { nodes: SOLVER_NODES, shorten: this.random() < 0.1 });
      if (verdict === 'winnable' && statusOf(moves.reduce(after, game)) !== 'won')
        throw new Error('a win does not win');
      if (verdict === 'winnable' && isLostInLooserGame(rules, point.position, SOLVER_NODES))
        throw new Error('a looser game is lost where this one is won');
      const plain = verdict === 'unwinnable' ? plainSearch(game, PLAIN_POSITIONS) : verdict;
      if (plain === 'winnable' && verdict === 'unwinnable') throw new Error('a winnable position is called unwinnable');
      this[({ winnable: 'wins', unwinnable: 'losses', unknown: 'undecided' } as const)[plain]]++;
      return verdict;
    } catch (error) {
      this.faults.push({ problem: String(error), rules, position: point.position });
      return 'unknown';
    }
  }
}
