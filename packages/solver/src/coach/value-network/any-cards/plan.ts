import { Board, type Step } from '@patience/rules/kernel';
import { VerifiedLine } from '../../../models/builders/verified-line.js';
import type { BoardTest } from '../../losing-moves.js';
import { Network, parseWeights } from '../network.js';
import { FEATURES } from './features.js';
import { Routes, type Route } from './routes.js';
import { WEIGHTS } from '../weights/yukon.js';

/**
 * The share of its chance that a route gives up for each choice. The best of many routes is partly the network's luckiest
 * guess, so this both shortens plans and wins more.
 */
const CHOICE_COST: number = 0.05;
/** How many of the nearest positions to look among for routes. */
const POSITIONS: number = 200;

let network: Network<Route> | undefined;

/**
 * The moves up to the next face-down card that give the best chance, by Yukon's network, and that pass no lost
 * position. If no card can ever be turned up the game is `lost`.
 */
export function planForAnyCards(board: Board, isLost: BoardTest, effort: number): Step[] | 'lost' | undefined {
  const judge = (network ??= new Network(FEATURES, parseWeights(WEIGHTS)));
  const routes = new Routes(board);
  const found = routes
    .within(POSITIONS * effort)
    .map((route) => ({ route, worth: judge.chance(route) / (1 + CHOICE_COST * route.choices.length) }));
  for (const { route } of found.sort((one, other) => other.worth - one.worth)) {
    const line = new VerifiedLine(new Board(board.rules, board.toPosition()));
    routes.play(route, line);
    line.board.takeBack(0);
    if (!line.steps.some((step) => (line.board.play(step), isLost(line.board)))) return line.steps;
  }
  return found.length === 0 && routes.areNone() ? 'lost' : undefined;
}
