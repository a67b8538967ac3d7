// pnpm hint-limits FILE [FIRST COUNT]: plays the same Pas Seul deals in each way that players.ts lists, to see whether
// search or knowledge limits the hints. It adds a line to FILE for each game, skips the games that are already there,
// and ends with a report. Without FIRST and COUNT it only reports.
import { dealPosition, pasSeul, viewOf } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { follow } from '../../dist/coach/hints/autoplay.js';
import { Planner, type Plan } from '../../dist/coach/hints/plan.js';
import { unseenCount } from '../../dist/coach/unseen.js';
import { playerFor, stepsOf } from '../../dist/coach/value-network/choose-route.js';
import { solve } from '../../dist/index.js';
import { finish } from '../../dist/work.js';
import { resultsIn } from '../results-file.js';
import { PLAYERS, type Player } from './players.js';

interface Result {
  readonly player: string;
  readonly deal: number;
  readonly won: boolean;
  /** Processor time, and the routes that the network weighed. */
  readonly seconds: number;
  readonly work: number;
}

const [file, first = '0', count = '0'] = process.argv.slice(2);

/** A game stops once the solver proves it lost. That saves time, and changes no result. */
function play({ choose, knowsAll }: Player, deal: number): Pick<Result, 'won' | 'work'> {
  const board = new Board(pasSeul, dealPosition(pasSeul, deal));
  board.settle();
  let work = 0;
  while (!board.won) {
    const position = board.toPosition();
    const view = viewOf(position);
    const network = unseenCount(board) > 0 ? playerFor(board) : undefined;
    const routes = network?.routesFrom(network.policy.stateOf(board)) ?? [];
    if (routes.length !== 1) {
      const knows = knowsAll(position) || unseenCount(board) === 0;
      const { verdict } = solve(pasSeul, position, { nodes: knows ? Infinity : 10_000, shorten: false });
      if (verdict === 'unwinnable' || knows) return { won: verdict === 'winnable', work };
    }
    const plan: Plan =
      network && routes.length > 1
        ? stepsOf(pasSeul, view, choose(network, routes, position))
        : finish(new Planner(pasSeul).planning(view));
    if (typeof plan === 'string') break;
    work += network?.work ?? 0;
    follow(board, plan);
  }
  return { won: board.won, work };
}

/** Compares a player with the hints on the deals that both have played. */
function report(player: string, results: readonly Result[]): string {
  const hints = new Map(results.filter((one) => one.player === 'hints').map((one) => [one.deal, one]));
  const pairs = results.filter((one) => one.player === player).map((one) => [one, hints.get(one.deal) as Result]);
  const sum = (of: (one: Result, base: Result) => number | boolean): number =>
    pairs.reduce((total, [one, base]) => total + Number(of(one, base)), 0);
  const percent = (games: number): string => ((100 * games) / pairs.length).toFixed(1);
  const [gained, lost] = [sum((one, base) => one.won && !base.won), sum((one, base) => !one.won && base.won)];
  const spread = 1.96 * Math.sqrt(gained + lost - (gained - lost) ** 2 / pairs.length);
  const wins = sum(({ won }) => won);
  return (
    `${player}: won ${wins} of ${pairs.length} (${percent(wins)}%); against hints +${gained} -${lost}, ` +
    `${percent(gained - lost)} points (95% interval ${percent(gained - lost - spread)} to ${percent(gained - lost + spread)}); ` +
    `${(sum(({ work }) => work) / sum((_, base) => base.work)).toFixed(1)} times the routes weighed, ` +
    `${sum(({ seconds }) => seconds).toFixed(0)} s`
  );
}

const { results, add } = resultsIn<Result>(file);
for (const player of Object.keys(PLAYERS)) {
  for (let deal = Number(first); deal < Number(first) + Number(count); deal++) {
    if (results.some((one) => one.player === player && one.deal === deal)) continue;
    const start = process.cpuUsage();
    add({ player, deal, ...play(PLAYERS[player], deal), seconds: process.cpuUsage(start).user / 1e6 });
  }
  if (results.some((one) => one.player === player)) console.log(report(player, results));
}
