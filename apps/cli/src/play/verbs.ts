// What each of a player's commands does.
import { whyNot, type Command, type Move } from '@patience/engine';
import { PatienceError, howToPlay, isBuilder, parseDealNumber } from '@patience/rules';
import { describeWayBack, resultText, type Hint } from '@patience/session';
import { addressOf, dealAddress } from '../address.js';
import { describeHint } from '../describe.js';
import { INTERNAL_ERROR, raiseExitCode } from '../exit-codes.js';
import { failureOf } from '../failure.js';
import { cursorFor } from '../sources.js';
import { parseLine, type Verb } from './parse-line.js';
import type { Sitting, StoredSession } from './session.js';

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

function send(session: StoredSession, command: Command, accepted: Reply = {}): Reply {
  const refusal = session.send(command);
  return refusal ? { error: refusal.message } : accepted;
}

async function obey(sitting: Sitting, verb: Verb, argument: string): Promise<Reply> {
  const { session } = sitting;
  const { game } = session;
  switch (verb) {
    case 'move':
      return send(session, { type: verb, move: argument });
    case 'note':
      if (!argument) return { error: 'type the note after the word, as in: note too hasty' };
      return send(session, { type: 'comment', text: argument }, { message: 'noted' });
    case 'hint': {
      const hint = await session.hint();
      const canGoBack = hint.kind === 'lost' && !whyNot(game, { type: 'undo' });
      const offer = canGoBack ? ' Type back to return to where it could last be won.' : '';
      return { hint, message: describeHint(hint) + offer };
    }
    case 'back': {
      const way = await session.goBack();
      return { message: describeWayBack(game.rules, way, String), lostBy: way?.lostBy };
    }
    case 'auto':
      if (!isBuilder(game.rules)) return { error: `${game.rules.title} has no safe autoplay` };
      session.autoplay = !session.autoplay;
      return { message: `safe autoplay is ${session.autoplay ? 'on' : 'off'}` };
    case 'new':
      await sitting.deal(argument ? parseDealNumber(argument) : undefined);
      return {};
    case 'save':
      return { message: `saved as ${session.save(argument)}` };
    case 'link':
      return { link: addressOf(cursorFor({ game }, undefined, Infinity)) };
    case 'share': {
      if (session.status !== 'won') return { error: 'there is a result to share once the game is won' };
      const win = { moves: game.point.depth, assisted: game.assisted, par: await session.par() };
      return { result: resultText(game, { ...win, address: dealAddress(game) }) };
    }
    case 'rules':
      return { message: howToPlay(game.rules).join(' ') };
    case 'moves':
    case 'help':
      return { show: verb };
    case 'quit':
      return { quit: true };
    default:
      return send(session, { type: verb });
  }
}

/** Carries out a line, and keeps the game on disk before the reply can be shown. */
export async function answer(sitting: Sitting, line: string): Promise<Reply> {
  try {
    const { verb, argument } = parseLine(sitting.session.game, line.trim());
    return await obey(sitting, verb, argument);
  } catch (error) {
    if (error instanceof PatienceError) return { error: error.message };
    const { source, message, exitCode } = failureOf(error, '');
    // The game is sound even if the solver is not, so play goes on.
    if (exitCode === INTERNAL_ERROR) raiseExitCode(exitCode);
    // A file's name must not come first, where it would be given a capital.
    return { error: source ? `cannot write ${source}: ${message}` : message };
  } finally {
    sitting.session.store();
  }
}
