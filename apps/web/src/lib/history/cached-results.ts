// Every stored game's result, without reading every game: see `BUCKETS`.
import { read, write } from '$lib/storage/database.js';
import { gamesInBucket, listGames } from '$lib/storage/games.js';
import { unsavedGames } from '$lib/storage/rescue.js';
import { BUCKETS, bucketOf, type Writing } from '$lib/storage/schema.js';
import { isSound, latestFirst, type Summary } from '$lib/storage/summary.js';
import { GRADES } from '@patience/solver';
import * as v from 'valibot';
import { withScores } from './old-scores.js';
import { groupResults, type Result, type ResultGroup } from './results.js';

/** A result is stored as this many numbers, because the store hands over an array far faster than its objects. */
const FIELDS: number = 8;

/** A release that counts results differently raises this, so that it passes over what earlier ones have cached. */
const EDITION: number = 3;

const CACHED = v.object({
  edition: v.literal(EDITION),
  bucket: v.number(),
  groups: v.array(
    v.object({ game: v.string(), title: v.string(), houseRules: v.string(), results: v.instance(Float64Array) }),
  ),
});

function encode({ time, grade, win, scores, lostAt = -1 }: Result): number[] {
  const score = win ? [win.moves, win.milliseconds, Number(win.assisted)] : [-1, 0, 0];
  return [time, grade ? GRADES.indexOf(grade) : -1, ...score, lostAt, scores?.standard ?? NaN, scores?.vegas ?? NaN];
}

function decode(numbers: Float64Array): Result[] {
  const results: Result[] = [];
  for (let at = 0; at < numbers.length; at += FIELDS) {
    const moves = numbers[at + 2];
    const win = moves < 0 ? undefined : { moves, milliseconds: numbers[at + 3], assisted: numbers[at + 4] === 1 };
    const lostAt = numbers[at + 5] < 0 ? undefined : numbers[at + 5];
    const [standard, vegas] = [numbers[at + 6], numbers[at + 7]];
    const scores = Number.isNaN(standard) ? undefined : { standard, ...(!Number.isNaN(vegas) && { vegas }) };
    results.push({ time: numbers[at], grade: GRADES[numbers[at + 1]], win, scores, lostAt });
  }
  return results;
}

/** Reading and caching share a transaction, so no change in another tab can come between them. */
async function cacheBucket(transaction: Writing, bucket: number): Promise<ResultGroup[]> {
  const games: Summary[] = await transaction.objectStore('games').index('bucket').getAll(bucket);
  const scored = await Promise.all(games.filter(isSound).map((summary) => withScores(transaction, summary)));
  const found = groupResults(latestFirst(scored));
  const groups = found.map((group) => ({ ...group, results: new Float64Array(group.results.flatMap(encode)) }));
  await transaction.objectStore('results').put({ edition: EDITION, bucket, groups });
  return found;
}

async function throughCache(): Promise<ResultGroup[]> {
  const ahead = new Set([...(await unsavedGames()).values()].map(({ summary }) => bucketOf(summary.attempt)));
  const stored = await read(async (transaction) => transaction.objectStore('results').getAll());
  const cached = stored.filter((each) => v.is(CACHED, each)).filter(({ bucket }) => !ahead.has(bucket));
  const missing = BUCKETS.filter((bucket) => !ahead.has(bucket) && !cached.some((each) => each.bucket === bucket));
  const cacheMissing = (transaction: Writing): Promise<ResultGroup[][]> =>
    Promise.all(missing.map((bucket) => cacheBucket(transaction, bucket)));
  return [
    ...cached.flatMap(({ groups }) => groups.map((group) => ({ ...group, results: decode(group.results) }))),
    ...(missing.length > 0 ? await write(cacheMissing) : []).flat(),
    ...(await Promise.all([...ahead].map(gamesInBucket))).flatMap(groupResults),
  ];
}

/** The results of all games, or `null` if the store is unavailable. A game may have several groups. */
export async function allResults(): Promise<ResultGroup[] | null> {
  try {
    return await throughCache();
  } catch {
    // A full store has no room for the cache.
    const { games, unavailable } = await listGames();
    return unavailable ? null : groupResults(games);
  }
}
