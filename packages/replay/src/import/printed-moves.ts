// The moves of a solution that lists them: spelled out by Freecell Solver, or in standard notation.
import { statusOf, type Game } from '@patience/engine';
import { PatienceError, quote } from '@patience/rules';
import { MAX_SOLUTION_MOVES } from '../limits.js';
import { placeIn, placed, refuseAt } from '../read-error.js';
import { playPileMove, withMicrosoftAutoplay, type Lettered, type PileMove } from './pile-moves.js';
import { SPELLED_MOVE, STANDARD_MOVE, meaningsOf } from './standard-notation.js';

export const TOO_MANY_MOVES: string = `a solution holds at most ${MAX_SOLUTION_MOVES} moves`;

/** How many moves may be tried beyond those of the text, in search of the reading that wins. */
const MAX_RETRIES: number = 20_000;

/** A move, something that is passed over, or else a word. */
const PARTS: RegExp = new RegExp(
  SPELLED_MOVE.source.replaceAll(' ', String.raw`[^\S\r\n]{1,9}`) +
    String.raw`|(#[^\r\n]*|={3,}|Move:|\d{1,6}[.)](?!\S))|[^\s,;]+`,
  'gi',
);

/** Each move as it is written, and its offset. */
function movesIn(text: string, start: number, end: number): [word: string, offset: number][] {
  const moves: [string, number][] = [];
  for (const match of text.slice(start, end).matchAll(PARTS)) {
    const [word, isSpelled, isPassedOver] = [match[0], match[1], match.at(-1)];
    const offset = start + match.index;
    if (isPassedOver) continue;
    if (moves.length === MAX_SOLUTION_MOVES) refuseAt(text, offset, TOO_MANY_MOVES, 'too-large');
    if (!isSpelled && !STANDARD_MOVE.test(word)) {
      refuseAt(text, offset, `${quote(word)} is not a move as Freecell Solver prints them, such as 5a, 3h or 13v2`);
    }
    moves.push([word, offset]);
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
function bestReading(dealt: Lettered, moves: readonly string[], follow: (after: Lettered) => Lettered): Reading {
  const extended = moves.some((word) => /v\w$/i.test(word));
  const untried: { readonly at: number; readonly from: Lettered; readonly move: PileMove }[] = [];
  let legal: Game | undefined;
  let furthest: Reading = { played: -1, game: dealt.game };
  const reach = (at: number, from: Lettered): void => {
    const meanings = meaningsOf(moves[at] ?? '', from.game.point.position, extended);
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
  const written = movesIn(text, start, end);
  const moves = written.map(([word]) => word);
  const { build, stock } = dealt.game.rules;
  const mayImply = !isPrinted && build === 'alternate-colours' && !stock && !SPELLED_MOVE.test(text.slice(start, end));
  let best = bestReading(dealt, moves, (after) => after);
  if (mayImply && scoreOf(best) <= moves.length) {
    const implied = bestReading(dealt, moves, withMicrosoftAutoplay);
    if (scoreOf(implied) > scoreOf(best)) best = implied;
  }
  if (best.played === moves.length) return best.game;
  throw placed(best.error, placeIn(text, written[best.played][1]), best.game);
}
