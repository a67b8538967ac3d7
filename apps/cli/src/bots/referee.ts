// One game between a bot and the rules.
import { isRefusal, newGame, perform, statusOf } from '@patience/engine';
import type { Command, AnyGame, Move, AnyRules, Status } from '@patience/engine';
import { PatienceError, isMove, quote } from '@patience/rules';
import { playedLine } from '@patience/session';
import { DeadEnds } from '../play/dead-ends.js';
import { wordsOfJson } from '../play/json-line.js';
import { expandMove } from '../play/short-moves.js';
import { stateLine } from '../play/state-line.js';
import { commandIn } from '../play/verbs.js';
import { count } from '../terminal/words.js';
import type { BotProcess } from './bot-process.js';
import { Forfeit, type Fault } from './forfeit.js';

/** How a player's game went. */
export interface Played {
  readonly status: Status;
  readonly moves: readonly Move[];
  /** Only for a game that a bot forfeited: what it did, as a code and in words. */
  readonly fault?: Fault;
  readonly reason?: string;
}

/** Of all that a player can type, only these neither show a hidden card nor take anything back. */
const ALLOWED: Readonly<Record<string, Command>> = {
  draw: { type: 'move', move: 'draw' },
  finish: { type: 'finish' },
  resign: { type: 'resign' },
};

function wordsOf(answer: string): string {
  try {
    return answer.startsWith('{') ? wordsOfJson(answer).trim() : answer;
  } catch (error) {
    if (!(error instanceof PatienceError)) throw error;
    throw new Forfeit('bad-answer', `${quote(answer)} is not a move; send {"move":"7H-3"}, or only 7H-3`);
  }
}

function commandOf(game: AnyGame, words: string): Command {
  if (isMove(words)) return { type: 'move', move: words };
  const { name, argument, known } = commandIn(words);
  if (known && !Object.hasOwn(ALLOWED, name)) throw new Forfeit('bad-answer', `a bot may not use ${name}`);
  if (known && !argument) return ALLOWED[name];
  const move = expandMove(game, words);
  if (move) return { type: 'move', move };
  throw new Forfeit('bad-answer', `${quote(words)} is not a move`);
}

function afterAnswer(game: AnyGame, answer: string): AnyGame {
  const words = wordsOf(answer);
  try {
    const next = perform(game, commandOf(game, words));
    if (isRefusal(next)) throw new PatienceError(next.code === 'broken-rules' ? 'bad-rules' : 'illegal', next.message);
    return next;
  } catch (error) {
    // Rules that are broken are no fault of the bot's.
    if (!(error instanceof PatienceError) || error.code === 'bad-rules') throw error;
    throw new Forfeit('illegal-move', `${quote(words)} is illegal: ${error.message}`);
  }
}

/** Plays one deal. Unlike `play`, it never gives the deal's number, from which the next could be guessed. */
export async function referee(bot: BotProcess, rules: AnyRules, deal: number, maxMoves: number): Promise<Played> {
  const deadEnds = new DeadEnds();
  let game = newGame(rules, deal);
  const line = (changes?: object): string => stateLine(game, deadEnds, changes);
  try {
    while (statusOf(game) === 'playing') {
      if (game.point.depth >= maxMoves) {
        bot.tell(line({ status: 'lost', deadEnd: false, legal: [] }));
        throw new Forfeit('move-limit', `it reached the limit of ${count(maxMoves, 'move')}`);
      }
      game = afterAnswer(game, await bot.ask(line()));
    }
    bot.tell(line());
    return { status: statusOf(game), moves: playedLine(game)[1] };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return { status: 'lost', moves: playedLine(game)[1], fault: error.fault, reason: error.message };
  }
}
