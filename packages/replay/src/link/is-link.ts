/** An address or a fragment, perhaps inside the brackets or quotes that a chat put round it. */
const OPENING: RegExp = /^\s*(?:[(<["'“‘«*_`]{0,9}(?:https?:\/\/|v\d+\.[\w-]{20})|[^\s#]*(?:\/#v\d|#v\d+\.[\w-]{20}))/;

/** A header, an event or a board's line. A link that was broken over lines has none, and a file titled with one has. */
const FILE_BELOW: RegExp = /[[{]|:[^\S\r\n]*\w/;

/** Whether a text is meant as a link, sound or not, rather than as a record or a file's name. */
export function isLink(text: string): boolean {
  return OPENING.test(text) && !FILE_BELOW.test(text.trimStart().replace(/^[^\r\n]*/, ''));
}
