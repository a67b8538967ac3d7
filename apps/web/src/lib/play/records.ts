import type { Result } from '$lib/history/results.js';
import { statisticsOf } from '$lib/history/statistics.js';

/**
 * What there is to be proud of in a win, as short sentences. A first win has nothing to beat.
 * @param results Those that the statistics add up with it, in the order they ended.
 * @param scoring The name of the score that the player sees.
 */
export function recordsOf(result: Result, results: readonly Result[], scoring: string = ''): string[] {
  const { win, scores, time } = result;
  const { bestTime = 0, fewestMoves = 0, bestScores } = statisticsOf(results.filter((other) => other !== result));
  const { streak } = statisticsOf(results.filter((other) => other.time <= time));
  const beaten = [
    scores && scores[scoring] > bestScores[scoring] && 'best score',
    win && !win.assisted && win.milliseconds < bestTime && 'best time',
    win && !win.assisted && win.moves < fewestMoves && 'fewest moves',
  ].filter((record) => typeof record === 'string');
  return [
    ...(beaten.length > 0 ? [`Your ${new Intl.ListFormat('en-GB').format(beaten)} yet.`] : []),
    ...(streak > 1 ? [`${streak} wins in a row.`] : []),
  ];
}
