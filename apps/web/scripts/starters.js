// Writes the winnable deals that a first visit starts from. Run it again when the grading changes.
import { GAMES, dealPosition, formatHouseRules, houseRulesOf } from '@patience/rules';
import { GRADES, gradeDeal, solve } from '@patience/solver';
import { writeFileSync } from 'node:fs';

const PER_GRADE = 10;
const DEALS = 3000;
const NODES = 20_000;
const FIRST_DEAL = 100_000;

function variantsOf(usual) {
  const vary = (variants, rule) => variants.flatMap((rules) => rule.values.map((value) => rule.set(rules, value)));
  return houseRulesOf(usual).reduce(vary, [usual]);
}

function startersFor(rules) {
  const deals = Object.fromEntries(GRADES.map((grade) => [grade, []]));
  for (
    let deal = FIRST_DEAL;
    deal < FIRST_DEAL + DEALS && GRADES.some((grade) => deals[grade].length < PER_GRADE);
    deal++
  ) {
    const wanted = deals[gradeDeal(rules, deal)];
    if (wanted.length === PER_GRADE) continue;
    if (solve(rules, dealPosition(rules, deal), { nodes: NODES, shorten: false }).verdict === 'winnable')
      wanted.push(deal);
  }
  return deals;
}

const starters = GAMES.flatMap((usual) =>
  variantsOf(usual).map((rules) => [`${usual.name} ${formatHouseRules(rules, usual)}`.trim(), startersFor(rules)]),
);
writeFileSync(
  new URL('../src/lib/deals/starters.json', import.meta.url),
  JSON.stringify(Object.fromEntries(starters), null, 2),
);
