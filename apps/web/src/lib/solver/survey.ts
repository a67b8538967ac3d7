import { dealPosition, type Rules } from '@patience/rules';
import { solving, type Tally } from '@patience/solver';

/** A budget of positions, and not of time, gives every device the same figures. */
const NODES: number = 300_000;

/** Solves deals 1 to `deals`, and yields the verdicts so far after each. */
export function* surveying(rules: Rules, deals: number): Generator<Tally | undefined, Tally> {
  let tally: Tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let deal = 1; deal <= deals; deal++) {
    const search = solving(rules, dealPosition(rules, deal), { nodes: NODES, shorten: false });
    let step = search.next();
    for (; !step.done; step = search.next()) yield;
    tally = { ...tally, [step.value.verdict]: tally[step.value.verdict] + 1 };
    yield tally;
  }
  return tally;
}
