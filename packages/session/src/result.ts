// What is said of a win: par, and a text to share.
import type { AnyGame } from '@patience/engine';
import { gameTitle, houseRulesIn } from '@patience/rules';
import { pointAfterMoves, type Solver } from './advice.js';
import { counted, nameDeal } from './words.js';

/** A count of positions and not a time, so that par is the same on every device. */
const PAR_NODES: number = 3_000_000;

/**
 * The length of the solver's short win from a game's start, under its house rules, or nothing if it finds none.
 * Like the player's count, it takes in draws, redeals and each card sent home, and leaves out forced steps.
 */
export async function findPar(game: AnyGame, solve: Solver['solve']): Promise<number | undefined> {
  const { verdict, moves } = await solve(game.rules, pointAfterMoves(game, 0).position, { nodes: PAR_NODES });
  return verdict === 'winnable' ? moves.length : undefined;
}

/** "7 over par", "level with par". */
export function againstPar(moves: number, par: number): string {
  return moves === par ? 'level with par' : `${Math.abs(moves - par)} ${moves > par ? 'over' : 'under'} par`;
}

export interface Win {
  readonly moves: number;
  readonly assisted: boolean;
  readonly par?: number;
  /** As a clock shows it. */
  readonly time?: string;
  /** The date of a daily deal, if the game's own tags may not say. */
  readonly daily?: string;
  readonly streak?: number;
  /** Where the same cards are dealt afresh. */
  readonly address?: string;
}

/** A few lines to send to a friend. They name no card and no move. */
export function resultText(game: AnyGame, { moves, assisted, par, time, daily, streak = 0, address }: Win): string {
  const houseRules = houseRulesIn(game.rules);
  const title = `${gameTitle(game.rules)}${houseRules && ` (${houseRules})`}`;
  const score = [`Won in ${counted(moves, 'move')}`, par && againstPar(moves, par), time, assisted && 'assisted'];
  return [
    ['Patience', title, nameDeal(game, daily)].filter(Boolean).join(' · '),
    score.filter(Boolean).join(' · '),
    streak > 1 && `${streak} days in a row`,
    address,
  ]
    .filter(Boolean)
    .join('\n');
}
