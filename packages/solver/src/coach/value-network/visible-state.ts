import type { Board, Step } from '@patience/rules/kernel';
import { CARD_AT, KINGS, bitOf, type CardBit } from '../../models/builders/bitsets/card-sets.js';
import { heightOf, heightsOn } from '../../models/builders/bitsets/foundations.js';
import { playHome, playPlace } from '../../models/builders/movable-runs/expand-to-moves.js';
import type { VerifiedLine } from '../../models/builders/verified-line.js';
import { RunTableau } from '../../models/builders/movable-runs/tableau.js';

const ACES: readonly CardBit[] = [0, 1, 2, 3].map(bitOf);

/** A card's rank, from 0 for an ace. The bits above the kings stand for no card. */
export const rankIn = (card: CardBit): number => (card & 31) >> 1;
export const nextInSuit = (card: CardBit): CardBit => (card ^ 32) + 2;

/** A head, and how many face-down cards lie under it. */
interface Cover {
  readonly card: CardBit;
  readonly hidden: number;
}

/** A card goes home, or finds a place in the columns. */
export interface Play {
  readonly card: CardBit;
  readonly home: boolean;
}

/** A sequence of plays, as a linked list with the last one first, and the state that it leads to. */
export interface Route<State extends VisibleState = VisibleState> extends Play {
  readonly state: State;
  readonly before: Route<State> | null;
  /** How much chance of winning it is worth giving up to avoid the route's draws. */
  readonly charge?: number;
}

export const playsAlong = (route: Route): Play[] => (route.before ? [...playsAlong(route.before), route] : []);

/** Makes plays as ordinary moves, with any draws and shifts of runs that they need. */
export function make(line: VerifiedLine, ...plays: Play[]): Step[] {
  for (const { card, home } of plays) (home ? playHome : playPlace)(line, CARD_AT[card]);
  return line.steps;
}

/** The solver's tableau, with only what a player knows of the other cards. Each step makes a new state. */
export abstract class VisibleState extends RunTableau {
  covers: readonly Cover[] = [];
  /** If a face-down card is about to turn up, how many its column holds, itself included. Otherwise it is 0. */
  turning: number = 0;

  /** Returns the state after the card that is about to be seen turns out to be this one. */
  abstract seeing(card: CardBit): VisibleState;

  /** Returns the state after a card goes home or finds a place in the columns. */
  abstract moving(card: CardBit, home: boolean): VisibleState;

  /** A collision between two states can make a hint worse, but no proof depends on this hash. */
  abstract hash(): number;

  faceDown(): number {
    return this.covers.reduce((sum, { hidden }) => sum + hidden, this.turning);
  }

  /** The card that a suit's foundation wants next. */
  nextHome(suit: number): CardBit {
    const height = heightOf(this.heights, suit);
    return (ACES[suit] ^ ((height & 1) << 5)) + 2 * height;
  }

  /** The board's face-up cards must form a run in each column. */
  protected loadColumns(board: Board): void {
    if (board.rules.spaces === 'kings') this.spaceTakes = KINGS;
    this.heights = heightsOn(board);
    for (let column = 0; column < board.columns; column++) {
      const hidden = board.faceDown[column];
      if (board.height[column] === 0) this.open++;
      else this.turnUp(bitOf(board.cards[(column << 6) | hidden]), hidden);
      for (let index = hidden + 1; index < board.height[column]; index++)
        this.place(bitOf(board.cards[(column << 6) | index]));
    }
  }

  protected move(card: CardBit, home: boolean): void {
    if (!(home ? this.sendHome(card) : this.place(card))) return;
    const at = this.covers.findIndex((cover) => cover.card === card);
    this.turning = this.covers[at].hidden;
    if (this.turning === 0) this.open++;
    this.covers = this.covers.toSpliced(at, 1);
  }

  protected turnUp(card: CardBit, hidden: number): void {
    this.uncover(card, hidden === 0);
    if (this.heads(card >> 5) & (1 << card)) this.covers = [...this.covers, { card, hidden }];
  }

  /** Copies all but `turning`. */
  protected copyColumns(other: VisibleState): void {
    this.loose0 = other.loose0;
    this.loose1 = other.loose1;
    this.heads0 = other.heads0;
    this.heads1 = other.heads1;
    this.heights = other.heights;
    this.open = other.open;
    this.spaceTakes = other.spaceTakes;
    this.covers = other.covers;
  }

  /** A hash of the columns, and of a number that stands for the talon. */
  protected hashWith(talon: number): number {
    let piles = talon ^ Math.imul(this.heights * 8 + this.turning, 0x27d4eb2f);
    for (const { card, hidden } of this.covers) piles ^= Math.imul(card + hidden * 64, 0x85ebca6b);
    return piles * 2 ** 21 + ((Math.imul(this.showing(0), 0x9e3779b1) ^ Math.imul(this.showing(1), 0xc2b2ae35)) >>> 11);
  }
}
