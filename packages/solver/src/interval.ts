/** The normal quantile for 95% confidence. */
const Z: number = 1.959964;

export interface Tally {
  winnable: number;
  unwinnable: number;
  unknown: number;
}

/** One end of Wilson's score interval, which stays honest for small samples and for shares near 0 or 1. */
function wilson(successes: number, trials: number, side: -1 | 1): number {
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  return Math.max(0, Math.min(1, (successes + Z ** 2 / 2 + side * spread) / (trials + Z ** 2)));
}

/** A 95% interval for the winnable share. Undecided deals count as lost at its low end, and as won at its high end. */
export function intervalOf({ winnable, unwinnable, unknown }: Tally): [low: number, high: number] {
  const deals = winnable + unwinnable + unknown;
  return deals === 0 ? [0, 1] : [wilson(winnable, deals, -1), wilson(winnable + unknown, deals, 1)];
}
