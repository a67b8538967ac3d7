// pnpm check-puzzles [EVERY] [LIMIT]: checks every legal move of one puzzle in EVERY. A win is replayed through
// the engine, and a loss is confirmed by the plain search, which may see LIMIT positions, or else by the generic model.
import { legalMoves, newGame, statusOf } from '@patience/engine';
import { PUZZLE_GAMES, loadPuzzles, type GradedPuzzle } from '@patience/solver/puzzles';
import { explainLoss, solve, type SolveOptions } from '@patience/solver';
import { after, plainSearch } from '../cross-check/plain-search.js';

const [every = 10, limit = 60_000]: number[] = process.argv.slice(2).map(Number);
if (!(every > 0 && limit > 0)) throw new Error('usage: pnpm check-puzzles [EVERY] [LIMIT]');
/** Every legal move on the kernel, and none of the models that mined the puzzles. */
const GENERIC: SolveOptions = { shorten: false, reductions: { specialisedModels: false, easierQuestions: false } };

function checkMoves(sample: readonly GradedPuzzle[]): void {
  const tally = { answers: 0, won: 0, wrong: 0, lost: 0, generic: 0, undecided: 0, explained: 0 };
  for (const { rules, position, answers } of sample) {
    for (const move of legalMoves(rules, position)) {
      const game = after(newGame(rules, position), move);
      if (answers.includes(move)) {
        tally.answers++;
        const { moves } = solve(rules, game.point.position, { shorten: false });
        if (statusOf(moves.reduce(after, game)) === 'won') tally.won++;
        continue;
      }
      tally.wrong++;
      const verdict = plainSearch(game, limit);
      if (verdict === 'unwinnable') tally.lost++;
      const second = verdict === 'unknown' && solve(rules, game.point.position, GENERIC).verdict;
      if (second && second !== 'winnable') tally[second === 'unknown' ? 'undecided' : 'generic']++;
      if (explainLoss(rules, position, move)?.claim.length) tally.explained++;
    }
  }
  const { answers, won, wrong, lost, generic, undecided, explained } = tally;
  console.log(`  ${answers} answers: ${won} are played on to a win in the engine`);
  console.log(`  ${wrong} wrong moves: ${explained} get a reason`);
  console.log(`    lost by the plain search ${lost}, by the generic model ${generic}, undecided ${undecided}`);
  if (won < answers || lost + generic + undecided < wrong) process.exitCode = 1;
}

for (const rules of PUZZLE_GAMES) {
  const puzzles = await loadPuzzles(rules);
  console.log(rules.title);
  checkMoves(puzzles.filter((_, index) => index % every === 0));
}
