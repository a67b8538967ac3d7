import { newGame, type Game } from '@patience/engine';
import { gameName } from '@patience/rules';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure } from '../failure.js';
import { isSameFile, readText } from '../files.js';
import { formatFor, formatGame } from '../formats.js';
import { checkFree, writeText } from '../output.js';
import { withoutTornLine } from './kept.js';
import { Session, pickDeal } from './session.js';

/** The games of one sitting, and the files that they are saved to by name. */
export class Table {
  /** The file that `save` writes when it is given no name. */
  private usualFile: string | undefined;

  /** The files that hold this game, by their full paths, and the text of each. They may be replaced while they hold it. */
  private readonly saved: Map<string, string> = new Map();

  /** The games before this one that there is something to say of on leaving. */
  private earlier: readonly Session[] = [];

  constructor(public session: Session) {}

  get sessions(): readonly Session[] {
    return [...this.earlier, this.session];
  }

  get game(): Game {
    return this.session.game;
  }

  /** Lets `save` write back to a file, for as long as it holds this text. So nothing typed into it is dropped. */
  adopt(file: string, text: string): void {
    this.usualFile = file;
    this.saved.set(resolve(file), text);
  }

  /** Returns the file's name. */
  async save(name: string): Promise<string> {
    if (name === '-') throw new Failure('give the name of a file', '');
    const { game, autosave } = this.session;
    const file = name || this.usualFile || `${gameName(game.rules)}-${game.start.deal ?? 'deal'}.patience`;
    if (autosave.file && isSameFile(file, autosave.file)) {
      autosave.keep(game);
      return autosave.file;
    }
    const known = this.saved.get(resolve(file));
    const ours = known !== undefined && existsSync(file) && (await readText(file, withoutTornLine)) === known;
    checkFree(file, ours, 'remove it first');
    const text = formatGame(game, formatFor(file));
    writeText(file, text, ours);
    this.adopt(file, text);
    return file;
  }

  deal(deal: number = pickDeal(this.game.rules, this.session.settings)): void {
    const { game, settings, autoplay, autosave, unsaved } = this.session;
    if (unsaved || autosave.file) this.earlier = [...this.earlier.filter((old) => old.unsaved), this.session];
    this.session = new Session(newGame(game.rules, deal), { ...settings, autoplay });
    this.usualFile = undefined;
    this.saved.clear();
  }
}
