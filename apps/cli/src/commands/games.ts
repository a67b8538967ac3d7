import { BUILDERS, CATALOGUE, GAMES, checkFamily, findGame, gameName, gameTitle, houseRulesOf } from '@patience/rules';
import { dealPosition, howToPlay, isBuilder, withHouseRules } from '@patience/rules';
import type { AnyRules, FamilyFault, FamilyPosition, Rules } from '@patience/rules';
import type { Command, RuleOptions } from '../command.js';
import { dataOf, identityOf } from '../describe.js';
import { BAD_PLAY } from '../exit-codes.js';
import { Failure, report } from '../failure.js';
import { houseRulesAsked, namedRules } from '../rules.js';
import { print, printJson } from '../terminal/streams.js';
import { count, styled, wrap } from '../terminal/words.js';

function describe(rules: AnyRules): string {
  const houseRules = houseRulesOf(rules).flatMap((rule) => [
    `  --rule ${rule.name}=${rule.values.join('|')}  (${rule.valueIn(rules)} unless you say otherwise)`,
    wrap(rule.question, 6),
  ]);
  const heading = wrap(`${styled('bold', gameTitle(rules))} (${gameName(rules)})`);
  return [heading, wrap(howToPlay(rules).join(' '), 2), '', ...houseRules].join('\n');
}

/** A catalogue game's name, and what sets it apart. */
function summarise({ name, title, columns, cells, stock, build }: Rules): string {
  const piles = [count(columns.length, 'column'), cells > 0 && count(cells, 'cell'), stock && 'a stock'].filter(
    Boolean,
  );
  return wrap(`${styled('bold', title)} (${name}): ${piles.join(', ')}; ${build.replace('-', ' ')}`, 2);
}

function fieldsOf(rules: AnyRules): object {
  const houseRules = houseRulesOf(rules).map(({ name, question, values, valueIn }) => {
    return { name, question, values, value: valueIn(rules) };
  });
  const title = findGame(rules.title) ? gameTitle(rules) : rules.title;
  return { ...identityOf(rules), title, howToPlay: howToPlay(rules), houseRules, rules: dataOf(rules) };
}

function describeFault({ message, houseRules, deal, moves }: FamilyFault): string {
  const line = moves.length > 0 ? `after ${moves.join(' ')}` : 'before any move';
  return `${message} (deal ${deal}${houseRules && ` with ${houseRules}`}, ${line})`;
}

/** How hard the check looks for a win: in so many deals, with so many positions for each. */
const [DEALS, NODES]: readonly number[] = [50, 5000];

/** Random play seldom wins, so only a search shows that a game's `isWon` can hold. */
async function findWin(rules: AnyRules): Promise<{ readonly cards: number; readonly wonDeal: number | null }> {
  const { solve } = await import('@patience/solver');
  const cards = Object.values((dealPosition(rules, 1) as FamilyPosition).piles).flat().length;
  for (let deal = 1; deal <= DEALS; deal++) {
    const { verdict } = solve(rules, dealPosition(rules, deal), { nodes: NODES, shorten: false });
    if (verdict === 'winnable') return { cards, wonDeal: deal };
  }
  return { cards, wonDeal: null };
}

function describeCheck({ cards, wonDeal }: Awaited<ReturnType<typeof findWin>>): string {
  const none = `A short search won none of deals 1 to ${DEALS}. Unless the game is a hard one, check deck and isWon.`;
  return `Checked in random games of ${cards} cards: no fault was found. ${wonDeal ? `Deal ${wonDeal} can be won.` : none}`;
}

async function games(name: string | undefined, options: RuleOptions): Promise<void> {
  const named = await namedRules(name, options);
  const faults = named && options.rules && !isBuilder(named) ? checkFamily(named) : undefined;
  for (const fault of faults ?? []) report(new Failure(describeFault(fault), options.rules, BAD_PLAY));
  if (faults?.length) return options.json ? printJson({ ...identityOf(named as AnyRules), faults }) : undefined;
  const check = named && faults && (await findWin(named));
  // Only the builders have house rules in common.
  const listed = named ? [named] : options.rule ? BUILDERS : GAMES;
  const asked = (rules: AnyRules): AnyRules => withHouseRules(rules, houseRulesAsked(options));
  if (options.json) return listed.map(asked).forEach((rules) => printJson({ ...fieldsOf(rules), faults, ...check }));
  const inFull = listed.filter((rules) => named ?? !CATALOGUE.includes(rules as Rules));
  print(inFull.map(asked).map(describe).join('\n\n'));
  if (check) print(wrap(describeCheck(check)));
  if (!named)
    print('', wrap('More games. For the rules of one, type: patience games NAME'), ...CATALOGUE.map(summarise));
}

export function define(command: Command): void {
  command
    .description('list the games, their house rules and how to play')
    .argument('[game]', 'describe only this game')
    .ruleOptions()
    .examples('games', 'games somerset --json', 'games --rules examples/games/aces-up.js')
    .action(games);
}
