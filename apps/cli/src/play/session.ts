import { newGame, type AnyGame, type AnyRules } from '@patience/engine';
import { gameName } from '@patience/rules';
import { GameSession, PlayClock, findPar, type Adviser } from '@patience/session';
import { hint, isDeadEnd, judgeMove, lastWinnable, solve, viewsNeeded, type Solution } from '@patience/solver';
import { resolve } from 'node:path';
import type { FileOptions } from '../command.js';
import { Failure, failureOf, unlessBroken } from '../failure.js';
import { isSameFile } from '../files.js';
import { exported, formatFor } from '../formats.js';
import { checkFree, writeWhole } from '../output.js';
import { Autosave } from './autosave.js';
import { digestOfFile } from './digest.js';
import { pickDeal, type DealChoice } from './random-deal.js';
import { StateLines } from './state-lines.js';

export interface PlayOptions extends FileOptions, DealChoice {
  readonly daily?: string | true;
  readonly resume?: string | true;
  readonly save?: string;
  readonly autoplay?: boolean;
  readonly autosave: boolean;
}

/** The solver answers at once, so there is nothing to cancel. */
const adviser: Adviser = () => ({ hint, isDeadEnd, judgeMove, lastWinnable, solve, viewsNeeded });

/** A session with its copies on disk: the log in the games folder, and the files that it is saved to by name. */
export class StoredSession extends GameSession<AnyRules> {
  /** Why the game could not be kept on disk, for as long as it cannot. */
  unsaved: string | undefined;
  readonly lines: StateLines;
  private readonly opened: number;
  private foundPar: Promise<number | undefined> | undefined;
  /** The file that `save` writes when it is given no name. */
  private usualFile: string;
  /** The digest of each file that holds this game, by its full path. */
  private readonly saved: Map<string, string | undefined> = new Map();

  constructor(
    game: AnyGame,
    readonly settings: PlayOptions,
    readonly autosave: Autosave = new Autosave(),
  ) {
    const clock = new PlayClock(game, () => performance.now());
    super(game, { adviser, clock, autoplay: settings.autoplay, keepsScore: process.stdin.isTTY });
    this.lines = new StateLines(game.rules);
    this.opened = game.log.length;
    this.usualFile = `${gameName(game.rules)}-${game.start.deal ?? 'deal'}.patience`;
    clock.start();
  }

  /** Par, while the game stands won. */
  async par(): Promise<number | undefined> {
    if (this.status !== 'won') return undefined;
    const unknown: Solution = { verdict: 'unknown', moves: [], nodes: 0 };
    return (this.foundPar ??= findPar(this.game, (...question) => unlessBroken(() => solve(...question)) ?? unknown));
  }

  /** Brings the log up to date. A game that was only looked at leaves none. */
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

  /** Lets `save` write back to a file, for as long as it holds the text that it has now. So no edit to it is lost. */
  adopt(file: string): void {
    this.usualFile = file;
    this.saved.set(resolve(file), digestOfFile(file));
  }

  /** Returns the file's name. */
  save(name: string): string {
    if (name === '-') throw new Failure('give the name of a file', '');
    const [{ game, autosave }, file] = [this, name || this.usualFile];
    if (autosave.file && isSameFile(file, autosave.file)) {
      autosave.store(game);
      return autosave.file;
    }
    const known = this.saved.get(resolve(file));
    const ours = known !== undefined && digestOfFile(file) === known;
    checkFree(file, ours, 'remove it first');
    writeWhole(file, exported(formatFor(file), game), ours);
    this.adopt(file);
    return file;
  }
}

/** The games of one run of `play`. */
export class Sitting {
  /** The games before this one that there is something to say of on leaving. */
  earlier: readonly StoredSession[] = [];

  constructor(public session: StoredSession) {}

  async deal(number?: number): Promise<void> {
    const { game, settings, autoplay, autosave, unsaved } = this.session;
    const next = newGame(game.rules, number ?? (await pickDeal(game.rules, settings)));
    if (unsaved || autosave.file) this.earlier = [...this.earlier.filter((old) => old.unsaved), this.session];
    this.session = new StoredSession(next, { ...settings, autoplay });
  }
}
