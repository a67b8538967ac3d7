import {
  GAMES,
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
import { wrap } from '../terminal/words.js';

function describe(rules: Rules): string {
  const houseRules = houseRulesOf(rules).flatMap((rule) => [
    `  --rule ${rule.name}=${rule.values.join('|')}  (${rule.valueIn(rules)} unless you say otherwise)`,
    wrap(rule.question, 6),
  ]);
  const heading = wrap(`${styled('bold', gameTitle(rules))} (${gameName(rules)})`);
  return [heading, wrap(howToPlay(rules).join(' '), 2), '', ...houseRules].join('\n');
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
  const listed = (named ? [named] : GAMES).map((rules) => withHouseRules(rules, houseRulesAsked(options)));
  if (options.json) listed.map(fieldsOf).forEach(printJson);
  else print(listed.map(describe).join('\n\n'));
}

export function define(command: Command): void {
  addRuleOptions(command)
    .description('list the games, their house rules and how to play')
    .argument('[game]', 'describe only this game')
    .addHelpText('after', examples('games', 'games somerset --json', 'games --rules examples/eastcliff.json'))
    .action(games);
}
