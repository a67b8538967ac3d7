// Prints Freecell Solver's verdicts on the catalogue, which the solver's tests keep as verdicts-catalogue.tsv.
import { BUILDERS, gameNamed } from '@patience/rules';
import { COMPLETE_SEARCH, KNOWN_GAMES, freecellSolver } from './rivals/freecell-solver.js';

const DEALS: readonly number[] = Array.from({ length: 200 }, (_, index) => index + 1);

console.log('game\trules\tdeal\tverdict');
for (const [name, { game, preset }] of Object.entries(KNOWN_GAMES)) {
  const rules = gameNamed(name, BUILDERS);
  // A preset finds wins soonest, but its losses prove nothing. Limits on positions give the same rows on any machine.
  const quick = freecellSolver(`-g ${game} -l ${preset}`, 100_000).run(rules, DEALS, Infinity).verdicts;
  const rest = DEALS.filter((_, at) => quick[at] !== 'winnable');
  const { verdicts } = freecellSolver(`-g ${game} ${COMPLETE_SEARCH}`, 1_000_000).run(rules, rest, Infinity);
  for (const deal of DEALS) console.log([name, '-', deal, verdicts[rest.indexOf(deal)] ?? 'winnable'].join('\t'));
}
