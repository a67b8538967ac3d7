import { eventsOf, startGame, whyNot, type Command, type Game, type GameActor } from '@patience/engine';
import { MAX_DEAL, PatienceError, type Rules } from '@patience/rules';
import { findDeal, type Grade, type LosingMove } from '@patience/solver';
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

/** One game at the table: its machine, its clock and its copy on disk. */
export class Session {
  private readonly actor: GameActor;
  private readonly opened: number;
  /** When the game would have been dealt, had it been played without a break. */
  private readonly dealtAt: number;
  /** Why the game could not be kept on disk, for as long as it cannot. */
  unsaved: string | undefined;
  /** The moves that `back` has shown to lose. */
  readonly losing: LosingMove[] = [];

  constructor(
    game: Game,
    readonly settings: Settings,
    readonly autosave: Autosave = new Autosave(),
  ) {
    this.actor = startGame(game.rules, { game, autoplay: settings.autoplay });
    this.opened = game.log.length;
    const played = eventsOf(game).reduce((last, event) => Math.max(last, ('at' in event && event.at) || 0), 0);
    this.dealtAt = performance.now() - played;
  }

  get game(): Game {
    return this.actor.getSnapshot().context.game;
  }

  get autoplay(): boolean {
    return this.actor.getSnapshot().context.autoplay;
  }

  set autoplay(enabled: boolean) {
    this.actor.send({ type: 'autoplay', enabled });
  }

  /** @throws PatienceError, with the reason, when the command is refused. */
  send(command: Command): void {
    const before = this.game;
    this.actor.send({ ...command, at: Math.round(performance.now() - this.dealtAt) });
    const refusal = this.game === before && whyNot(before, command);
    if (refusal) throw new PatienceError('illegal', refusal.message);
  }

  /** Brings the copy on disk up to date. A game that was only looked at leaves no file. */
  keep(): void {
    if (!this.settings.autosave || this.game.log.length === this.opened) return;
    try {
      this.autosave.keep(this.game);
      this.unsaved = undefined;
    } catch (error) {
      const { source, message } = failureOf(error);
      this.unsaved = `the game is not being saved (${source}: ${message})`;
    }
  }
}
