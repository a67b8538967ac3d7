import { appendFileSync, readFileSync } from 'node:fs';

/** The results in a file of JSON lines, and a way to add one, so that a long measurement can stop and go on later. */
export function resultsIn<Result>(file: string): { results: readonly Result[]; add: (result: Result) => void } {
  const lines = readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n');
  const results = lines.filter((line) => line !== '').map((line) => JSON.parse(line) as Result);
  return {
    results,
    add(result) {
      results.push(result);
      appendFileSync(file, `${JSON.stringify(result)}\n`);
    },
  };
}
