// How sure the difference between two shares of wins is.

/** The normal quantile for 95% confidence. */
const Z: number = 1.959964;

/**
 * Tango's 95% score interval for the first player's share less the second's: the differences that a score test does not
 * reject. It holds up where one player seldom or never wins a deal that the other loses.
 */
export function pairedInterval(firstOnly: number, secondOnly: number, deals: number): [low: number, high: number] {
  const lead = firstOnly - secondOnly;
  const isRejected = (difference: number): boolean => {
    // The likeliest chance that only the second player wins, given this difference, is the root of a quadratic.
    const linear = (2 * deals - lead) * difference - firstOnly - secondOnly;
    const constant = -secondOnly * difference * (1 - difference);
    const chance = (Math.sqrt(Math.max(0, linear ** 2 - 8 * deals * constant)) - linear) / (4 * deals);
    return (lead - deals * difference) ** 2 > Z ** 2 * deals * (2 * chance + difference * (1 - difference));
  };
  const endTowards = (outside: number): number => {
    let inside = lead / deals;
    for (let step = 0; step < 50; step++) {
      const middle = (inside + outside) / 2;
      if (isRejected(middle)) outside = middle;
      else inside = middle;
    }
    return inside;
  };
  return [endTowards(-1), endTowards(1)];
}
