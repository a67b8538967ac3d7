// The player's own mistakes, each kept as the position before it.
import { readLocal, writeLocal } from '$lib/storage/local.js';
import { foldEvent } from '@patience/engine';
import { checkMove, gameTitle, isMove, type Move } from '@patience/rules';
import { isSolved, type Puzzle } from '@patience/solver/puzzles';
import * as v from 'valibot';
import { mistakeKey, storedResults } from './results.js';

const NAME: string = 'mistakes';
/** About 0.5 MB of the 5 MB that localStorage holds. */
const MAX_MISTAKES: number = 500;

const SHAPE = v.object({
  id: v.pipe(v.string(), v.maxLength(200)),
  /** The first event of a log that starts from the position, with its cards shown. */
  start: v.unknown(),
  move: v.custom<Move>(isMove),
  /** The game's deal, the move's number in it, and when the review found it. */
  deal: v.optional(v.number()),
  moveNumber: v.number(),
  found: v.number(),
});

export type Mistake = v.InferOutput<typeof SHAPE>;

const wellFormed = (data: unknown): Mistake[] => [data].flat().filter((each) => v.is(SHAPE, each));

/** The latest first. */
export function storedMistakes(): Mistake[] {
  return wellFormed(readLocal(NAME, v.unknown()));
}

/** A mistake as a puzzle, with the name of its game, unless it is damaged. */
export function openMistake({ start, move, deal }: Mistake): { puzzle: Puzzle; title: string } | undefined {
  try {
    const { rules, point } = foldEvent(undefined, start);
    if (checkMove(rules, point.position, move)) return undefined;
    const title = `${gameTitle(rules)}${deal ? `, deal ${deal}` : ''}`;
    return { puzzle: { rules, position: point.position, tempting: move }, title };
  } catch {
    return undefined;
  }
}

/**
 * Adds the mistakes that are sound and new here, and says how many those were. Past the limit the solved ones go, and
 * then the oldest. @throws if the browser refuses them.
 */
export function addMistakes(data: unknown): number {
  const [stored, results] = [storedMistakes(), storedResults()];
  const all = new Map(stored.map((mistake) => [mistake.id, mistake]));
  for (const mistake of wellFormed(data)) {
    if (!all.has(mistake.id) && openMistake(mistake)) all.set(mistake.id, v.parse(SHAPE, mistake));
  }
  const solved = ({ id }: Mistake): number => Number(isSolved(results.get(mistakeKey(id))));
  const latestFirst = (one: Mistake, other: Mistake): number => other.found - one.found;
  const kept = [...all.values()]
    .sort((one, other) => solved(one) - solved(other) || latestFirst(one, other))
    .slice(0, MAX_MISTAKES);
  const added = kept.filter((mistake) => !stored.includes(mistake)).length;
  if (added > 0 && !writeLocal(NAME, kept.sort(latestFirst))) throw new Error('the mistakes were not stored');
  return added;
}

export function removeMistake(id: string): void {
  writeLocal(
    NAME,
    storedMistakes().filter((mistake) => mistake.id !== id),
  );
}
