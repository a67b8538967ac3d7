// Standard notation names a move's two piles: columns by number, cells by letter, and `h` for home. Freecell Solver's
// extended form adds `v` and a count in hexadecimal when a run goes to an empty column. It may also spell
// a move out.
import { historyOf, isBuilderGame, pointAt, type AnyGame } from '@patience/engine';
import { PatienceError, isCardMove, rankOf, splitMove, type Card, type Position } from '@patience/rules';
import { MAX_SOLUTION_MOVES } from '../limits.js';
import { CELL_LETTERS, type PileMove, type PileName } from './pile-moves.js';

export const STANDARD_MOVE: RegExp = /^(1[0-3]|[\da-gk])(1[0-3]|[\da-hk])(?:v([1-9a-d]))?$/i;

/** Its piles count from 0. */
export const SPELLED_MOVE: RegExp =
  /Move (a|\d{1,2}) cards? from (stack|freecell) (\d{1,2}) to (?:(stack|freecell) (\d{1,2})|the foundations)/i;

const MOVES_A_LINE: number = 10;

/** With more columns, `112` could be from 1 to 12 or from 11 to 2. */
const MAX_WRITTEN_COLUMNS: number = 10;

/** Some writers give the tenth column as 0. */
function pileNamed(name: string): PileName {
  if (/\d/.test(name)) return { kind: 'column', index: (Number(name) || 10) - 1 };
  return name === 'h' ? { kind: 'home', index: 0 } : { kind: 'cell', index: CELL_LETTERS.indexOf(name) };
}

function countsFor({ columns }: Position, from: PileName, to: PileName, extended: boolean): number[] {
  const [source, target] = [from, to].map(({ kind, index }) => (kind === 'column' ? columns[index] : undefined));
  if (!source || !target) return [1];
  const onto = target.at(-1);
  const rankBelow = (card: Card): number => rankOf(card) - rankOf(source.at(-1) ?? card);
  if (onto) return [rankBelow(onto) > 0 && rankBelow(onto) <= source.length ? rankBelow(onto) : 1];
  const run = source.toReversed().filter((card, depth) => rankBelow(card) === depth);
  return extended || run.length === 0 ? [1] : run.map((_, depth) => depth + 1);
}

function pileSpelled(kind: string | undefined, index: string): PileName {
  return kind ? { kind: /stack/i.test(kind) ? 'column' : 'cell', index: Number(index) } : pileNamed('h');
}

/**
 * What a move in either form could mean, the likeliest first. Unless standard notation is `extended`, it does not say
 * how many cards go to an empty column.
 */
export function meaningsOf(word: string, position: Position, extended: boolean): PileMove[] {
  const [, cards, fromKind, from, toKind, to] = SPELLED_MOVE.exec(word.replace(/\s+/g, ' ')) ?? [];
  const spelled = /a/i.test(cards) ? 1 : Number(cards);
  if (cards) return [{ from: pileSpelled(fromKind, from), to: pileSpelled(toKind, to), count: spelled }];
  if (!STANDARD_MOVE.test(word)) return [];
  const [piles, count] = word.toLowerCase().split('v');
  const cuts = [1, 2].map((at) => [piles.slice(0, at), piles.slice(at)]);
  return cuts
    .filter((names) => names.every((name) => /^(1[0-3]|\w)$/.test(name)))
    .map((names) => names.map(pileNamed))
    .flatMap(([from, to]) =>
      (count ? [parseInt(count, 16)] : countsFor(position, from, to, extended)).map((count) => ({ from, to, count })),
    );
}

function refuse(what: string): never {
  throw new PatienceError('bad-rules', `standard notation cannot hold ${what}`);
}

/**
 * The moves that lead to where a game stands, in standard notation as `fc-solve -m -snx` prints it. Our cells are filled
 * from the left, so their letters need no bookkeeping.
 * @throws PatienceError for a game with a stock, forced aces, over ten columns or too many moves, or a card that leaves its foundation.
 */
export function formatStandardNotation(game: AnyGame): string {
  if (!isBuilderGame(game)) return refuse(`the moves of ${game.rules.title}`);
  if (game.rules.stock) refuse(`the stock of ${game.rules.title}`);
  if (game.rules.forcedAces) refuse('aces that go home by themselves');
  if (game.rules.columns.length > MAX_WRITTEN_COLUMNS) refuse(`more than ${MAX_WRITTEN_COLUMNS} columns`);
  if (game.point.depth > MAX_SOLUTION_MOVES) refuse(`more than ${MAX_SOLUTION_MOVES} moves`);
  const words = historyOf(game).flatMap(({ move, depth, parent }) => {
    if (!move || !isCardMove(move)) return [];
    const { columns, cells = [] } = pointAt(game, parent ?? 0).position;
    const { card, to } = splitMove(move);
    const column = columns.findIndex((cards) => cards.includes(card));
    const from = column < 0 ? CELL_LETTERS[cells.indexOf(card)] : column + 1;
    if (!from) refuse(`move ${depth}, ${move}, which takes a card back from its foundation`);
    if (typeof to === 'string') return `${from}${to === 'cell' ? CELL_LETTERS[cells.indexOf(null)] : 'h'}`;
    const count = column < 0 ? 1 : columns[column].length - columns[column].indexOf(card);
    return `${from}${to + 1}${count > 1 && columns[to].length === 0 ? `v${count.toString(16)}` : ''}`;
  });
  const endsLine = (at: number): boolean => (at + 1) % MOVES_A_LINE === 0 || at + 1 === words.length;
  return words.map((word, at) => word + (endsLine(at) ? '\n' : ' ')).join('');
}
