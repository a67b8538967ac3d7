// pnpm bench:engine: opening long logs, each time in a new process, seeking in them, and checking won games.
import { legalMoves, pasSeul, somerset, startGame, type Game, type Rules } from '@patience/engine';
import { buildTree, formatLink, formatLog, formatRecord, verifyWin } from '@patience/replay';
import { MAIN_GAMES } from '@patience/rules';
import { solve } from '@patience/solver';
import type { LogRun } from './time-log.js';
import { median, runFresh, secondsUsed } from './timing.js';

const WINS: number = 20;
const RUNS: number = 5;
const ROUNDS: number = 40;

/** Random play through the machine, with one undo in ten, and the microseconds that each event took. */
function randomLog(rules: Rules, events: number): [string, number] {
  const actor = startGame(rules, { deal: 2 });
  const start = performance.now();
  for (let at = 0, { game } = actor.getSnapshot().context; game.log.length < events; at += 1000) {
    const legal = legalMoves(rules, game.point.position);
    const move = Math.random() < 0.1 ? undefined : legal[Math.floor(Math.random() * legal.length)];
    actor.send(move ? { type: 'move', move, at } : { type: 'undo', at });
    ({ game } = actor.getSnapshot().context);
  }
  const microseconds = ((performance.now() - start) * 1000) / events;
  return [formatLog(actor.getSnapshot().context.game), microseconds];
}

for (const rules of [pasSeul, somerset]) {
  for (const events of [10_000, 100_000]) {
    const [log, microseconds] = randomLog(rules, events);
    const runs = Array.from({ length: RUNS }, () => runFresh<LogRun>('time-log.js', log));
    const ms = (key: keyof LogRun): string => `${median(runs.map((run) => run[key])).toFixed(2)} ms`;
    console.log(`${events} events of ${rules.name} open in ${ms('open')}, or ${ms('reopen')} warm`);
    console.log(`  a seek takes ${ms('seek')} (p99), and a live event ${microseconds.toFixed(0)} µs`);
  }
}

/** The solver's wins of a game's first winnable deals, played through the machine with a time on each move. */
function winsOf(rules: Rules): Game[] {
  const wins: Game[] = [];
  for (let deal = 1; wins.length < WINS; deal++) {
    const actor = startGame(rules, { deal });
    const { moves } = solve(rules, actor.getSnapshot().context.game.point.position, { nodes: 100_000 });
    moves.forEach((move, index) => actor.send({ type: 'move', move, at: 1234 * index }));
    if (moves.length > 0) wins.push(actor.getSnapshot().context.game);
  }
  return wins;
}

/** How many of these wins `verifyWin` checks in a second of processor time, once it is warm. */
function verifyRate(rules: Rules, wins: readonly Game[], format: (game: Game) => string): number {
  const texts = wins.map((game) => format(game));
  let started = 0;
  for (let round = -ROUNDS / 2; round < ROUNDS; round++) {
    if (round === 0) started = secondsUsed();
    const isSound = texts.every((text, at) => verifyWin(text, { rules, deal: wins[at].start.deal as number }).ok);
    if (!isSound) throw new Error('a win is refused');
  }
  return Math.round((ROUNDS * wins.length) / (secondsUsed() - started));
}

for (const rules of MAIN_GAMES) {
  const wins = winsOf(rules);
  const formats = [formatRecord, formatLog, (game: Game): string => formatLink(buildTree(game))];
  const [records, logs, links] = formats.map((format) => verifyRate(rules, wins, format));
  console.log(`verifyWin in ${rules.name}: ${records} records, ${logs} logs or ${links} links a second`);
}
