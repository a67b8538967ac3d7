import { MAX_LENGTH, decodeText } from '@patience/replay';
import { isExport } from './storage/export-file.js';

/** The text of a game or a definition, from a file or as it was pasted. @throws an error that a player can read. */
export async function textOf(source: Blob | string): Promise<string> {
  const isFile = typeof source !== 'string';
  if (isFile && source.size > MAX_LENGTH) throw new Error(`a file holds at most ${MAX_LENGTH / 2 ** 20} MB`);
  const text = isFile ? decodeText(new Uint8Array(await source.arrayBuffer())) : source;
  if (isExport(text)) throw new Error('this is an export of a whole history; import it on the History page');
  return text;
}
