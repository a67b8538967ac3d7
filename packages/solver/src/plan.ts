import type { Position, Rules } from '@patience/rules';
import { LiteralModel } from './literal/model.js';
import { PooledModel } from './pooled/model.js';
import type { Model } from './search/model.js';
import { SingleModel } from './single/model.js';

/** One search in a plan. A win in its model is a win in the game. */
export interface Stage {
  readonly model: Model;
  /** The rules that the model plays by, which may be stricter than the game's. */
  readonly rules: Rules;
  /** Whether no win in the model means none in the game. */
  readonly provesLoss: boolean;
  /** Where it gives way to the next stage. */
  readonly nodes: number;
  /** Searches that may find a shorter win, most ambitious first. */
  readonly briefer?: () => Stage[];
}

export type Plan = (rules: Rules, position: Position) => Iterable<Stage>;

const THRIFTS: readonly number[] = [34, 23, 13];
const THRIFTY_NODES: number = 25_000;

/** Whether the deck falls into two chains, and any card of them can take a space. */
export function isChained(rules: Rules): boolean {
  return rules.build === 'alternate-colours' && rules.spaces === 'anything';
}

/** A search in the best model that is exact under these rules, chosen by the properties that make each sound. */
function stageFor(rules: Rules, position: Position): Stage {
  const exact = (model: Model, nodes: number = Infinity): Stage => ({ model, rules, provesLoss: true, nodes });
  const chained = isChained(rules);
  if (chained && rules.lift === 'runs') return exact(new PooledModel(rules, position));
  if (!chained || position.stock.length + position.waste.length > 0) return exact(new LiteralModel(rules, position));
  return {
    ...exact(new SingleModel(rules, position)),
    briefer: () => THRIFTS.map((thrift) => exact(new SingleModel(rules, position, thrift), THRIFTY_NODES)),
  };
}

const withoutWorry: WeakMap<Rules, Rules> = new WeakMap();

export function* planFor(rules: Rules, position: Position): Generator<Stage> {
  if (rules.worryBack) {
    // A win without worrying back is a win with it, and is quicker to find. Under `draw=last-resort` too: a card that
    // could come back never bars a draw.
    const stricter = withoutWorry.get(rules) ?? { ...rules, worryBack: false };
    withoutWorry.set(rules, stricter);
    yield { ...stageFor(stricter, position), provesLoss: false, nodes: 50_000 };
  }
  yield stageFor(rules, position);
}
