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

interface Opened {
  readonly descriptor: number;
  /** The file being written, and the one that it will replace. */
  readonly swap?: readonly [temporary: string, target: string];
}

function copyPermissions(descriptor: number, { mode, uid, gid }: Stats): void {
  try {
    fchmodSync(descriptor, mode);
    fchownSync(descriptor, uid, gid);
  } catch {
    // Some file systems have no permissions, and only root may give a file away.
  }
}

function open(file: string): Opened {
  const stats = statSync(file, { throwIfNoEntry: false });
  // Renaming over a device or a pipe would replace it with a plain file.
  if (stats && !stats.isFile()) return { descriptor: openSync(file, 'w') };
  const target = stats ? realpathSync(file) : file;
  const temporary = join(dirname(target), `.patience-${process.pid}-${Date.now()}.tmp`);
  const descriptor = openSync(temporary, 'wx');
  if (stats) copyPermissions(descriptor, stats);
  return { descriptor, swap: [temporary, target] };
}

/**
 * A file that is written whole or not at all; `-` is standard output. It takes its text in pieces, because the logs of
 * a large file of records are more than the memory holds.
 */
export class Output {
  private pieces: string[] = [];
  private length: number = 0;
  private opened: Opened | undefined;

  /** Only `force` replaces a file that holds something. @throws Failure, as do the methods. */
  constructor(
    private readonly file: string,
    private readonly force: boolean = false,
  ) {
    checkFree(file, force);
  }

  add(pieces: Iterable<string>): void {
    for (const piece of pieces) {
      this.pieces.push(piece);
      if ((this.length += piece.length) > BUFFER) this.flush();
    }
  }

  /** Puts the file in its place. Without this, whatever was there stays. */
  finish(): void {
    this.flush();
    this.attempt(() => {
      if (!this.opened) return;
      const { descriptor, swap } = this.opened;
      if (swap) fsyncSync(descriptor);
      checkFree(this.file, this.force);
      if (swap) renameSync(...swap);
    });
    this.close();
  }

  private flush(): void {
    const text = this.pieces.join('');
    this.pieces = [];
    this.length = 0;
    if (this.file === '-') return write(text);
    this.attempt(() => {
      if (!this.opened) process.once('exit', this.close);
      this.opened ??= open(this.file);
      writeFileSync(this.opened.descriptor, text);
    });
  }

  private attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.close();
      throw failureOf(error, this.file);
    }
  }

  /** Also removes the temporary file, if it was never renamed. */
  private readonly close = (): void => {
    process.off('exit', this.close);
    if (this.opened) closeSync(this.opened.descriptor);
    if (this.opened?.swap) rmSync(this.opened.swap[0], { force: true });
    this.opened = undefined;
  };
}

/** Writes a file whole or not at all. @throws Failure */
export function writeWhole(file: string, pieces: Iterable<string>, force: boolean = true): void {
  const output = new Output(file, force);
  output.add(pieces);
  output.finish();
}
