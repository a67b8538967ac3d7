import { GAMES, findGame, isSameGame, quote, withHouseRules, type Rules } from '@patience/rules';
import { existsSync } from 'node:fs';
import { Failure } from './failure.js';
import type { RuleOptions } from './options.js';
import { didYouMean } from './suggest.js';

export const GAME_NAMES: readonly string[] = GAMES.map(({ name }) => name);

async function readDefinition(file: string): Promise<Rules> {
  if (file.includes('=') && !existsSync(file)) throw new Failure(`--rules takes a file; write --rule ${file}`);
  return (await import('./rules-file.js')).readRulesFile(file);
}

/** The settings of every `--rule`, as `withHouseRules` takes them. */
export function houseRulesAsked({ rule = [] }: RuleOptions): string {
  return rule.join(' ');
}

/** The game that a name or `--rules` gives, before any house rule. */
export async function namedRules(name: string | undefined, options: RuleOptions): Promise<Rules | undefined> {
  const defined = options.rules === undefined ? undefined : await readDefinition(options.rules);
  if (name === undefined) return defined;
  const builtIn = findGame(name);
  if (defined && builtIn && !isSameGame(defined, builtIn)) {
    throw new Failure(`this file defines a custom game, not ${builtIn.title}`, options.rules);
  }
  const rules = findGame(name, defined ? [defined] : GAMES);
  if (rules) return rules;
  if (defined) throw new Failure(`this file defines ${defined.name}, not ${quote(name)}`, options.rules);
  throw new Failure(
    `there is no game ${quote(name)}${didYouMean(name, GAME_NAMES) || `; the games are ${GAME_NAMES.join(' and ')}`}`,
  );
}

/** The rules that a command line asks for. */
export async function chosenRules(name: string | undefined, options: RuleOptions, usual?: Rules): Promise<Rules> {
  const rules = (await namedRules(name, options)) ?? usual;
  if (!rules) throw new Failure(`name a game (${GAME_NAMES.join(' or ')}), or give --rules FILE`);
  return withHouseRules(rules, houseRulesAsked(options));
}
