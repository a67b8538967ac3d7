import type { AnyGame, AnyRules } from '@patience/engine';
import { GameSession, PlayClock, findPar, type Adviser } from '@patience/session';
import { hint, isDeadEnd, judgeMove, lastWinnable, solve, viewsNeeded, type Solution } from '@patience/solver';
import { failureOf, unlessBroken } from '../failure.js';
import { Autosave } from './autosave.js';
import { DeadEnds } from './dead-ends.js';
import type { DealChoice } from './random-deal.js';

export interface Settings extends DealChoice {
  readonly autoplay?: boolean;
  readonly autosave: boolean;
}

/** The solver answers at once, so there is nothing to cancel. */
const adviser: Adviser = () => ({ hint, isDeadEnd, judgeMove, lastWinnable, solve, viewsNeeded });

/** A session with its copy on disk. */
export class StoredSession extends GameSession<AnyRules> {
  private readonly opened: number;
  /** Why the game could not be kept on disk, for as long as it cannot. */
  unsaved: string | undefined;
  readonly deadEnds: DeadEnds = new DeadEnds();
  private foundPar: Promise<number | undefined> | undefined;

  constructor(
    game: AnyGame,
    readonly settings: Settings,
    readonly autosave: Autosave = new Autosave(),
  ) {
    const clock = new PlayClock(game, () => performance.now());
    super(game, { adviser, clock, autoplay: settings.autoplay, keepsScore: process.stdin.isTTY });
    this.opened = game.log.length;
    clock.start();
  }

  /** Par, while the game stands won. */
  async par(): Promise<number | undefined> {
    if (this.status !== 'won') return undefined;
    const unknown: Solution = { verdict: 'unknown', moves: [], nodes: 0 };
    return (this.foundPar ??= findPar(this.game, (...question) => unlessBroken(() => solve(...question)) ?? unknown));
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
