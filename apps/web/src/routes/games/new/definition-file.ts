import { download } from '$lib/download.js';
import { isExport } from '$lib/storage/export-file.js';
import { MAX_LENGTH, decodeText } from '@patience/replay';
import { readDefinition } from '@patience/replay/definition';
import { PatienceError, definitionOf, type Rules } from '@patience/rules';

/** @throws PatienceError for a file that does not define a game. */
export async function readDefinitionFile(file: Blob): Promise<Rules> {
  if (file.size > MAX_LENGTH) throw new PatienceError('too-large', `a file holds at most ${MAX_LENGTH / 2 ** 20} MB`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (isExport(text)) throw new PatienceError('bad-syntax', 'this is an export; import it on the History page');
  return readDefinition(text);
}

export function downloadDefinition(rules: Rules): void {
  download(`${rules.name}.json`, `${JSON.stringify(definitionOf(rules), null, 2)}\n`);
}
