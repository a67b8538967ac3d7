import type { Position, Rules } from '@patience/rules';
import { LiteralModel } from './literal/model.js';
import type { Model } from './search/model.js';

/** One search in a plan. */
export interface Stage {
  readonly model: Model;
  /** Whether a win in the model is a win in the game. */
  readonly provesWin: boolean;
  /** Whether no win in the model means none in the game. */
  readonly provesLoss: boolean;
  /** Where it gives way to the next stage. */
  readonly nodes: number;
}

/** The searches to try, in order, chosen by the properties of the rules that make each sound. */
export function* planFor(rules: Rules, position: Position): Generator<Stage> {
  yield { model: new LiteralModel(rules, position), provesWin: true, provesLoss: true, nodes: Infinity };
}
