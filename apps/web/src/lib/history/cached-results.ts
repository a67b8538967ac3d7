// Every stored game's result, without reading every game: see `BUCKETS`.
import { read, write } from '$lib/storage/database.js';
import { gamesInBucket, listGames } from '$lib/storage/games.js';
import { unsavedGames } from '$lib/storage/rescue.js';
import { BUCKETS, bucketOf, type Writing } from '$lib/storage/schema.js';
import { isSound, latestFirst, type Summary } from '$lib/storage/summary.js';
import { GRADES } from '@patience/solver';
import * as v from 'valibot';
import { deletedResults } from './deleted-results.js';
import { groupResults, scoreNames, type Result, type ResultGroup } from './results.js';

/** A release that counts results differently raises this, so that it passes over what earlier ones have cached. */
const EDITION: number = 4;

/** A group whose results are rows of numbers, because the store hands over an array far faster than its objects. */
const ENCODED = v.object({
  game: v.string(),
  title: v.string(),
  houseRules: v.string(),
  unscored: v.custom<readonly string[]>(Array.isArray),
  attempts: v.custom<readonly string[]>(Array.isArray),
  rows: v.instance(Float64Array),
});
const CACHED = v.object({ edition: v.literal(EDITION), bucket: v.number(), groups: v.array(ENCODED) });

type Encoded = v.InferOutput<typeof ENCODED>;

/** How many numbers of a row come before its game's scores. Whatever a result lacks is `NaN`. */
const FIELDS: number = 6;

function encode({ results, ...group }: ResultGroup): Encoded {
  const names = scoreNames(group.game);
  const numbers = results.flatMap(({ time, lostAt, grade, win, scores }) => [
    ...[time, lostAt, grade && GRADES.indexOf(grade), win?.moves, win?.milliseconds, win?.assisted],
    ...names.map((name) => scores?.[name]),
  ]);
  return { ...group, attempts: results.map(({ attempt }) => attempt), rows: Float64Array.from(numbers, Number) };
}

function decode({ attempts, rows, ...group }: Encoded): ResultGroup {
  const names = scoreNames(group.game);
  const has = (at: number): boolean => !Number.isNaN(rows[at]);
  const results = attempts.map((attempt, row): Result => {
    const at = row * (FIELDS + names.length);
    const win = has(at + 3)
      ? { moves: rows[at + 3], milliseconds: rows[at + 4], assisted: rows[at + 5] === 1 }
      : undefined;
    let scores: Record<string, number> | undefined;
    names.forEach((name, index) => has(at + FIELDS + index) && ((scores ??= {})[name] = rows[at + FIELDS + index]));
    const lostAt = has(at + 1) ? rows[at + 1] : undefined;
    return { attempt, time: rows[at], lostAt, grade: GRADES[rows[at + 2]], win, scores };
  });
  return { ...group, results };
}

/** Reading and caching share a transaction, so no change in another tab can come between them. */
async function cacheBucket(transaction: Writing, bucket: number): Promise<ResultGroup[]> {
  const games: Summary[] = await transaction.objectStore('games').index('bucket').getAll(bucket);
  const found = groupResults(latestFirst(games.filter(isSound)));
  await transaction.objectStore('results').put({ edition: EDITION, bucket, groups: found.map(encode) });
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
    ...cached.flatMap(({ groups }) => groups.map(decode)),
    ...(missing.length > 0 ? await write(cacheMissing) : []).flat(),
    ...(await Promise.all([...ahead].map(gamesInBucket))).flatMap(groupResults),
  ];
}

/** The results of all games, or `null` if the store is unavailable. A game may have several groups. */
export async function allResults(): Promise<ResultGroup[] | null> {
  // A full store has no room for the cache.
  const stored = await throughCache().catch(async () => {
    const { games, unavailable } = await listGames();
    return unavailable ? null : groupResults(games);
  });
  return stored && [...stored, ...deletedResults()];
}
