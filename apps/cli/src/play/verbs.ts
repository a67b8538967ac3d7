// What a player can type, whether at a terminal or down a pipe.
import { whyNot, type Command, type Move } from '@patience/engine';
import { PatienceError, howToPlay, isBuilder, parseDealNumber, quote } from '@patience/rules';
import { describeWayBack, resultText, type Hint } from '@patience/session';
import { addressOf, dealAddress } from '../address.js';
import { describeHint } from '../advice.js';
import { INTERNAL_ERROR, raiseExitCode } from '../exit-codes.js';
import { failureOf } from '../failure.js';
import { cursorFor } from '../sources.js';
import { didYouMean } from '../suggest.js';
import { expandMove } from './short-moves.js';
import type { PlayContext } from './context.js';

/** What comes back from one line of input, besides the game itself. */
export interface Reply {
  readonly error?: string;
  readonly message?: string;
  readonly hint?: Hint;
  /** The move that `back` has just shown to lose. */
  readonly lostBy?: Move;
  readonly link?: string;
  /** A win in a few lines, to send to a friend. */
  readonly result?: string;
  readonly show?: 'help' | 'moves';
  readonly quit?: true;
}

type Verb = (context: PlayContext, argument: string) => Reply | Promise<Reply>;

function send({ session }: PlayContext, command: Command, accepted: Reply = {}): Reply {
  const refusal = session.send(command);
  return refusal ? { error: refusal.message } : accepted;
}

const VERBS: Readonly<Record<string, Verb>> = {
  draw: (context) => send(context, { type: 'move', move: 'draw' }),
  undo: (context) => send(context, { type: 'undo' }),
  redo: (context) => send(context, { type: 'redo' }),
  restart: (context) => send(context, { type: 'restart' }),
  finish: (context) => send(context, { type: 'finish' }),
  resign: (context) => send(context, { type: 'resign' }),
  hint: async ({ game, session }) => {
    const hint = await session.hint();
    const canGoBack = hint.kind === 'lost' && !whyNot(game, { type: 'undo' });
    const offer = canGoBack ? ' Type back to return to where it could last be won.' : '';
    return { hint, message: describeHint(hint) + offer };
  },
  back: async ({ game, session }) => {
    const way = await session.goBack();
    return { message: describeWayBack(game.rules, way, String), lostBy: way?.lostBy };
  },
  moves: () => ({ show: 'moves' }),
  auto: ({ game, session }) => {
    if (!isBuilder(game.rules)) return { error: `${game.rules.title} has no safe autoplay` };
    session.autoplay = !session.autoplay;
    return { message: `safe autoplay is ${session.autoplay ? 'on' : 'off'}` };
  },
  note: (context, text) => {
    if (!text) throw new PatienceError('bad-syntax', 'type the note after the word, as in: note too hasty');
    return send(context, { type: 'comment', text }, { message: 'noted' });
  },
  new: async (context, number) => {
    await context.deal(number ? parseDealNumber(number) : undefined);
    return {};
  },
  save: (context, file) => ({ message: `saved as ${context.save(file)}` }),
  link: ({ game }) => ({ link: addressOf(cursorFor({ game }, undefined, Infinity)) }),
  share: async ({ game, session }) => {
    if (session.status !== 'won') return { error: 'there is a result to share once the game is won' };
    const win = { moves: game.point.depth, assisted: game.assisted, par: await session.par() };
    return { result: resultText(game, { ...win, address: dealAddress(game) }) };
  },
  rules: ({ game }) => ({ message: howToPlay(game.rules).join(' ') }),
  help: () => ({ show: 'help' }),
  quit: () => ({ quit: true }),
};

const TAKE_MORE: readonly string[] = ['note', 'new', 'save'];

const SHORT_FORMS: Readonly<Record<string, string>> = {
  ...{ d: 'draw', u: 'undo', r: 'redo', f: 'finish', h: 'hint', m: 'moves', n: 'new', s: 'save' },
  ...{ q: 'quit', exit: 'quit', '?': 'help' },
};

/** The command that a line's first word stands for, if it is one; otherwise that word. */
export function commandIn(line: string): { readonly name: string; readonly argument: string; readonly known: boolean } {
  const [typed] = line.split(/\s/, 1);
  const word = typed.toLowerCase();
  const name = Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word;
  return { name, argument: line.slice(typed.length).trim(), known: Object.hasOwn(VERBS, name) };
}

function obey(context: PlayContext, line: string): Reply | Promise<Reply> {
  const { name, argument, known } = commandIn(line);
  if (known) {
    if (argument && !TAKE_MORE.includes(name)) throw new PatienceError('bad-syntax', `type ${name} on a line alone`);
    return VERBS[name](context, argument);
  }
  const move = expandMove(context.game, line);
  if (move) return send(context, { type: 'move', move });
  const guess = didYouMean(name, Object.keys(VERBS)) || '; type ? for help';
  throw new PatienceError('bad-syntax', `${quote(line)} is neither a move nor a command${guess}`);
}

/** Carries out a line, and keeps the game on disk before the reply can be shown. */
export async function answer(context: PlayContext, line: string): Promise<Reply> {
  try {
    return await obey(context, line.trim());
  } catch (error) {
    if (error instanceof PatienceError) return { error: error.message };
    const { source, message, exitCode } = failureOf(error, '');
    // The game is sound even if the solver is not, so play goes on.
    if (exitCode === INTERNAL_ERROR) raiseExitCode(exitCode);
    // A file's name must not come first, where it would be given a capital.
    return { error: source ? `cannot write ${source}: ${message}` : message };
  } finally {
    context.session.store();
  }
}
