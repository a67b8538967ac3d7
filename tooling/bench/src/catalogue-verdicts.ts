// Prints Freecell Solver's verdicts on the catalogue, which the solver's tests keep as verdicts-catalogue.tsv.
import { BUILDERS, gameNamed } from '@patience/rules';
import { COMPLETE_SEARCH, KNOWN_GAMES, freecellSolver } from './rivals/freecell-solver.js';
import { runRival } from './rivals/rival.js';

const DEALS: readonly number[] = Array.from({ length: 200 }, (_, index) => index + 1);

console.log('game\trules\tdeal\tverdict');
for (const [name, { game, preset }] of Object.entries(KNOWN_GAMES)) {
  const verdictsOf = (options: string, positions: number, deals: readonly number[]): readonly string[] =>
    runRival(freecellSolver(`-g ${game} ${options}`, positions), gameNamed(name, BUILDERS), deals, Infinity)
      ?.verdicts ?? process.exit(1);
  // A preset finds wins soonest, but its losses prove nothing. Limits on positions give the same rows on any machine.
  const quick = verdictsOf(`-l ${preset}`, 100_000, DEALS);
  const rest = DEALS.filter((_, at) => quick[at] !== 'winnable');
  const verdicts = verdictsOf(COMPLETE_SEARCH, 1_000_000, rest);
  for (const deal of DEALS) console.log([name, '-', deal, verdicts[rest.indexOf(deal)] ?? 'winnable'].join('\t'));
}
