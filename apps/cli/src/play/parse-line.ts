// What a player can type, whether at a terminal or down a pipe.
import type { AnyGame } from '@patience/engine';
import { PatienceError, isMove, quote } from '@patience/rules';
import { didYouMean } from '../terminal/words.js';
import { wordsOfJson } from './json-line.js';
import { expandMove } from './short-moves.js';

/** Each command, with its short forms. */
const SPELLINGS = {
  ...{ undo: ['u'], redo: ['r'], restart: [], finish: ['f'], resign: [], hint: ['h'], back: [], moves: ['m'] },
  ...{ auto: [], note: [], new: ['n'], save: ['s'], link: [], share: [], rules: [], help: ['?'], quit: ['q', 'exit'] },
} satisfies Record<string, string[]>;

export type Verb = keyof typeof SPELLINGS | 'move';

const VERBS: ReadonlyMap<string, Verb> = new Map(
  Object.entries(SPELLINGS).flatMap(([verb, short]) => [verb, ...short].map((word) => [word, verb as Verb])),
);

const TAKE_MORE: readonly Verb[] = ['note', 'new', 'save'];

/** Reads words, or a line of JSON. A move has the verb `move`. @throws PatienceError */
export function parseLine(game: AnyGame, line: string): { readonly verb: Verb; readonly argument: string } {
  const words = line.startsWith('{') ? wordsOfJson(line).trim() : line;
  if (isMove(words)) return { verb: 'move', argument: words };
  const [first] = words.split(/\s/, 1);
  const [verb, argument] = [VERBS.get(first.toLowerCase()), words.slice(first.length).trim()];
  if (verb && (!argument || TAKE_MORE.includes(verb))) return { verb, argument };
  if (verb) throw new PatienceError('bad-syntax', `type ${verb} on a line alone`);
  const move = expandMove(game, words);
  if (move) return { verb: 'move', argument: move };
  const guess = didYouMean(first, ['draw', ...Object.keys(SPELLINGS)]) || '; type ? for help';
  throw new PatienceError('bad-syntax', `${quote(words)} is neither a move nor a command${guess}`);
}
