// Which header names mean something. Any other header is kept as a tag.
import { BUILDERS, isBuilder, pasSeul, somerset, type AnyRules } from '@patience/rules';
import { MAX_HEADERS } from '../limits.js';
import { conflictIn } from '../stated-rules.js';

/** In lower case. */
const KNOWN = [
  'game',
  'definition',
  'rules',
  'deal',
  'columns',
  'stock',
  'assisted',
  'undone',
  'cells',
  'position',
] as const;

export type Known = (typeof KNOWN)[number];

/** Headers that people write in place of `Rules`. Kept as tags, they would silently leave the game under other rules. */
const MISTAKEN_HEADER: RegExp = /^(rule|house[-_]?rules?|worry[-_]?back|draw)$/i;

/** Release 0.1.0 kept these, and `Cells`, as tags. They are still tags in any record that it could open. */
const NEWER_MISTAKEN_HEADERS: readonly [name: RegExp, example: string][] = [
  [/^(draw[-_]?(count|mode)?|draws|cards[-_]?per[-_]?draw|turn)$/i, 'draw-count=3'],
  [/^(re[-_]?deals?|pass(es)?)$/i, 'redeals=2'],
  [/^((free|filled)[-_]?cells?|cell([-_]?count)?)$/i, 'cells=2'],
];

/** Whether release 0.1.0 knew a game. It knew two by their names, and others only from a definition. */
function isFromFirstRelease(game: AnyRules): boolean {
  if (!isBuilder(game)) return false;
  if (BUILDERS.includes(game)) return game === pasSeul || game === somerset;
  const hadLift = game.lift === 'runs' || game.lift === 'single-cards';
  return hadLift && game.drawCount === 1 && game.redeals === 0 && !game.cells && !game.acesHome;
}

const spelledBy = (name: string): Known | undefined => KNOWN.find((known) => known === name.toLowerCase());

/** The known header that a name spells, in a record of this game. `Position` is one only where the game starts from it. */
export function knownHeader(name: string, game: AnyRules, fromPosition: boolean = false): Known | undefined {
  const known = spelledBy(name);
  return (known === 'cells' && isFromFirstRelease(game)) || (known === 'position' && !fromPosition) ? undefined : known;
}

/** If a header's name is a mistake for `Rules`, an example of the setting that was meant. */
export function settingMeant(name: string, game: AnyRules): string | undefined {
  const newer = NEWER_MISTAKEN_HEADERS.find(([pattern]) => pattern.test(name));
  if (newer && !isFromFirstRelease(game)) return newer[1];
  return MISTAKEN_HEADER.test(name) ? 'worry-back=off' : undefined;
}

/** Why a header that is free text in every game cannot be a tag under these rules. The checks above answer for the others. */
export function conflictInTag(name: string, value: string, rules: AnyRules): string | undefined {
  if (spelledBy(name) || NEWER_MISTAKEN_HEADERS.some(([pattern]) => pattern.test(name))) return undefined;
  return conflictIn(`${name}: ${value}`, rules)?.[1];
}

/** Saving a game may add headers that its record lacked, such as `Assisted`, so those do not count. */
export function hasTooManyHeaders(headers: readonly { readonly text: string }[]): boolean {
  if (headers.length <= MAX_HEADERS) return false;
  const others = headers.filter(({ text }) => !spelledBy(text));
  return others.length > MAX_HEADERS || headers.length > MAX_HEADERS + KNOWN.length;
}
