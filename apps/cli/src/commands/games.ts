import {
  CATALOGUE,
  GAMES,
  MAIN_GAMES,
  findGame,
  gameName,
  gameTitle,
  houseRulesOf,
  howToPlay,
  withHouseRules,
  type Rules,
} from '@patience/rules';
import type { Command } from 'commander';
import { addRuleOptions, examples, type RuleOptions } from '../options.js';
import { houseRulesAsked, namedRules } from '../rules.js';
import { styled } from '../terminal/colour.js';
import { identityOf } from '../terminal/names.js';
import { print, printJson } from '../terminal/streams.js';
import { count, wrap } from '../terminal/words.js';

function describe(rules: Rules): string {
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

function fieldsOf(rules: Rules): object {
  const houseRules = houseRulesOf(rules).map(({ name, question, values, valueIn }) => ({
    name,
    question,
    values,
    value: valueIn(rules),
  }));
  const title = findGame(rules.title) ? gameTitle(rules) : rules.title;
  return { ...identityOf(rules), title, howToPlay: howToPlay(rules), houseRules, rules };
}

async function games(name: string | undefined, options: RuleOptions): Promise<void> {
  const named = await namedRules(name, options);
  const asked = (rules: Rules): Rules => withHouseRules(rules, houseRulesAsked(options));
  if (options.json) return (named ? [named] : GAMES).map(asked).map(fieldsOf).forEach(printJson);
  print((named ? [named] : MAIN_GAMES).map(asked).map(describe).join('\n\n'));
  if (!named)
    print('', wrap('More games. For the rules of one, type: patience games NAME'), ...CATALOGUE.map(summarise));
}

export function define(command: Command): void {
  addRuleOptions(command)
    .description('list the games, their house rules and how to play')
    .argument('[game]', 'describe only this game')
    .addHelpText('after', examples('games', 'games somerset --json', 'games --rules examples/thumb-and-pouch.json'))
    .action(games);
}
