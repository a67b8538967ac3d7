// Writes the deals that a first visit starts from. Run it again when the grading or the hints change. Given the names
// of games, or keys of the files, it chooses only theirs again.
import { CATALOGUE, GAMES, MAIN_GAMES, dealPosition, isBuilder } from '@patience/rules';
import { hidesCards, houseRulesIn, houseRulesOf } from '@patience/rules';
import { GRADES, autoplay, findDeal, gradeDeal, solve } from '@patience/solver';
import { readFileSync, writeFileSync } from 'node:fs';

/** Rules that few people choose get fewer. */
const PER_GRADE = 10;
const PER_GRADE_IF_RARE = 3;
const UNGRADED = 6;
/** Some rules have hardly any winnable deals, or hardly any of a grade. */
const DEALS = 5000;
const GRADINGS_PER_DEAL = 20;
/** With few redeals, hints win few of the winnable deals. */
const GRADINGS_PER_FAIR_DEAL = 80;
const NODES = 20_000;
const FIRST_DEAL = 100_000;

function variantsOf(usual) {
  const vary = (variants, rule) => variants.flatMap((rules) => rule.values.map((value) => rule.set(rules, value)));
  return houseRulesOf(usual).reduce(vary, [usual]);
}

function isRare(rules) {
  const rare = hidesCards(rules) ? /redeals|worry-back|last-resort/ : /cells/;
  return CATALOGUE.includes(rules) || rare.test(houseRulesIn(rules));
}

/** A fair deal is winnable too, so the winnable ones are kept only where the fair ones fall short. */
function startersFor(rules) {
  const count = isRare(rules) ? PER_GRADE_IF_RARE : PER_GRADE;
  const [winnable, fair] = [0, 1].map(() => Object.fromEntries(GRADES.map((grade) => [grade, []])));
  const isFull = (deals) => GRADES.every((grade) => deals[grade].length === count);
  let gradings = count * (hidesCards(rules) ? GRADINGS_PER_FAIR_DEAL : GRADINGS_PER_DEAL);
  for (let deal = FIRST_DEAL; deal < FIRST_DEAL + DEALS && gradings > 0; deal++) {
    if (isFull(hidesCards(rules) ? fair : winnable)) break;
    if (solve(rules, dealPosition(rules, deal), { nodes: NODES, shorten: false }).verdict !== 'winnable') continue;
    gradings--;
    const grade = gradeDeal(rules, deal);
    if (winnable[grade].length < count) winnable[grade].push(deal);
    if (hidesCards(rules) && fair[grade].length < count && autoplay(rules, deal).status === 'won')
      fair[grade].push(deal);
  }
  return { winnable: isFull(fair) ? undefined : winnable, fair: hidesCards(rules) ? fair : undefined };
}

/** A game in code has no grades. */
function ungradedStartersFor(rules) {
  function search(fair) {
    const ungraded = [];
    while (ungraded.length < UNGRADED) {
      const found = findDeal(rules, (ungraded.at(-1) ?? FIRST_DEAL) + 1, undefined, { fair });
      if (!found) break;
      ungraded.push(found.deal);
    }
    return ungraded.length > 0 ? { ungraded } : undefined;
  }
  const fair = search(true);
  return { winnable: fair?.ungraded.length === UNGRADED ? undefined : search(false), fair };
}

/** Every visitor downloads the first file, which has each game and its named variants. */
function fileFor(rules) {
  const isOther = houseRulesOf(rules).some(
    ({ name, variants }) => !variants && houseRulesIn(rules).includes(`${name}=`),
  );
  return new URL(`../src/lib/deals/${isOther ? 'rare-' : ''}starters.json`, import.meta.url);
}

const inCode = GAMES.filter((rules) => !isBuilder(rules));
const names = process.argv.slice(2);
for (const rules of [...[...MAIN_GAMES, ...inCode].flatMap(variantsOf), ...CATALOGUE.filter(hidesCards)]) {
  const key = `${rules.name} ${houseRulesIn(rules)}`.trim();
  if (names.length > 0 && !names.includes(rules.name) && !names.includes(key)) continue;
  const found = isBuilder(rules) ? startersFor(rules) : ungradedStartersFor(rules);
  const starters = JSON.parse(readFileSync(fileFor(rules), 'utf8'));
  for (const [kind, deals] of Object.entries(found)) starters[kind][key] = deals;
  writeFileSync(fileFor(rules), JSON.stringify(starters, null, 2));
}
