import type { ScriptResult } from '@patience/replay/script';
import XMLBuilder from 'fast-xml-builder';
import { BAD_PLAY } from '../exit-codes.js';
import { Failure, describe } from '../failure.js';
import { plain } from '../terminal/words.js';

/** A report's totals come first, so all of it is held in memory. */
const MAX_REPORTED: number = 100_000;

/** An element, whose attributes start with `$`. A `failure` is bad play, and an `error` is input that cannot be read. */
type TestCase = { readonly $time: string; readonly failure?: object; readonly error?: object };

/** XML cannot hold control characters or half of a surrogate pair, which `plain` spells out, nor these two. */
function xmlText(text: string): string {
  return plain(text).replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}

function totalsOf(cases: readonly TestCase[]): object {
  return {
    $tests: cases.length,
    $failures: cases.filter(({ failure }) => failure).length,
    $errors: cases.filter(({ error }) => error).length,
    $time: cases.reduce((sum, { $time }) => sum + Number($time), 0).toFixed(3),
  };
}

/** A report in which each file is a suite, and each of its games a case. */
export class JunitReport {
  private readonly suites: Map<string, TestCase[]> = new Map();
  /** How many scripts and failures it has been given. */
  private reported: number = 0;
  /** When the last case ended, in whole milliseconds, so that the cases' times add up to the run's. */
  private ended: number = Math.round(performance.now());

  add(file: string, { name, place: { line } }: ScriptResult, failures: readonly Failure[]): void {
    if ((this.reported += 1 + failures.length) > MAX_REPORTED) return;
    const started = this.ended;
    this.ended = Math.round(performance.now());
    const [$file, messages] = [xmlText(file), failures.map(describe).map(xmlText)];
    const outcome = failures.every(({ exitCode }) => exitCode === BAD_PLAY) ? 'failure' : 'error';
    if (!this.suites.has($file)) this.suites.set($file, []);
    this.suites.get($file)?.push({
      ...{ $name: xmlText(name || `${file}:${line}`), $classname: $file, $file, $line: line },
      $time: ((this.ended - started) / 1000).toFixed(3),
      ...(messages.length > 0 && { [outcome]: { $message: messages[0], '#text': messages.join('\n') } }),
    });
  }

  toXml(): string {
    if (this.reported > MAX_REPORTED) {
      throw new Failure(`a JUnit report holds at most ${MAX_REPORTED} scripts and failures; run fewer at a time`);
    }
    const testsuite = [...this.suites].map(([$name, testcase]) => ({ $name, ...totalsOf(testcase), testcase }));
    return new XMLBuilder({
      ignoreAttributes: false,
      attributeNamePrefix: '$',
      format: true,
      suppressEmptyNode: true,
      // Otherwise a file called "true" would get an attribute with no value.
      suppressBooleanAttributes: false,
    }).build({
      '?xml': { $version: '1.0', $encoding: 'UTF-8' },
      testsuites: { $name: 'patience', ...totalsOf([...this.suites.values()].flat()), testsuite },
    });
  }
}
