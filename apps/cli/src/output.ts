import { accessSync, closeSync, constants, fchmodSync, fchownSync, fsyncSync, openSync } from 'node:fs';
import { realpathSync, renameSync, rmSync, statSync, writeFileSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure, NOT_A_FILE, failureOf } from './failure.js';
import { write } from './terminal/streams.js';

/** How many characters are gathered before any is written. Most outputs are shorter, and leave no trace if they fail. */
const BUFFER: number = 4 * 2 ** 20;

/** Refuses a file that holds something or cannot be made, so that a command can stop before it does its work. */
export function checkFree(file: string | undefined, force: boolean = false, remedy: string = 'add --force'): void {
  if (file === undefined || file === '-') return;
  if (file === '') throw new Failure('the name of the file to write is empty');
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) accessSync(dirname(file), constants.W_OK);
    else if (stats.isDirectory()) throw new Failure(NOT_A_FILE, file);
    else if (!force && stats.isFile() && stats.size > 0) {
      throw new Failure(`this file exists; choose another name, or ${remedy}`, file);
    }
  } catch (error) {
    throw failureOf(error, file);
  }
}

function copyPermissions(descriptor: number, { mode, uid, gid }: Stats): void {
  try {
    fchmodSync(descriptor, mode);
    fchownSync(descriptor, uid, gid);
  } catch {
    // Some file systems have no permissions, and only root may give a file away.
  }
}

/**
 * A file that is written whole or not at all; `-` is standard output. It takes its text in pieces, because the logs of
 * a large file of records are more than the memory holds.
 */
export class Output {
  private text: string = '';
  private descriptor: number | undefined;
  /** The file being written, and the one that it will replace. */
  private swap: [temporary: string, target: string] | undefined;

  /** Only `force` replaces a file that holds something. @throws Failure, as do the methods. */
  constructor(
    private readonly file: string,
    private readonly force: boolean = false,
  ) {
    checkFree(file, force);
  }

  add(pieces: Iterable<string>): this {
    for (const piece of pieces) if ((this.text += piece).length > BUFFER) this.flush(false);
    return this;
  }

  /** Puts the file in its place. Without this, whatever was there stays. */
  finish(): void {
    this.flush(true);
    this.close();
  }

  private flush(isLast: boolean): void {
    const { text } = this;
    this.text = '';
    if (this.file === '-') return write(text);
    try {
      writeFileSync((this.descriptor ??= this.open()), text);
      if (!isLast || !this.swap) return;
      fsyncSync(this.descriptor);
      checkFree(this.file, this.force);
      renameSync(...this.swap);
    } catch (error) {
      this.close();
      throw failureOf(error, this.file);
    }
  }

  private open(): number {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    // Renaming over a device or a pipe would replace it with a plain file.
    if (stats && !stats.isFile()) return openSync(this.file, 'w');
    const target = stats ? realpathSync(this.file) : this.file;
    const temporary = join(dirname(target), `.patience-${process.pid}-${Date.now()}.tmp`);
    const descriptor = openSync(temporary, 'wx');
    this.swap = [temporary, target];
    process.once('exit', this.close);
    if (stats) copyPermissions(descriptor, stats);
    return descriptor;
  }

  /** Also removes the temporary file, if it was never renamed. */
  private readonly close = (): void => {
    process.off('exit', this.close);
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    if (this.swap) rmSync(this.swap[0], { force: true });
    this.descriptor = this.swap = undefined;
  };
}

/** Writes a file whole or not at all. @throws Failure */
export function writeWhole(file: string, pieces: Iterable<string>, force: boolean = true): void {
  new Output(file, force).add(pieces).finish();
}
