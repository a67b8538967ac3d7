import { gamesWith } from '@patience/replay';
import { GAMES, findGame, quote, withHouseRules, type AnyRules } from '@patience/rules';
import type { RuleOptions } from './command.js';
import { Failure } from './failure.js';
import { didYouMean } from './terminal/words.js';

export const GAME_NAMES: readonly string[] = GAMES.map(({ name }) => name);

/** The settings of every `--rule`, as `withHouseRules` takes them. */
export function houseRulesAsked({ rule = [] }: RuleOptions): string {
  return rule.join(' ');
}

/** The game that a name or `--rules` gives, before any house rule. */
export async function namedRules(name: string | undefined, options: RuleOptions): Promise<AnyRules | undefined> {
  const file = options.rules;
  const defined = file === undefined ? undefined : await (await import('./rules-file.js')).readRulesFile(file);
  if (name === undefined) return defined;
  const rules = findGame(name, gamesWith(defined));
  if (rules && (rules === defined || !defined)) return rules;
  if (defined) {
    const found =
      rules?.name === defined.name ? `a custom game, not ${rules.title}` : `${defined.name}, not ${quote(name)}`;
    throw new Failure(`this file defines ${found}`, file);
  }
  const help = didYouMean(name, GAME_NAMES) || `; the games are ${GAME_NAMES.join(', ')}`;
  throw new Failure(`there is no game ${quote(name)}${help}`);
}

/** The rules that a command line asks for. */
export async function chosenRules(name: string | undefined, options: RuleOptions, usual?: AnyRules): Promise<AnyRules> {
  const rules = (await namedRules(name, options)) ?? usual;
  if (!rules)
    throw new Failure('name a game, such as pas-seul or klondike, or give --rules FILE; patience games lists them');
  return withHouseRules(rules, houseRulesAsked(options));
}
