import type { Position, Rules } from '@patience/rules';
import { LiteralModel } from './literal/model.js';
import { PooledModel } from './pooled/model.js';
import type { Model } from './search/model.js';
import { SingleModel } from './single/model.js';

/** One search in a plan. A win in its model is a win in the game. */
export interface Stage {
  readonly model: Model;
  /** Whether no win in the model means none in the game. */
  readonly provesLoss: boolean;
  /** Where it gives way to the next stage. */
  readonly nodes: number;
}

/** The best model that is exact under these rules, from this position on. */
function modelFor(rules: Rules, position: Position): Model {
  const chained = rules.build === 'alternate-colours' && rules.spaces === 'anything';
  if (chained && rules.lift === 'runs') return new PooledModel(rules, position);
  if (chained && position.stock.length + position.waste.length === 0) return new SingleModel(rules, position);
  return new LiteralModel(rules, position);
}

/** The searches to try, in order, chosen by the properties of the rules that make each sound. */
export function* planFor(rules: Rules, position: Position): Generator<Stage> {
  if (rules.worryBack) {
    // A win without worrying back is a win with it, and is quicker to find. Under `draw=last-resort` too: a card that
    // could come back never bars a draw.
    const model = modelFor({ ...rules, worryBack: false }, position);
    yield { model, provesLoss: false, nodes: 50_000 };
  }
  yield { model: modelFor(rules, position), provesLoss: true, nodes: Infinity };
}
