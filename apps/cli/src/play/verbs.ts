// What a player can type, whether at a terminal or down a pipe.
import { viewOf, type Move } from '@patience/engine';
import { PatienceError, howToPlay, parseDealNumber, quote } from '@patience/rules';
import { judgeMove, lastWinnable, type Hint } from '@patience/solver';
import { addressOf } from '../address.js';
import { describeHint, hintFor, playedLine, pointAfterMoves } from '../advice.js';
import { INTERNAL_ERROR, raiseExitCode } from '../exit-codes.js';
import { failureOf } from '../failure.js';
import { cursorFor } from '../sources.js';
import { isUnfinished } from '../standing.js';
import { didYouMean } from '../suggest.js';
import { count } from '../terminal/words.js';
import { expandMove } from './short-moves.js';
import type { Table } from './table.js';

/** What comes back from one line of input, besides the game itself. */
export interface Reply {
  readonly error?: string;
  readonly message?: string;
  readonly hint?: Hint;
  /** The move that `back` has just shown to lose. */
  readonly lostBy?: Move;
  readonly link?: string;
  readonly show?: 'help' | 'moves';
  readonly quit?: true;
}

type Verb = (table: Table, argument: string) => Reply;

function play({ session }: Table, move: string): Reply {
  session.send({ type: 'move', move });
  return {};
}

function plainly(type: 'undo' | 'redo' | 'restart' | 'finish' | 'resign'): Verb {
  return ({ session }) => {
    session.send({ type });
    return {};
  };
}

/** Asking about a game that is over for good helps nobody to win it. */
function markAssisted({ game, session }: Table): void {
  if (!game.assisted && isUnfinished(game)) session.send({ type: 'assist' });
}

function hint(table: Table): Reply {
  markAssisted(table);
  const advice = hintFor(table.game, table.session.losing);
  const offer = advice.kind === 'lost' ? ' Type back to return to where it could last be won.' : '';
  return { hint: advice, message: describeHint(advice) + offer };
}

function back(table: Table): Reply {
  markAssisted(table);
  const { game, session } = table;
  const [start, moves] = playedLine(game);
  const kept = lastWinnable(game.rules, start, moves);
  if (kept === null) return { message: 'no position in this game is known to be winnable, even with every card seen' };
  if (kept === moves.length) return { message: 'with every card known, the game can still be won from here' };
  const { id, position } = pointAfterMoves(game, kept);
  const move = moves[kept];
  session.send({ type: 'jump', to: id });
  const went = `went back ${count(moves.length - kept, 'move')}`;
  const outlook = 'with every card known, it can be won from here';
  // The solver may only have failed to decide what came next.
  if (judgeMove(game.rules, position, move) !== 'unwinnable')
    return { message: `${went}, to before ${move}; ${outlook}` };
  session.losing.push({ view: viewOf(position), move });
  return { message: `${went}: move ${kept + 1}, ${move}, lost the game; ${outlook}`, lostBy: move };
}

const VERBS: Readonly<Record<string, Verb>> = {
  draw: (table) => play(table, 'draw'),
  undo: plainly('undo'),
  redo: plainly('redo'),
  restart: plainly('restart'),
  finish: plainly('finish'),
  resign: plainly('resign'),
  hint,
  back,
  moves: () => ({ show: 'moves' }),
  auto: ({ session }) => {
    session.autoplay = !session.autoplay;
    return { message: `safe autoplay is ${session.autoplay ? 'on' : 'off'}` };
  },
  note: ({ session }, text) => {
    if (!text) throw new PatienceError('bad-syntax', 'type the note after the word, as in: note too hasty');
    session.send({ type: 'comment', text });
    return { message: 'noted' };
  },
  new: (table, number) => {
    table.deal(number ? parseDealNumber(number) : undefined);
    return {};
  },
  save: (table, file) => ({ message: `saved as ${table.save(file)}` }),
  link: ({ game }) => ({ link: addressOf(cursorFor({ game }, undefined, Infinity)) }),
  rules: ({ game }) => ({ message: howToPlay(game.rules).join(' ') }),
  help: () => ({ show: 'help' }),
  quit: () => ({ quit: true }),
};

const TAKE_MORE: readonly string[] = ['note', 'new', 'save'];

const SHORT_FORMS: Readonly<Record<string, string>> = {
  ...{ d: 'draw', u: 'undo', r: 'redo', f: 'finish', h: 'hint', m: 'moves', n: 'new', s: 'save' },
  ...{ q: 'quit', exit: 'quit', '?': 'help' },
};

function obey(table: Table, line: string): Reply {
  const [typed] = line.split(/\s/, 1);
  const word = typed.toLowerCase();
  const name = Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word;
  const argument = line.slice(typed.length).trim();
  if (Object.hasOwn(VERBS, name)) {
    if (argument && !TAKE_MORE.includes(name)) throw new PatienceError('bad-syntax', `type ${name} on a line alone`);
    return VERBS[name](table, argument);
  }
  const move = expandMove(table.game, line);
  if (move) return play(table, move);
  const guess = didYouMean(word, Object.keys(VERBS)) || '; type ? for help';
  throw new PatienceError('bad-syntax', `${quote(line)} is neither a move nor a command${guess}`);
}

/** Carries out a line, and keeps the game on disk before the reply can be shown. */
export function answer(table: Table, line: string): Reply {
  try {
    return obey(table, line.trim());
  } catch (error) {
    if (error instanceof PatienceError) return { error: error.message };
    const { source, message, exitCode } = failureOf(error, '');
    // The game is sound even if the solver is not, so play goes on.
    if (exitCode === INTERNAL_ERROR) raiseExitCode(exitCode);
    return { error: source ? `${source}: ${message}` : message };
  } finally {
    table.session.keep();
  }
}
