import type { ScriptResult } from '@patience/replay/script';
import { BAD_PLAY } from '../exit-codes.js';
import { Failure, describe } from '../failure.js';
import { Output } from '../output.js';
import { count } from '../terminal/words.js';
import type { TestCase } from './junit.js';

/** A report's totals come first, so all of it is held in memory. */
const MAX_REPORTED: number = 100_000;

/** The totals of a run, and its JUnit report if one is asked for. */
export class SuiteReport {
  private games: number = 0;
  private failed: number = 0;
  private checked: number = 0;
  private readonly cases: Map<string, TestCase[]> = new Map();
  /** How many scripts and failures the report has been given. */
  private reported: number = 0;
  private readonly junit: Output | undefined;
  private lastEnded: bigint = process.hrtime.bigint();

  constructor(junitFile: string | undefined, force: boolean | undefined) {
    this.junit = junitFile === undefined ? undefined : new Output(junitFile, force);
  }

  /** Whether there is more to sum up than one game that expects nothing. */
  get isSuite(): boolean {
    return this.games > 1 || this.checked > 0;
  }

  get totals(): string {
    const { games, failed, checked } = this;
    return `${games - failed} passed, ${failed} failed; ${count(checked, 'expectation')} checked`;
  }

  add(file: string, { name, place, checked }: ScriptResult, failures: readonly Failure[]): void {
    this.games++;
    this.checked += checked;
    if (failures.length > 0) this.failed++;
    if (!this.junit || (this.reported += 1 + failures.length) > MAX_REPORTED) return;
    const started = this.lastEnded;
    this.lastEnded = process.hrtime.bigint();
    const unreadable = failures.some(({ exitCode }) => exitCode !== BAD_PLAY);
    if (!this.cases.has(file)) this.cases.set(file, []);
    this.cases.get(file)?.push({
      file,
      line: place.line,
      name: name || `${file}:${place.line}`,
      seconds: Number(this.lastEnded - started) / 1e9,
      outcome: failures.length === 0 ? 'pass' : unreadable ? 'error' : 'failure',
      messages: failures.map(describe),
    });
  }

  async finish(): Promise<void> {
    if (!this.junit) return;
    if (this.reported > MAX_REPORTED) {
      throw new Failure(`a JUnit report holds at most ${MAX_REPORTED} scripts and failures; run fewer at a time`);
    }
    this.junit.add([(await import('./junit.js')).formatJunit(this.cases)]);
    this.junit.finish();
  }
}
