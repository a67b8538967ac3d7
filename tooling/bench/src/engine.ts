// pnpm bench:engine: opening long logs, each time in a new process, and seeking in them.
import { legalMoves, pasSeul, somerset, startGame, type Rules } from '@patience/engine';
import { formatLog } from '@patience/replay';
import { runFresh } from './fresh.js';
import { median } from './median.js';
import type { LogRun } from './time-log.js';

const RUNS: number = 5;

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

const rounded = (value: number): number => Number(value.toPrecision(2));

console.table(
  [pasSeul, somerset].flatMap((rules) =>
    [10_000, 100_000].map((events) => {
      const [log, microseconds] = randomLog(rules, events);
      const runs = Array.from({ length: RUNS }, () => runFresh<LogRun>('time-log.js', log));
      const typical = (key: keyof LogRun): number => median(runs.map((run) => run[key]));
      return {
        game: rules.name,
        events,
        'open, ms': Math.round(typical('open')),
        'warm, ms': Math.round(typical('reopen')),
        'seek, ms (p99)': rounded(typical('seek')),
        'live event, µs': rounded(microseconds),
      };
    }),
  ),
);
console.log('Targets: 10,000 events open in 100 ms, ten times as many in about ten times as long; a seek in 1 ms.');
