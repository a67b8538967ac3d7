// The moves of a solution that lists them: spelled out by Freecell Solver, or in standard notation.
import { statusOf, type Game } from '@patience/engine';
import { PatienceError, quote, type Position } from '@patience/rules';
import { MAX_SOLUTION_MOVES } from '../limits.js';
import { ReadError, placeIn, placed } from '../read-error.js';
import { withMicrosoftAutoplay } from './microsoft-autoplay.js';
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

/** The move that a line spells out, if it does. */
export function spelledMove(line: string): PileMove | undefined {
  const [, count, fromKind, from, toKind, to] = SPELLED_MOVE.exec(line.replace(/\s+/g, ' ')) ?? [];
  if (!count) return undefined;
  return { from: pileNamed(fromKind, from), to: pileNamed(toKind, to), count: /a/i.test(count) ? 1 : Number(count) };
}

function movesIn(text: string, start: number, end: number): Written[] {
  const moves: Written[] = [];
  let extended = false;
  for (const match of text.slice(start, end).matchAll(PARTS)) {
    const [word, passedOver] = [match[0], match.at(-1)];
    const offset = start + match.index;
    if (passedOver) continue;
    if (moves.length === MAX_SOLUTION_MOVES) {
      throw new ReadError('too-large', `a solution holds at most ${MAX_SOLUTION_MOVES} moves`, placeIn(text, offset));
    }
    const move = spelledMove(word);
    if (move) {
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

/** One way to read a solution. If it is not legal to the end, `game` stands before the move at fault. */
interface Reading {
  readonly game: Game;
  /** How many of the written moves were played. */
  readonly played: number;
  readonly error?: unknown;
}

/**
 * Where a move could mean several things, each is tried, depth first. The reading that wins is taken, or else the first
 * that is legal to the end, or else the one that gets furthest. `follow` adds what each move leaves unsaid.
 */
function bestReading(dealt: Lettered, moves: readonly Written[], follow: (after: Lettered) => Lettered): Reading {
  const untried: { readonly at: number; readonly from: Lettered; readonly move: PileMove }[] = [];
  let legal: Game | undefined;
  let furthest: Reading = { played: -1, game: dealt.game };
  const reach = (at: number, from: Lettered): void => {
    const meanings = moves[at]?.meanings(from.game.point.position) ?? [];
    untried.push(...meanings.reverse().map((move) => ({ at, from, move })));
    if (at === moves.length && (!legal || statusOf(from.game) === 'won')) legal = from.game;
  };
  reach(0, dealt);
  for (let tries = moves.length + MAX_RETRIES, next; tries > 0 && (next = untried.pop()); tries--) {
    try {
      reach(next.at + 1, follow(playPileMove(next.from, next.move)));
    } catch (error) {
      if (!(error instanceof PatienceError)) throw error;
      if (next.at > furthest.played) furthest = { played: next.at, error, game: next.from.game };
    }
    if (legal && statusOf(legal) === 'won') break;
  }
  return legal ? { game: legal, played: moves.length } : furthest;
}

const scoreOf = ({ game, played }: Reading): number => played + Number(statusOf(game) === 'won');

/**
 * Plays the moves between two offsets of a text. Published FreeCell solutions leave out the moves that Microsoft's game
 * makes by itself, so those are added if the text does better with them. Freecell Solver prints every move.
 * @throws ReadError at the move that stopped the reading which got furthest.
 */
export function playPrintedMoves(dealt: Lettered, text: string, start: number, end: number, isPrinted: boolean): Game {
  const moves = movesIn(text, start, end);
  const { build, stock } = dealt.game.rules;
  const mayImply = !isPrinted && build === 'alternate-colours' && !stock && !SPELLED_MOVE.test(text.slice(start, end));
  let best = bestReading(dealt, moves, (after) => after);
  if (mayImply && scoreOf(best) <= moves.length) {
    const implied = bestReading(dealt, moves, withMicrosoftAutoplay);
    if (scoreOf(implied) > scoreOf(best)) best = implied;
  }
  if (best.played === moves.length) return best.game;
  throw placed(best.error, placeIn(text, moves[best.played].offset), best.game);
}
