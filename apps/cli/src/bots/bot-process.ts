import { quote } from '@patience/rules';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Failure } from '../failure.js';
import { linesOf } from '../play/input-lines.js';
import { relay, remark } from '../terminal/streams.js';
import { count } from '../terminal/words.js';
import { killGroup, startGroup } from './process-group.js';

/** How much may wait in memory for a bot that answers without reading. */
const MAX_UNREAD: number = 16 * 2 ** 20;

/** A shell's complaint is shorter than this. */
const MAX_HELD: number = 1000;

/** How long a bot has to leave once its input has ended, and a stopped one's last words have to arrive. */
const GRACE_MS: number = 1000;

/** The least time, in seconds, for a process's first answer. A short limit on moves must not keep a bot from starting. */
const START_TIME: number = 5;

const SPARE_ANSWER: string =
  "wrote more answers than it was asked for. If it answers a game's last line, its moves came late and its score is wrong";

export type Fault = 'crash' | 'timeout' | 'bad-answer' | 'illegal-move' | 'move-limit';

/** Something that a bot did, or failed to do, which loses it the game. */
export class Forfeit extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(message);
  }
}

/** One run of a bot's program. */
export class BotProcess {
  isStopped: boolean = false;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncGenerator<Buffer>;
  private readonly closed: Promise<unknown>;
  /** What it wrote to standard error, while that may yet prove to be the shell's complaint that it cannot start. */
  private held: Buffer | undefined;
  private answered: boolean = false;
  /** Ends the wait for an answer. */
  private abandon: (reason: unknown) => void = () => {};

  /** @param first Whether the command is yet to show that it can start. */
  constructor(
    private readonly command: string,
    private readonly seconds: number,
    private readonly first: boolean,
  ) {
    const child = (this.child = startGroup(command));
    this.held = first ? Buffer.alloc(0) : undefined;
    this.closed = new Promise((resolve) => child.once('close', resolve).once('error', resolve));
    child.on('error', (error) => this.abandon(this.cannotStart(error.message)));
    // A bot that has stopped reading is judged by its answers.
    child.stdin.on('error', () => {});
    child.stderr.on('data', (chunk: Buffer) => {
      if (!this.held) relay(chunk);
      else if ((this.held = Buffer.concat([this.held, chunk])).length > MAX_HELD) this.release();
    });
    this.lines = linesOf(child.stdout);
  }

  tell(line: string): void {
    this.child.stdin.write(line);
  }

  /** Sends a line, and waits for one. @throws Forfeit, or a Failure if the command cannot start. */
  ask(line: string): Promise<string> {
    if (this.child.stdin.writableLength > MAX_UNREAD) throw new Forfeit('bad-answer', 'it does not read its input');
    this.tell(line);
    const seconds = this.answered ? this.seconds : Math.max(this.seconds, START_TIME);
    const advice = this.answered ? '' : '; a bot must end each answer with a line end, and flush its output';
    let timer: NodeJS.Timeout;
    return new Promise<string>((resolve, reject) => {
      const late = (): void => reject(new Forfeit('timeout', `no answer came in ${count(seconds, 'second')}${advice}`));
      // If it was this process that was held up, the answer is waiting, and is read before an immediate runs.
      timer = setTimeout(() => setImmediate(late), seconds * 1000);
      this.abandon = reject;
      this.nextLine().then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }

  /** Ends its input, and gives it a moment to leave, in which it can save what it has learnt. */
  async dismiss(): Promise<void> {
    if (this.isStopped) return;
    this.child.stdin.end();
    const spare = this.nextLine().catch(() => undefined);
    await this.waitForClose();
    await this.kill();
    if (await Promise.race([spare, undefined])) remark(`patience: the bot ${quote(this.command)} ${SPARE_ANSWER}`);
  }

  /** Stops it after a fault, and shows whatever it had to say of that. */
  async expel(): Promise<void> {
    if (this.isStopped) return;
    this.release();
    await this.kill();
  }

  async kill(): Promise<void> {
    const { child } = this;
    this.isStopped = true;
    killGroup(child);
    this.abandon(new Forfeit('crash', 'it was stopped'));
    child.stdin.destroy();
    child.stdout.destroy();
    await this.waitForClose();
    child.stderr.destroy();
  }

  private waitForClose(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, GRACE_MS);
      void this.closed.then(() => resolve(clearTimeout(timer)));
    });
  }

  private async nextLine(): Promise<string> {
    try {
      for (let next; !(next = await this.lines.next()).done;) {
        const line = next.value.toString().trim();
        if (line === '') continue;
        this.answered = true;
        this.release();
        return line;
      }
    } catch (error) {
      throw new Forfeit('bad-answer', (error as Error).message);
    }
    await this.closed;
    const { exitCode, signalCode } = this.child;
    const cause = signalCode ?? `exit code ${exitCode}`;
    // No one exit code means that a program is missing: Windows's shell gives 1, and so does `node absent.js`.
    if (this.first && !this.answered && exitCode !== 0) throw this.cannotStart(cause);
    const advice = exitCode === 0 ? '; a bot must play game after game, until its input ends' : '';
    throw new Forfeit('crash', `it ended with ${cause}${advice}`);
  }

  private cannotStart(cause: string): Failure {
    // A complaint of several lines, such as a stack trace, is shown as it was written.
    if (this.held?.toString().trim().includes('\n')) this.release();
    const complaint = this.held?.toString().trim();
    this.held = undefined;
    return new Failure(`the bot ${quote(this.command)} cannot be started (${complaint || cause})`);
  }

  private release(): void {
    if (this.held?.length) relay(this.held);
    this.held = undefined;
  }
}
