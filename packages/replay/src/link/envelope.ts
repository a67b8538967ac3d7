// A link's outside: `v1.`, deflated text in base64url, a dot, and a checksum of all that comes before it.
import { base64urlnopad } from '@scure/base';
import fnv1a from '@sindresorhus/fnv1a';
import { DecodeUTF8, Inflate, deflateSync, strToU8 } from 'fflate';
import { MAX_LINK_BYTES } from '../limits.js';
import { refuse } from '../read-error.js';

const VERSION: number = 1;

/** Deflate expands at most a thousandfold, so feeding it in pieces stops a bomb within a megabyte. */
const PIECE: number = 1024;

/** A chat may leave punctuation after a link, and an address bar then writes some of it as `%22`. */
const SEALED: RegExp = /^(v1\.([\w-]+))\.([a-z\d]+)(?:[^\p{L}\p{N}%]|%[\dA-Fa-f]{2}){0,40}$/u;

export const DAMAGED: string = 'this link is cut off or altered; ask for it again, and copy the whole of it';

function checksum(text: string): string {
  return fnv1a(text, { size: 32 }).toString(36);
}

export function checkSize(bytes: number): void {
  if (bytes <= MAX_LINK_BYTES) return;
  refuse(`a link holds at most ${MAX_LINK_BYTES / 1000} kB; share the game as a file`, 'too-large');
}

export function seal(text: string): string {
  const bytes = strToU8(text);
  checkSize(bytes.length);
  const body = `v${VERSION}.${base64urlnopad.encode(deflateSync(bytes, { level: 9 }))}`;
  return `${body}.${checksum(body)}`;
}

function inflate(packed: Uint8Array): string {
  let [text, length] = ['', 0];
  const decoder = new DecodeUTF8((piece) => (text += piece));
  const stream = new Inflate((chunk, isLast) => {
    checkSize((length += chunk.length));
    decoder.push(chunk, isLast);
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  return text;
}

/** The text in a link. Its libraries throw their own errors at bytes that no `seal` wrote. */
export function unseal(link: string): string {
  checkSize(link.length / 2);
  // Mail programs break long lines, and a bare fragment may follow a bracket.
  const fragment = link.slice(link.lastIndexOf('#') + 1).replace(/^[^a-z\d]+|\s/gi, '');
  const version = Number(/^v(\d{1,3})\./.exec(fragment)?.[1]);
  if (version > VERSION) refuse(`this link has version ${version}, and needs a newer Patience`);
  const [, body, packed, sum] = SEALED.exec(fragment) ?? refuse(DAMAGED);
  if (sum !== checksum(body)) refuse(DAMAGED);
  return inflate(base64urlnopad.decode(packed));
}
