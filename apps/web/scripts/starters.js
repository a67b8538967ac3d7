// Writes the deals that a first visit starts from. Run it again when the grading or the hints change. Given the names
// of games, or keys of the files, it chooses only theirs again.
import { CATALOGUE, GAMES, MAIN_GAMES, hidesCards, houseRulesIn, houseRulesOf, isBuilder } from '@patience/rules';
import { GRADES, findDeal } from '@patience/solver';
import { readFileSync, writeFileSync } from 'node:fs';

/** Rules that few people choose get fewer. */
const PER_GRADE = 10;
const PER_GRADE_IF_RARE = 3;
const UNGRADED = 6;
/** Some rules have hardly any deals of a grade, so only this many are found for each that is wanted. */
const TRIES = 40;
const FIRST_DEAL = 100_000;

function variantsOf(usual) {
  const vary = (variants, rule) => variants.flatMap((rules) => rule.values.map((value) => rule.set(rules, value)));
  return houseRulesOf(usual).reduce(vary, [usual]);
}

function isRare(rules) {
  const rare = hidesCards(rules) ? /redeals|worry-back|last-resort/ : /cells/;
  return CATALOGUE.includes(rules) || rare.test(houseRulesIn(rules));
}

/** The first deals of each grade, and whether there are enough. A game in code has no grades. */
function search(rules, fair) {
  const count = !isBuilder(rules) ? UNGRADED : isRare(rules) ? PER_GRADE_IF_RARE : PER_GRADE;
  const deals = Object.fromEntries((isBuilder(rules) ? GRADES : ['ungraded']).map((grade) => [grade, []]));
  const isFull = () => Object.values(deals).every(({ length }) => length === count);
  for (let left = count * TRIES, from = FIRST_DEAL; left > 0 && !isFull(); left--) {
    const { deal, grade = 'ungraded' } = findDeal(rules, from, undefined, { fair }) ?? {};
    if (!deal) break;
    if (deals[grade].length < count) deals[grade].push(deal);
    from = deal + 1;
  }
  return { deals: Object.values(deals).flat().length > 0 ? deals : undefined, full: isFull() };
}

/** A fair deal is winnable too, so the winnable ones are kept only where the fair ones fall short. */
function startersFor(rules) {
  const fair = hidesCards(rules) ? search(rules, true) : undefined;
  return { winnable: fair?.full ? undefined : search(rules, false).deals, fair: fair?.deals };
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
  const starters = JSON.parse(readFileSync(fileFor(rules), 'utf8'));
  for (const [kind, deals] of Object.entries(startersFor(rules))) starters[kind][key] = deals;
  writeFileSync(fileFor(rules), JSON.stringify(starters, null, 2));
}
