import { download } from '$lib/download.js';
import { isExport } from '$lib/storage/export-file.js';
import { decodeText } from '@patience/replay';
import { PatienceError, defineGame, definitionOf, type GameDefinition, type Rules } from '@patience/rules';

/** A definition takes a few hundred bytes. */
const MAX_BYTES: number = 100_000;

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new PatienceError('bad-syntax', 'the file is empty');
  if (isExport(text)) throw new PatienceError('bad-syntax', 'this is an export; import it on the History page');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PatienceError('bad-syntax', `this is not JSON (${(error as Error).message})`);
  }
}

/** @throws PatienceError for a file that does not define a game. */
export async function readDefinitionFile(file: Blob): Promise<Rules> {
  if (file.size > MAX_BYTES) throw new PatienceError('too-large', `a rules file holds at most ${MAX_BYTES / 1000} kB`);
  return defineGame(parseJson(decodeText(new Uint8Array(await file.arrayBuffer()))) as GameDefinition);
}

export function downloadDefinition(rules: Rules): void {
  download(`${rules.name}.json`, `${JSON.stringify(definitionOf(rules), null, 2)}\n`);
}
