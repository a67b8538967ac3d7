import { verifyWin } from '@patience/replay';

const MAX_NAME = 40;
const MAX_SCORES = 100;

/** A win without help beats any win with it. Then the shorter wins, and then the earlier. */
const byRank = (one, other) => one.assisted - other.assisted || one.moves - other.moves;

/** The best wins of one deal, with one for each name. They last as long as the process. */
export class Scores {
  /** Best first. */
  list = [];

  /** @param challenge The game that was set, as `{ rules, deal }`. */
  constructor(challenge) {
    this.challenge = challenge;
  }

  /** Checks a player's record, log or link. Gives `{ score }` for a win, and otherwise `{ reason }`. */
  submit(givenName, game) {
    const name = typeof givenName === 'string' ? givenName.trim() : '';
    if (!name || name.length > MAX_NAME) return { reason: `give a name of 1 to ${MAX_NAME} characters` };

    // The figures come from playing the moves. A total that a browser sent could be anything.
    const verdict = verifyWin(game, this.challenge);
    if (!verdict.ok) return { reason: verdict.reason };

    const score = { name, moves: verdict.moves, assisted: verdict.assisted };
    const best = this.list.find((each) => each.name === name);
    if (!best || byRank(score, best) < 0) {
      this.list = [...this.list.filter((each) => each !== best), score].sort(byRank).slice(0, MAX_SCORES);
    }
    return { score };
  }
}
