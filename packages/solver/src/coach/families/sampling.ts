// Plans for any family: list the ways to see a new card, and play the likeliest on through shuffles of the unseen cards.
import { viewOf, type Action, type FamilyPosition, type FamilyRules } from '@patience/rules';
import { actionsIn, afterAction, positionBehind, unseenCards } from '@patience/rules/actions';
import { distanceOf, isWon } from '../../models/plain/distance.js';
import { walk, type Walker } from '../../models/plain/walk.js';
import type { FamilyPlan } from '../../strategy.js';
import type { Work } from '../../work.js';
import { seeded, shuffled, type Random } from '../random.js';
import { endsPlan, hiddenCount } from './horizon.js';
import { racing } from '../race.js';

/** How many moves are tried to list plans, to find one at all, and to choose among the best few. */
const MOVES_TO_LIST: number = 300;
const MOVES_TO_FIND: number = 3000;
const MOVES_TO_CHOOSE: number = 2500;
const CANDIDATES: number = 4;
/** How many moves a playout looks past its plan. */
const DEPTH: number = 12;

type Path = readonly Action[];

/** Plays on by the move that looks nearest to a win. Gives the least distance on the way, and how many moves it tried. */
export function playOut(rules: FamilyRules, start: FamilyPosition, random: Random): { least: number; moves: number } {
  let [position, least, moves] = [start, distanceOf(rules, start), 0];
  for (let depth = 0; depth < DEPTH; depth++) {
    const next = shuffled(actionsIn(rules, position), random).map((action) => afterAction(rules, position, action));
    if (next.length === 0) break;
    const distances = next.map((after) => distanceOf(rules, after));
    const nearest = Math.min(...distances);
    [position, least, moves] = [next[distances.indexOf(nearest)], Math.min(least, nearest), moves + next.length];
  }
  return { least, moves };
}

/** The plan that gets nearest to a win, over the same shuffles for all. The first wins a tie. */
function choosing(rules: FamilyRules, guess: FamilyPosition, paths: readonly Path[]): Work<Path> {
  const view = viewOf(guess);
  const unseen = unseenCards(rules, view);
  let moves = 0;
  return racing(paths, {
    shuffle(seed) {
      const start = positionBehind(view, shuffled(unseen, seeded(seed)));
      return (path) => {
        const end = path.reduce((position, action) => afterAction(rules, position, action), start);
        const playout = playOut(rules, end, seeded(-seed));
        moves += path.length + playout.moves;
        return -playout.least;
      };
    },
    isEnough: () => moves >= MOVES_TO_CHOOSE,
  });
}

/**
 * A plan that shows a card or wins or, if none is found in time, one that comes nearer to a win.
 * @param barred The keys of views that the plan may not enter.
 */
export function* planningBySampling(
  rules: FamilyRules,
  guess: FamilyPosition,
  keyOf: Walker['keyOf'],
  barred: ReadonlySet<string>,
): Work<FamilyPlan> {
  const ends: { path: Path; cost: number }[] = [];
  let nearest: { path?: Path; distance: number } = { distance: distanceOf(rules, guess) };
  let [win, wasBarred]: [Path | undefined, boolean] = [undefined, false];
  const complete = walk(rules, guess, {
    keyOf,
    visit({ position, key, path }) {
      if (barred.has(key)) return void (wasBarred = true);
      const distance = distanceOf(rules, position);
      const cost = distance + path.length / 64;
      if (isWon(rules, position) && hiddenCount(position) === hiddenCount(guess)) win ??= path;
      if (endsPlan(rules, guess, position)) return void ends.push({ path, cost });
      if (distance < nearest.distance) nearest = { path, distance };
      return cost;
    },
    isEnough: (moves) => win !== undefined || moves > (ends.length > 0 ? MOVES_TO_LIST : MOVES_TO_FIND),
  });
  if (win) return win;
  if (ends.length === 0) return complete ? (wasBarred ? 'stuck' : 'lost') : (nearest.path ?? 'stuck');
  const paths = ends.sort((one, other) => one.cost - other.cost).map(({ path }) => path);
  return yield* choosing(rules, guess, paths.slice(0, CANDIDATES));
}
