// An exact search for any family. It knows nothing but the family's own functions, and tries every legal move.
import type { Action, FamilyPosition, FamilyRules } from '@patience/rules';
import { actionsIn, afterAction } from '@patience/rules/actions';
import { BudgetedSearch, type Progress } from '../../search/budgeted-search.js';
import type { Model } from '../../search/model.js';
import type { FamilySolution, FamilySolveOptions } from '../../strategy.js';
import { distanceOf, isWon } from './distance.js';
import { Packing } from './packing.js';
import { walk } from './walk.js';

/** A node costs a hundred times as much as in a tuned model, so the search pauses after fewer. */
const SLICE: number = 256;
/** The cost of the first position, in the middle of the queue's range. A distance of 0 costs half as much. */
const FIRST_COST: number = 2048;
/** The most moves that are tried around each position of a win, in search of a short cut. */
const SHORT_CUT_MOVES: number = 150;

function modelOf(rules: FamilyRules, start: FamilyPosition, packing: Packing): Model {
  const first = distanceOf(rules, start);
  const scale = FIRST_COST / 2 / (Math.abs(first) || 1);
  return {
    state: packing.words,
    keyWidth: packing.words.length,
    begin(search) {
      search.offer(packing.pack(start), 0);
      search.enqueue(FIRST_COST);
    },
    expand(search) {
      const position = packing.unpack();
      for (const [choice, action] of actionsIn(rules, position).entries()) {
        const after = afterAction(rules, position, action);
        if (!search.offer(packing.pack(after), choice)) continue;
        if (isWon(rules, after)) return search.win();
        search.enqueue(FIRST_COST + (distanceOf(rules, after) - first) * scale);
      }
    },
  };
}

/** From each position of a win, takes whichever way nearby rejoins the win with the most moves saved. */
function* shortening(
  rules: FamilyRules,
  packing: Packing,
  positions: readonly FamilyPosition[],
  actions: readonly Action[],
  search: BudgetedSearch,
  nodes: number = Infinity,
): Generator<Progress, Action[]> {
  const indexes = new Map(positions.map((position, index) => [packing.keyOf(position), index]));
  const tries = Math.min(SHORT_CUT_MOVES, nodes / actions.length);
  const shorter: Action[] = [];
  let at = 0;
  while (at < actions.length && !search.isStopped) {
    let best = { path: actions.slice(at, at + 1) as readonly Action[], to: at + 1 };
    walk(rules, positions[at], {
      keyOf: (position) => packing.keyOf(position),
      visit({ position, key, path }) {
        const to = isWon(rules, position) ? actions.length : (indexes.get(key) ?? 0);
        if (to - path.length > best.to - best.path.length) best = { path, to };
        return path.length;
      },
      isEnough: (moves) => moves > tries,
    });
    shorter.push(...best.path);
    at = best.to;
    yield { nodes: search.nodes };
  }
  return [...shorter, ...actions.slice(at)];
}

export function* solvingPlainly(
  rules: FamilyRules,
  start: FamilyPosition,
  options: FamilySolveOptions,
): Generator<Progress, FamilySolution> {
  const packing = new Packing(rules, start);
  const search = new BudgetedSearch(options, SLICE);
  const status = yield* search.run(modelOf(rules, start, packing));
  const { nodes } = search;
  if (status !== 'won') return { verdict: status === 'exhausted' ? 'unwinnable' : 'unknown', actions: [], nodes };
  const positions = [start];
  const win = search.winningLine.map((choice, at) => {
    const action = actionsIn(rules, positions[at])[choice];
    positions.push(afterAction(rules, positions[at], action));
    return action;
  });
  const actions =
    options.shorten === false ? win : yield* shortening(rules, packing, positions, win, search, options.nodes);
  return { verdict: 'winnable', actions, nodes };
}
