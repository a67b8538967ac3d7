import { newGame, type AnyGame } from '@patience/engine';
import { gameName } from '@patience/rules';
import { resolve } from 'node:path';
import { Failure } from '../failure.js';
import { isSameFile } from '../files.js';
import { FORMATS, formatFor } from '../formats.js';
import { checkFree, writeWhole } from '../output.js';
import { digestOfFile } from './digest.js';
import { pickDeal } from './random-deal.js';
import { StoredSession } from './session.js';

/** The games of one run of `play`, and the files that they are saved to by name. */
export class PlayContext {
  /** The file that `save` writes when it is given no name. */
  private usualFile: string | undefined;

  /** The files that hold this game, by their full paths, and the digest of each one's text. They may be replaced while they hold it. */
  private readonly saved: Map<string, string | undefined> = new Map();

  /** The games before this one that there is something to say of on leaving. */
  private earlier: readonly StoredSession[] = [];

  constructor(public session: StoredSession) {}

  get sessions(): readonly StoredSession[] {
    return [...this.earlier, this.session];
  }

  get game(): AnyGame {
    return this.session.game;
  }

  /** Lets `save` write back to a file, for as long as it holds the text with this digest. So nothing typed into it is dropped. */
  adopt(file: string, digest: string | undefined): void {
    this.usualFile = file;
    this.saved.set(resolve(file), digest);
  }

  /** Returns the file's name. */
  save(name: string): string {
    if (name === '-') throw new Failure('give the name of a file', '');
    const { game, autosave } = this.session;
    const file = name || this.usualFile || `${gameName(game.rules)}-${game.start.deal ?? 'deal'}.patience`;
    if (autosave.file && isSameFile(file, autosave.file)) {
      autosave.store(game);
      return autosave.file;
    }
    const known = this.saved.get(resolve(file));
    const ours = known !== undefined && digestOfFile(file) === known;
    checkFree(file, ours, 'remove it first');
    writeWhole(file, FORMATS[formatFor(file)](game), ours);
    this.adopt(file, digestOfFile(file));
    return file;
  }

  async deal(number?: number): Promise<void> {
    const deal = number ?? (await pickDeal(this.game.rules, this.session.settings));
    const { game, settings, autoplay, autosave, unsaved } = this.session;
    if (unsaved || autosave.file) this.earlier = [...this.earlier.filter((old) => old.unsaved), this.session];
    this.session = new StoredSession(newGame(game.rules, deal), { ...settings, autoplay });
    this.usualFile = undefined;
    this.saved.clear();
  }
}
