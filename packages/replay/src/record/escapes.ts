import { CONTROLS } from '@patience/rules';

const CONTROL: RegExp = new RegExp(`[${CONTROLS}]`, 'gu');

/** Writes as `\u001b` every character that could command a terminal, break a line or reorder it. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text as it stands inside a comment or a header, on one line, up to the character that closes it. */
export function escape(text: string, closer: '}' | '"'): string {
  return escapeControls(text.replaceAll('\\', '\\\\').replaceAll(closer, `\\${closer}`).replaceAll('\n', '\\n'));
}

/** The inverse of `escape`. A backslash before anything else stands for itself. */
export function unescape(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/\\(?:([\\"}n])|u([\da-f]{4}))/g, (_, char: string | undefined, code: string) =>
      char ? char.replace('n', '\n') : String.fromCharCode(parseInt(code, 16)),
    );
}
