import { refuse } from './read-error.js';

// Node and browsers both have this, but the package is compiled without the types of either.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/**
 * A file's text, without its byte-order mark. A lenient decoder would replace the letters of another encoding, and
 * saving the game would then lose them.
 * @throws PatienceError unless the bytes are UTF-8.
 */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    refuse('this is not UTF-8 text; open it in an editor, choose Save As, and pick the encoding UTF-8');
  }
}

/** The value that some JSON spells. @throws PatienceError, with this message, if it is not JSON. */
export function parseJson(text: string, complaint: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    refuse(complaint);
  }
}
