import XMLBuilder from 'fast-xml-builder';
import { plain } from '../terminal/words.js';

/** One game that was run, or one file that could not be read. */
export interface TestCase {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly seconds: number;
  /** A `failure` is an illegal move or an unmet expectation. An `error` is input that cannot be read. */
  readonly outcome: 'pass' | 'failure' | 'error';
  readonly messages: readonly string[];
}

/** XML cannot hold control characters or half of a surrogate pair, which `plain` spells out, nor these two. */
function xmlText(text: string): string {
  return plain(text).replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}

function totalsOf(cases: readonly TestCase[]): object {
  return {
    $tests: cases.length,
    $failures: cases.filter(({ outcome }) => outcome === 'failure').length,
    $errors: cases.filter(({ outcome }) => outcome === 'error').length,
    $time: cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

function caseElement({ file, line, name, seconds, outcome, messages }: TestCase): object {
  const lines = messages.map(xmlText);
  return {
    $name: xmlText(name),
    $classname: xmlText(file),
    $file: xmlText(file),
    $line: line,
    $time: seconds.toFixed(3),
    ...(outcome !== 'pass' && { [outcome]: { $message: lines[0], '#text': lines.join('\n') } }),
  };
}

/** A report in which each file is a suite. */
export function formatJunit(suites: ReadonlyMap<string, readonly TestCase[]>): string {
  const testsuite = [...suites].map(([file, suite]) => ({
    $name: xmlText(file),
    ...totalsOf(suite),
    testcase: suite.map(caseElement),
  }));
  return new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '$',
    format: true,
    suppressEmptyNode: true,
    // Otherwise a file called "true" would get an attribute with no value.
    suppressBooleanAttributes: false,
  }).build({
    '?xml': { $version: '1.0', $encoding: 'UTF-8' },
    testsuites: { $name: 'patience', ...totalsOf([...suites.values()].flat()), testsuite },
  });
}
