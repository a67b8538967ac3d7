import { layOut, sameLayout, sameRules, type Deal, type ErrorCode, type Move, type Rules } from '@patience/rules';

/** The game that was set. */
export interface Challenge {
  /** With the house rules that are to be played. */
  readonly rules: Rules;
  /** A deal's number, its cards, or a position to win from. */
  readonly deal: Deal;
}

export interface Win {
  readonly ok: true;
  /** How many moves lead from the deal to the win. Automatic moves count; forced steps and undone moves do not. */
  readonly moves: number;
  /** Those moves. */
  readonly line: readonly Move[];
  /** Whether the text admits to a hint or other help. */
  readonly assisted: boolean;
  /** Whether the text holds moves that were taken back, or variations. */
  readonly tookBack: boolean;
}

export interface NotAWin {
  readonly ok: false;
  readonly code: ErrorCode | 'several-games' | 'wrong-game' | 'wrong-rules' | 'wrong-deal' | 'not-won';
  /** A sentence for the player. It may quote the text, so show it as text. */
  readonly reason: string;
}

export type Verdict = Win | NotAWin;

/** `played` counts the moves on every line. */
export function winOf(line: readonly Move[], played: number, assisted: boolean): Win {
  return { ok: true, moves: line.length, line, assisted, tookBack: played > line.length };
}

/** Whether two sets of rules differ in nothing but their titles. */
export function samePlay(one: Rules, other: Rules): boolean {
  return one === other || sameRules(one, { ...other, title: one.title });
}

/** Whether a deal has the challenge's cards. @throws PatienceError if it is no deal of that game. */
export function sameDeal({ rules, deal }: Challenge, other: Deal): boolean {
  return deal === other || sameLayout(layOut(rules, deal), layOut(rules, other));
}
