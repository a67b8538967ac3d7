import { eventsOf, historyOf, statusOf, type AnyGame } from '@patience/engine';
import { PatienceError, defineGame, formatHouseRules, gameTitle, isBuilder, isPosition } from '@patience/rules';
import { isSameGame, layOut, sameLayout, sameRules } from '@patience/rules';
import type { AnyDeal, AnyRules, ErrorCode, Move } from '@patience/rules';
import { MAX_VERIFIED_EVENTS, MAX_VERIFIED_LENGTH } from '../limits.js';
import { isLink } from '../link/is-link.js';
import { playLink } from '../link/link.js';
import { describeFailure } from '../read-error.js';
import { splitOwnGames, unfenced } from '../read.js';

/** The game that was set. */
export interface Challenge {
  /** With the house rules that are to be played. */
  readonly rules: AnyRules;
  /** A deal's number, its cards, or a position to win from. */
  readonly deal: AnyDeal;
}

export interface Win {
  readonly ok: true;
  /** How many moves lead from the deal to the win. Automatic moves count; forced steps and undone moves do not. */
  readonly moves: number;
  /** Those moves. */
  readonly line: readonly Move[];
  /** Whether the text admits to a hint or other help. */
  readonly assisted: boolean;
  /** Whether the text holds moves that were taken back, or variations. */
  readonly tookBack: boolean;
}

export interface NotAWin {
  readonly ok: false;
  readonly code: ErrorCode | 'several-games' | 'wrong-game' | 'wrong-rules' | 'wrong-deal' | 'not-won';
  /** A sentence for the player. It may quote the text, so show it as text. */
  readonly reason: string;
}

export type Verdict = Win | NotAWin;

const no = (code: NotAWin['code'], reason: string): NotAWin => ({ ok: false, code, reason });

function judge(game: AnyGame, { rules, deal }: Challenge): Verdict {
  if (!sameRules(game.rules, { ...rules, title: game.rules.title })) {
    const settings = isSameGame(game.rules, rules) && formatHouseRules(game.rules, rules);
    if (settings) return no('wrong-rules', `this game was played under other house rules: ${settings}`);
    return no('wrong-game', `this is a game of ${gameTitle(game.rules)}, and its rules are not those that were set`);
  }
  if (!sameLayout(layOut(rules, deal), game.start.cards)) {
    if (isPosition(game.start.cards)) return no('wrong-deal', 'this game starts from a position that was not set');
    return no('wrong-deal', `the cards are not those of ${typeof deal === 'number' ? `deal ${deal}` : 'the deal'}`);
  }
  const status = statusOf(game);
  if (status !== 'won')
    return no('not-won', `the game ${status === 'playing' ? 'stops short of a win' : `was ${status}`}`);
  const played = eventsOf(game).filter(({ type }) => type === 'move').length;
  const line = historyOf(game).flatMap(({ move }) => move ?? []);
  return { ok: true, moves: line.length, line, assisted: game.assisted, tookBack: played > line.length };
}

function verifyText(text: string, challenge: Challenge): Verdict {
  // A fault in the challenge is told first, so that it is not taken for the player's.
  const { rules, deal } = challenge;
  layOut(isBuilder(rules) ? defineGame(rules) : rules, deal);
  const trusted = isBuilder(rules) ? [] : rules.family.games;
  if (isLink(text)) return judge(playLink(text, trusted, MAX_VERIFIED_EVENTS).game, challenge);
  // Other programs' solutions are left out: reading one can take a search, whose cost the sender would choose.
  const games = splitOwnGames(unfenced(text), { games: trusted }, MAX_VERIFIED_EVENTS);
  const open = games.next().value as () => AnyGame;
  return games.next().done ? judge(open(), challenge) : no('several-games', 'the text holds several games; send one');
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
    return verifyText(text, challenge);
  } catch (error) {
    if (error instanceof PatienceError) return no(error.code, describeFailure(error));
    return no('bad-rules', 'the game could not be checked; give verifyWin the { rules, deal } that were set');
  }
}
