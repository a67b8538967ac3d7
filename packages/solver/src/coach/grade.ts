import { dealPosition, type Deal, type Rules } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { noviceWins } from './novice.js';
import { seeded } from './random.js';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

const GAMES: number = 100;

/** How hard a deal is, supposing that it can be won. */
export function gradeDeal(rules: Rules, deal: Deal): Grade {
  const board = new Board(rules, dealPosition(rules, deal));
  board.settle();
  const random = seeded(1);
  let wins = 0;
  for (let game = 0; game < GAMES; game++) wins += Number(noviceWins(board, random));
  return wins >= 10 ? 'easy' : wins > 0 ? 'medium' : 'hard';
}
