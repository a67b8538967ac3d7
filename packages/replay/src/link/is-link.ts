/** Whether a text is meant as a link, sound or not, rather than as a record or a file's name. */
export function isLink(text: string): boolean {
  return /^\s*(?:https?:\/\/|[^\s#]*\/#v\d|(?:[^\s#]*#)?v\d+\.[\w-]{20})/.test(text);
}
