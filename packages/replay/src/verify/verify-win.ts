import { eventsOf, historyOf, statusOf, type Game } from '@patience/engine';
import {
  PatienceError,
  defineGame,
  formatHouseRules,
  gameTitle,
  isPosition,
  isSameGame,
  layOut,
} from '@patience/rules';
import { MAX_VERIFIED_LENGTH } from '../limits.js';
import { isLink } from '../link/is-link.js';
import { readLink } from '../link/link.js';
import { describeFailure } from '../read-error.js';
import { isLog, splitOwnGames, unfenced } from '../read.js';
import { checkLink, checkLog, checkRecord } from './quick-check.js';
import { sameDeal, samePlay, winOf, type Challenge, type NotAWin, type Verdict, type Win } from './verdict.js';

export type { Challenge, NotAWin, Verdict, Win };

const no = (code: NotAWin['code'], reason: string): NotAWin => ({ ok: false, code, reason });

function judge(game: Game, challenge: Challenge): Verdict {
  const { rules, deal } = challenge;
  if (!samePlay(game.rules, rules)) {
    const settings = isSameGame(game.rules, rules) && formatHouseRules(game.rules, rules);
    if (settings) return no('wrong-rules', `this game was played under other house rules: ${settings}`);
    return no('wrong-game', `this is a game of ${gameTitle(game.rules)}, and its rules are not those that were set`);
  }
  if (!sameDeal(challenge, game.start.cards)) {
    if (isPosition(game.start.cards)) return no('wrong-deal', 'this game starts from a position that was not set');
    return no('wrong-deal', `the cards are not those of ${typeof deal === 'number' ? `deal ${deal}` : 'the deal'}`);
  }
  const status = statusOf(game);
  if (status !== 'won')
    return no('not-won', `the game ${status === 'playing' ? 'stops short of a win' : `was ${status}`}`);
  const played = eventsOf(game).filter(({ type }) => type === 'move').length;
  const line = historyOf(game).flatMap(({ move }) => move ?? []);
  return winOf(line, played, game.assisted);
}

/** The verdict of the readers and the engine, which have the last word. */
export function verifyByReading(text: string, challenge: Challenge): Verdict {
  // A fault in the challenge is told first, so that it is not taken for the player's.
  layOut(defineGame(challenge.rules), challenge.deal);
  if (isLink(text)) return judge(readLink(text).tree.game, challenge);
  // Other programs' solutions are left out: reading one can take a search, whose cost the sender would choose.
  const games = splitOwnGames(unfenced(text));
  const open = games.next().value as () => Game;
  return games.next().done ? judge(open(), challenge) : no('several-games', 'the text holds several games; send one');
}

/** A win, or `undefined` if it takes the readers to tell. @throws PatienceError for a game that is too large. */
export function verifyQuickly(text: string, challenge: Challenge): Win | undefined {
  try {
    if (isLink(text)) return checkLink(text, challenge);
    const bare = unfenced(text);
    return isLog(bare) ? checkLog(bare, challenge) : checkRecord(bare, challenge);
  } catch (error) {
    if (error instanceof PatienceError && error.code === 'too-large') throw error;
    return undefined;
  }
}

/**
 * Whether an untrusted record, log or link is a win of this game and deal, by legal moves from the first card on.
 * It never throws. It cannot prove who played, how long they took, or that they had no help.
 */
export function verifyWin(text: unknown, challenge: Challenge): Verdict {
  if (typeof text !== 'string') return no('bad-syntax', 'a game is text: a record, a log or a link');
  if (text.length > MAX_VERIFIED_LENGTH) {
    return no('too-large', `a game to be checked holds at most ${MAX_VERIFIED_LENGTH} characters`);
  }
  try {
    return verifyQuickly(text, challenge) ?? verifyByReading(text, challenge);
  } catch (error) {
    if (error instanceof PatienceError) return no(error.code, describeFailure(error));
    return no('bad-rules', 'the game could not be checked; give verifyWin the { rules, deal } that were set');
  }
}
