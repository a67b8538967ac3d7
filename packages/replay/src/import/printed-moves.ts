// The moves of a solution that lists them: spelled out by Freecell Solver, or in standard notation.
import { statusOf, type Game } from '@patience/engine';
import { PatienceError, quote, type Position } from '@patience/rules';
import { MAX_SOLUTION_MOVES } from '../limits.js';
import { ReadError, placeIn, placed } from '../read-error.js';
import { playPileMove, type Lettered, type PileMove, type PileName } from './pile-moves.js';
import { STANDARD_MOVE, meaningsOf } from './standard-notation.js';

/** How many moves may be tried beyond those of the text, in search of the reading that wins. */
const MAX_RETRIES: number = 20_000;

/** Its piles count from 0. */
export const SPELLED_MOVE: RegExp =
  /Move (a|\d{1,2}) cards? from (stack|freecell) (\d{1,2}) to (?:(stack|freecell) (\d{1,2})|the foundations)/i;

/** A move, something that is passed over, or else a word. */
const PARTS: RegExp = new RegExp(
  SPELLED_MOVE.source.replaceAll(' ', String.raw`[^\S\r\n]{1,9}`) +
    String.raw`|(#[^\r\n]*|={3,}|Move:|\d{1,6}[.)](?!\S))|[^\s,;]+`,
  'gi',
);

interface Written {
  readonly offset: number;
  readonly meanings: (position: Position) => PileMove[];
}

function pileNamed(kind: string | undefined, index: string): PileName {
  return kind ? { kind: /stack/i.test(kind) ? 'column' : 'cell', index: Number(index) } : { kind: 'home', index: 0 };
}

function movesIn(text: string, start: number, end: number): Written[] {
  const moves: Written[] = [];
  let extended = false;
  for (const match of text.slice(start, end).matchAll(PARTS)) {
    const [word, count, fromKind, from, toKind, to, passedOver] = match;
    const offset = start + match.index;
    if (passedOver) continue;
    if (moves.length === MAX_SOLUTION_MOVES) {
      throw new ReadError('too-large', `a solution holds at most ${MAX_SOLUTION_MOVES} moves`, placeIn(text, offset));
    }
    if (count) {
      const move = {
        from: pileNamed(fromKind, from),
        to: pileNamed(toKind, to),
        count: /a/i.test(count) ? 1 : Number(count),
      };
      moves.push({ offset, meanings: () => [move] });
    } else if (STANDARD_MOVE.test(word)) {
      extended ||= /v/i.test(word);
      moves.push({ offset, meanings: (position) => meaningsOf(word, position, extended) });
    } else {
      const cause = `${quote(word)} is not a move as Freecell Solver prints them, such as 5a, 3h or 13v2`;
      throw new ReadError('bad-syntax', cause, placeIn(text, offset));
    }
  }
  return moves;
}

/**
 * Plays the moves between two offsets of a text. Where one could mean several things, each is tried, depth first. The
 * reading that wins is taken, or else the first that is legal to the end.
 * @throws ReadError at the move that stopped the reading which got furthest.
 */
export function playPrintedMoves(dealt: Lettered, text: string, start: number, end: number): Game {
  const moves = movesIn(text, start, end);
  const untried: { readonly at: number; readonly from: Lettered; readonly move: PileMove }[] = [];
  let legal: Game | undefined;
  let furthest = { at: -1, error: undefined as unknown, game: dealt.game };
  const reach = (at: number, from: Lettered): void => {
    const meanings = moves[at]?.meanings(from.game.point.position) ?? [];
    untried.push(...meanings.reverse().map((move) => ({ at, from, move })));
    if (at === moves.length && (!legal || statusOf(from.game) === 'won')) legal = from.game;
  };
  reach(0, dealt);
  for (let tries = moves.length + MAX_RETRIES, next; tries > 0 && (next = untried.pop()); tries--) {
    try {
      reach(next.at + 1, playPileMove(next.from, next.move));
    } catch (error) {
      if (!(error instanceof PatienceError)) throw error;
      if (next.at > furthest.at) furthest = { at: next.at, error, game: next.from.game };
    }
    if (legal && statusOf(legal) === 'won') break;
  }
  if (legal) return legal;
  throw placed(furthest.error, placeIn(text, moves[furthest.at].offset), furthest.game);
}
