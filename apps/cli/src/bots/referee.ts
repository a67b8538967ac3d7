// One game between a bot and the rules.
import { isRefusal, newGame, perform, statusOf } from '@patience/engine';
import type { AnyGame, Move, AnyRules, Status } from '@patience/engine';
import { PatienceError, quote } from '@patience/rules';
import { playedLine } from '@patience/session';
import { parseLine } from '../play/parse-line.js';
import { StateLines } from '../play/state-lines.js';
import { count } from '../terminal/words.js';
import { Forfeit, type BotProcess, type Fault } from './bot-process.js';

/** How a player's game went. */
export interface Played {
  readonly status: Status;
  readonly moves: readonly Move[];
  /** Only for a game that a bot forfeited: what it did, as a code and in words. */
  readonly fault?: Fault;
  readonly reason?: string;
}

function afterAnswer(game: AnyGame, answer: string): AnyGame {
  try {
    const { verb, argument: move } = parseLine(game, answer);
    // Of all that a player can type, only these neither show a hidden card nor take anything back.
    if (verb !== 'move' && verb !== 'finish' && verb !== 'resign') {
      throw new Forfeit('bad-answer', `a bot may not use ${verb}`);
    }
    const next = perform(game, verb === 'move' ? { type: verb, move } : { type: verb });
    if (isRefusal(next)) throw new PatienceError(next.code === 'broken-rules' ? 'bad-rules' : 'illegal', next.message);
    return next;
  } catch (error) {
    // Rules that are broken are no fault of the bot's.
    if (!(error instanceof PatienceError) || error.code === 'bad-rules') throw error;
    if (error.code === 'illegal') throw new Forfeit('illegal-move', `${quote(answer)} is illegal: ${error.message}`);
    throw new Forfeit('bad-answer', `${quote(answer)} is not a move; send {"move":"7H-3"}, or only 7H-3`);
  }
}

/** Plays one deal. Unlike `play`, it never gives the deal's number, from which the next could be guessed. */
export async function referee(bot: BotProcess, rules: AnyRules, deal: number, maxMoves: number): Promise<Played> {
  const lines = new StateLines(rules);
  let game = newGame(rules, deal);
  try {
    while (statusOf(game) === 'playing') {
      if (game.point.depth >= maxMoves) {
        bot.tell(lines.of(game, { status: 'lost', deadEnd: false, legal: [] }));
        throw new Forfeit('move-limit', `it reached the limit of ${count(maxMoves, 'move')}`);
      }
      game = afterAnswer(game, await bot.ask(lines.of(game)));
    }
    bot.tell(lines.of(game));
    return { status: statusOf(game), moves: playedLine(game)[1] };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    // A bot that only ran out of moves has been told so, and is ready for the next game.
    if (error.fault !== 'move-limit') await bot.expel();
    return { status: 'lost', moves: playedLine(game)[1], fault: error.fault, reason: error.message };
  }
}
