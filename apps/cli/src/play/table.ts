import { newGame, type Game } from '@patience/engine';
import { existsSync } from 'node:fs';
import { Failure } from '../failure.js';
import { checkFree, readText, writeText } from '../files.js';
import { FORMATS, formatFor } from '../formats.js';
import { Session, pickDeal } from './session.js';

/** The games of one sitting, and the file that they are saved to by name. */
export class Table {
  /** The file that `save` writes when it is given no name, and what was last written there. */
  private saved: { readonly file: string; readonly text: string } | undefined;

  /** The games before this one that there is something to say of on leaving. */
  private earlier: readonly Session[] = [];

  constructor(public session: Session) {}

  get sessions(): readonly Session[] {
    return [...this.earlier, this.session];
  }

  get game(): Game {
    return this.session.game;
  }

  /** Lets `save` write back to a file that was resumed, if it holds this text. By default that drops nothing typed into it. */
  adopt(file: string, text: string = FORMATS[formatFor(file)](this.game)): void {
    this.saved = { file, text };
  }

  /** Returns the file's name. */
  async save(name: string): Promise<string> {
    if (name === '-') throw new Failure('give the name of a file', '');
    const { rules, start } = this.game;
    const file = name || this.saved?.file || `${rules.name}-${start.deal ?? 'deal'}.patience`;
    const ours = file === this.saved?.file && existsSync(file) && (await readText(file)) === this.saved.text;
    checkFree(file, ours, 'remove it first');
    const text = FORMATS[formatFor(file)](this.game);
    await writeText(file, text, ours);
    this.saved = { file, text };
    return file;
  }

  deal(deal: number = pickDeal(this.game.rules, this.session.settings)): void {
    const { game, settings, autoplay, autosave, unsaved } = this.session;
    if (unsaved || autosave.file) this.earlier = [...this.earlier.filter((old) => old.unsaved), this.session];
    this.session = new Session(newGame(game.rules, deal), { ...settings, autoplay });
    this.saved = undefined;
  }
}
