export type ErrorCode = 'bad-rules' | 'bad-deal' | 'bad-syntax' | 'illegal' | 'too-large';

/** Input that cannot be used. The message is a sentence for the person who gave it. */
export class PatienceError extends Error {
  override readonly name: string = 'PatienceError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Quotes someone's text inside a message: short, on one line, and with no control characters. */
export function quote(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '\uFFFD')}"`;
}
