import { lineOf, newGame, type Game } from '@patience/engine';
import { PatienceError, howToPlay, parseDealNumber, quote, type Move } from '@patience/rules';
import { lastWinnable, type Hint } from '@patience/solver';
import { existsSync } from 'node:fs';
import { describeHint, hintFor } from '../advice.js';
import { Failure, failureOf } from '../failure.js';
import { checkFree, readText, writeText } from '../files.js';
import { FORMATS, formatFor } from '../formats.js';
import { addressOf } from '../address.js';
import { cursorFor, movesOf } from '../sources.js';
import { didYouMean } from '../suggest.js';
import { count } from '../terminal/output.js';
import { Session, pickDeal } from './session.js';
import { expandMove } from './short-moves.js';

/** What comes back from one line of input, besides the game itself. */
export interface Reply {
  readonly error?: string;
  readonly message?: string;
  readonly hint?: Hint;
  readonly link?: string;
  readonly show?: 'help' | 'moves';
  readonly quit?: true;
}

type Verb = (table: Table, argument: string) => Reply | Promise<Reply>;

/** Carries out what a player types, whether at a terminal or down a pipe. */
export class Table {
  /** The file that `save` writes when it is given no name, and what was last written there. */
  private saved: { readonly file: string; readonly text: string } | undefined;

  constructor(public session: Session) {}

  get game(): Game {
    return this.session.game;
  }

  async answer(line: string): Promise<Reply> {
    try {
      return await this.obey(line.trim());
    } catch (error) {
      const { source, message } = failureOf(error, '');
      return { error: source ? `${source}: ${message}` : message };
    } finally {
      await this.session.keep();
    }
  }

  private async obey(line: string): Promise<Reply> {
    const [typed] = line.split(/\s/, 1);
    const word = typed.toLowerCase();
    const name = Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word;
    const argument = line.slice(typed.length).trim();
    if (Object.hasOwn(VERBS, name)) {
      if (argument && !TAKE_MORE.includes(name)) throw new PatienceError('bad-syntax', `type ${name} on a line alone`);
      return VERBS[name](this, argument);
    }
    const move = expandMove(this.game, line);
    if (move) return this.play(move);
    const guess = didYouMean(word, Object.keys(VERBS)) || '; type ? for help';
    throw new PatienceError('bad-syntax', `${quote(line)} is neither a move nor a command${guess}`);
  }

  play(move: string): Reply {
    this.session.send({ type: 'move', move });
    return {};
  }

  /** Lets `save` write back to a file that was resumed, if it holds this text. By default that drops nothing typed into it. */
  adopt(file: string, text: string = FORMATS[formatFor(file)](this.game)): void {
    this.saved = { file, text };
  }

  async save(name: string): Promise<Reply> {
    if (name === '-') throw new Failure('give the name of a file', '');
    const { rules, start } = this.game;
    const file = name || this.saved?.file || `${rules.name}-${start.deal ?? 'deal'}.patience`;
    const ours = file === this.saved?.file && existsSync(file) && (await readText(file)) === this.saved.text;
    checkFree(file, ours, 'remove it first');
    const text = FORMATS[formatFor(file)](this.game);
    await writeText(file, text, ours);
    this.saved = { file, text };
    return { message: `saved as ${file}` };
  }

  deal(number: string): Reply {
    const { game, settings, autoplay } = this.session;
    const deal = number ? parseDealNumber(number) : pickDeal(game.rules, settings);
    this.session = new Session(newGame(game.rules, deal), { ...settings, autoplay });
    this.saved = undefined;
    return {};
  }
}

function plainly(type: 'undo' | 'redo' | 'restart' | 'finish' | 'resign'): Verb {
  return ({ session }) => {
    session.send({ type });
    return {};
  };
}

function markAssisted({ session }: Table): void {
  if (!session.game.assisted) session.send({ type: 'assist' });
}

function hint(table: Table): Reply {
  markAssisted(table);
  const advice = hintFor(table.game);
  const offer = advice.kind === 'lost' ? ' Type back to return to where it could last be won.' : '';
  return { hint: advice, message: describeHint(advice) + offer };
}

function back(table: Table): Reply {
  markAssisted(table);
  const line = lineOf(table.game);
  const moves: Move[] = movesOf(table.game);
  const kept = lastWinnable(table.game.rules, line[0].position, moves);
  if (kept === null) return { message: 'no position in this game is known to be winnable, even with every card seen' };
  if (kept === moves.length) return { message: 'with every card known, the game can still be won from here' };
  table.session.send({ type: 'jump', to: line[kept].id });
  return { message: `went back ${count(moves.length - kept, 'move')}; with every card known, it can be won from here` };
}

const VERBS: Readonly<Record<string, Verb>> = {
  draw: (table) => table.play('draw'),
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
  new: (table, number) => table.deal(number),
  save: (table, file) => table.save(file),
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
