import type { Game } from '@patience/engine';
import { MAX_DEAL, PatienceError, type Rules } from '@patience/rules';
import { GameSession, PlayClock, type Adviser } from '@patience/session';
import { findDeal, hint, isDeadEnd, judgeMove, lastWinnable, solve, viewsNeeded, type Grade } from '@patience/solver';
import { failureOf } from '../failure.js';
import { Autosave } from './autosave.js';

export interface Settings {
  readonly autoplay?: boolean;
  readonly autosave: boolean;
  readonly anyDeal?: boolean;
  readonly grade?: Grade;
}

/** A deal picked at random. Unless any will do, the solver has proved it winnable. */
export function pickDeal(rules: Rules, { anyDeal, grade }: Settings): number {
  const from = 1 + Math.floor(Math.random() * MAX_DEAL);
  if (anyDeal) return from;
  const found = findDeal(rules, from, grade);
  if (found) return found.deal;
  throw new PatienceError('bad-deal', 'no winnable deal was found for these rules; give a number, or use --any-deal');
}

/** The solver answers at once, so there is nothing to cancel. */
const adviser: Adviser = () => ({ hint, isDeadEnd, judgeMove, lastWinnable, solve, viewsNeeded });

/** A session with its copy on disk. */
export class StoredSession extends GameSession {
  private readonly opened: number;
  /** Why the game could not be kept on disk, for as long as it cannot. */
  unsaved: string | undefined;

  constructor(
    game: Game,
    readonly settings: Settings,
    readonly autosave: Autosave = new Autosave(),
  ) {
    const clock = new PlayClock(game, () => performance.now());
    super(game, { adviser, clock, autoplay: settings.autoplay });
    this.opened = game.log.length;
    clock.start();
  }

  /** Brings the copy on disk up to date. A game that was only looked at leaves no file. */
  store(): void {
    if (!this.settings.autosave || this.game.log.length === this.opened) return;
    try {
      this.autosave.store(this.game);
      this.unsaved = undefined;
    } catch (error) {
      const { source, message } = failureOf(error);
      this.unsaved = `the game is not being saved (${source}: ${message})`;
    }
  }
}
