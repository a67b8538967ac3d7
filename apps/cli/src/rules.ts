import { GAMES, defineGame, findGame, quote, withHouseRules, type GameDefinition, type Rules } from '@patience/rules';
import { existsSync } from 'node:fs';
import { BAD_INPUT } from './exit-codes.js';
import { Failure, failureOf } from './failure.js';
import { readText } from './files.js';
import type { RuleOptions } from './options.js';
import { didYouMean } from './suggest.js';

export const GAME_NAMES: readonly string[] = GAMES.map(({ name }) => name);

/** A definition takes a few hundred characters. */
const MAX_DEFINITION: number = 100_000;

/** A rules file is typed by hand, so the offset that Node gives for a slip becomes a line and a column. */
function notJson({ message }: SyntaxError, text: string, file: string): Failure {
  const [cause, offset = 0] = message.split(/(?: in JSON)? at position (\d+)/);
  const lines = text.slice(0, Number(offset)).split('\n');
  const place = { line: lines.length, column: lines[lines.length - 1].length + 1 };
  return new Failure(`this is not JSON: ${cause}`, file, BAD_INPUT, place);
}

async function readDefinition(file: string): Promise<Rules> {
  if (file.includes('=') && !existsSync(file)) throw new Failure(`--rules takes a file; write --rule ${file}`);
  const text = await readText(file);
  if (text.length > MAX_DEFINITION) throw new Failure(`a rules file holds at most ${MAX_DEFINITION} characters`, file);
  try {
    return defineGame(JSON.parse(text) as GameDefinition);
  } catch (error) {
    throw error instanceof SyntaxError ? notJson(error, text, file) : failureOf(error, file);
  }
}

export function houseRulesIn({ rule = [] }: RuleOptions): string {
  return rule.join(' ');
}

/** The game that a name or `--rules` gives, before any house rule. */
export async function namedRules(name: string | undefined, options: RuleOptions): Promise<Rules | undefined> {
  const defined = options.rules === undefined ? undefined : await readDefinition(options.rules);
  if (name === undefined) return defined;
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
  return withHouseRules(rules, houseRulesIn(options));
}
