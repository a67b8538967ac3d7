// Writes the winnable deals that a first visit starts from. Run it again when the grading changes.
import { MAIN_GAMES, dealPosition, houseRulesIn, houseRulesOf } from '@patience/rules';
import { GRADES, gradeDeal, solve } from '@patience/solver';
import { writeFileSync } from 'node:fs';

const FILE = new URL('../src/lib/deals/starters.json', import.meta.url);
/** Every visitor downloads them all, so rules that few people choose get fewer. */
const PER_GRADE = 10;
const PER_GRADE_IF_RARE = 3;
/** Some rules have hardly any winnable deals, or hardly any of a grade. */
const DEALS = 5000;
const GRADINGS_PER_DEAL = 20;
const NODES = 20_000;
const FIRST_DEAL = 100_000;

function variantsOf(usual) {
  const vary = (variants, rule) => variants.flatMap((rules) => rule.values.map((value) => rule.set(rules, value)));
  return houseRulesOf(usual).reduce(vary, [usual]);
}

function startersFor(rules) {
  const count = /cells|redeals/.test(houseRulesIn(rules)) ? PER_GRADE_IF_RARE : PER_GRADE;
  const deals = Object.fromEntries(GRADES.map((grade) => [grade, []]));
  let gradings = count * GRADINGS_PER_DEAL;
  for (let deal = FIRST_DEAL; deal < FIRST_DEAL + DEALS && gradings > 0; deal++) {
    if (GRADES.every((grade) => deals[grade].length === count)) break;
    if (solve(rules, dealPosition(rules, deal), { nodes: NODES, shorten: false }).verdict !== 'winnable') continue;
    gradings--;
    const graded = deals[gradeDeal(rules, deal)];
    if (graded.length < count) graded.push(deal);
  }
  return deals;
}

const starters = {};
for (const rules of MAIN_GAMES.flatMap(variantsOf)) {
  starters[`${rules.name} ${houseRulesIn(rules)}`.trim()] = startersFor(rules);
}
writeFileSync(FILE, JSON.stringify(starters, null, 2));
