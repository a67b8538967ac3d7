// Earlier releases noted no scores in a game's summary, so they are worked out from its log, once.
import { LABEL } from '$lib/storage/label.js';
import { putSummary, storedEvents, type Writing } from '$lib/storage/schema.js';
import { summarise, type Summary } from '$lib/storage/summary.js';
import { replayEventsAmong } from '@patience/replay';
import { GAMES, scoringsOf } from '@patience/rules';
import * as v from 'valibot';

const SCORED: readonly string[] = GAMES.filter((game) => scoringsOf(game).length > 0).map(({ name }) => name);

/** A stored summary with its scores, which are stored too. A game that cannot be played is left as it is. */
export async function withScores(transaction: Writing, summary: Summary): Promise<Summary> {
  if (summary.scores || !SCORED.includes(summary.game)) return summary;
  const events = await storedEvents(transaction, summary.id);
  let replayed: Summary;
  try {
    replayed = summarise(v.parse(LABEL, summary), replayEventsAmong(GAMES, events));
  } catch {
    return summary;
  }
  const scored = { ...summary, scores: replayed.scores, finalScores: replayed.finalScores };
  putSummary(transaction, scored);
  return scored;
}
