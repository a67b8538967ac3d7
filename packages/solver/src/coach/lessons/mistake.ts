import type { Move } from '@patience/rules';
import type { Work } from '../../work.js';
import type { Phrase } from '../phrase.js';

/** To be clearly better over some shuffles, a move must lead by this many standard errors. */
export const ERRORS: number = 3;

/** The estimates cannot tell a smaller loss than this from none. They err less where the chance is small. */
export const noiseAt = (chance: number): number => Math.min(0.02, Math.max(0.01, chance / 10));

/** A move that was clearly worse than another, judged from the cards that had been seen. */
export interface Mistake {
  /** How much of the chance of winning it gave up, from 0 to 1. */
  readonly cost: number;
  /** The better move, and those that it prepares. Only the last can show a card. */
  readonly plan: readonly Move[];
  /** Whether some other move would have done as well as the plan's first, if the measure can tell. */
  isAsGood?(move: Move): Work<boolean>;
}

/** A bad habit. Its advice is a rule for the next game, without a full stop, and names no card. */
export interface Habit {
  readonly name: string;
  readonly advice: string;
}

/** What is said of a mistake. It names only cards that had been seen before the move. */
export interface Account {
  /** What the move did: "You sent 5♥ home while 4♣ still needed it to build on". */
  readonly did: Phrase;
  readonly habit?: Habit;
  readonly better: Move;
  /** The better move in words, with what it gains. */
  readonly instead: Phrase;
}
