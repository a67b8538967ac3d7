import { legalMoves, statusOf, type Game, type Position, type Rules } from '@patience/engine';
import { Board } from '@patience/rules/kernel';
import { solve, type Verdict } from '@patience/solver';
import { seeded, type Random } from '@patience/solver/internal/coach/random';
import { attemptsFor } from '@patience/solver/internal/models/builders/choose';
import { ALL_REDUCTIONS } from '@patience/solver/internal/models/builders/model';
import { BudgetedSearch } from '@patience/solver/internal/search/budgeted-search';
import { finish } from '@patience/solver/internal/work';
import { after, gameAt, plainSearch } from './plain-search.js';
import { oneOf, randomPosition, randomRules, upTo } from './random-game.js';
import { Tally } from './tally.js';

const SOLVER_NODES: number = 3000;
const PLAIN_POSITIONS: number = 1500;
const WALK: number = 12;

/** Asks every looser game, even those that the solver comes to only after a long search. */
export function isLostInLooserGame(rules: Rules, position: Position, nodes: number): boolean {
  const search = new BudgetedSearch({});
  return [...attemptsFor(new Board(rules, position), ALL_REDUCTIONS)].some(
    ({ model, provesWin }) => !provesWin && finish(search.run(model, nodes)) === 'exhausted',
  );
}

function checkedVerdict(game: Game, random: Random): Verdict {
  const { rules, point } = game;
  const { verdict, moves } = solve(rules, point.position, { nodes: SOLVER_NODES, shorten: random() < 0.1 });
  if (verdict !== 'winnable') return verdict;
  if (statusOf(moves.reduce(after, game)) !== 'won') throw new Error('a win does not win');
  if (isLostInLooserGame(rules, point.position, SOLVER_NODES)) throw new Error('a won game is lost under looser rules');
  return verdict;
}

/**
 * Holds the builders' solver against a plain search of the engine's moves, under random rules.
 *
 * Unsound pruning shows only where there are few ways to win. So this puts more cards in play until the position is
 * lost, and then plays the last winnable one at random until that is lost too.
 */
export function checkBuilders(positions: number, seed: number): Tally {
  const [tally, random] = [new Tally(), seeded(seed)];
  const isWinnable = (game: Game): boolean =>
    tally.count(
      game.rules,
      game.point.position,
      () => checkedVerdict(game, random),
      () => plainSearch(game, PLAIN_POSITIONS),
    );
  while (tally.total < positions) {
    const rules = randomRules(random);
    let winnable: Game | undefined;
    for (let count = 6 + rules.columns.length + upTo(random, 8); count < 58; count += 3 + upTo(random, 3)) {
      const game = gameAt(rules, randomPosition(random, rules, Math.min(count, 52)));
      if (!isWinnable(game)) break;
      winnable = game;
    }
    for (let step = 0, game = winnable; game && step < WALK && statusOf(game) === 'playing'; step++) {
      game = after(game, oneOf(random, legalMoves(rules, game.point.position)));
      if (step % 2 === 1 && !isWinnable(game)) break;
    }
  }
  return tally;
}
