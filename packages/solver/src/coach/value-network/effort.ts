/** How rollouts are spent on one choice. */
interface RolloutBudget {
  /** How many cards a rollout looks ahead. */
  readonly horizon: number;
  /** How far behind the network's favourite a route may be and still be tried, when the game is in the balance. */
  readonly margin: number;
  /** How many routes the rollouts may weigh when the game is in the balance. A clearer game gets fewer. */
  readonly work: number;
}

/** How hard to search for a route. */
export interface Effort {
  readonly early: RolloutBudget;
  /** This replaces `early` once its horizon reaches the last unseen card. */
  readonly late: RolloutBudget;
  /** The most unseen cards with which to work out every order, and the budget for that in routes weighed. */
  readonly endgame: { readonly cards: number; readonly work: number };
  /** Where any cards move together, how many of the nearest positions to look among for routes. */
  readonly positions: number;
}

/** The network is least sure near the end, so that is where rollouts look furthest, at most routes, for longest. */
export const HINT_EFFORT: Effort = {
  early: { horizon: 8, margin: 0.14, work: 3500 },
  late: { horizon: 17, margin: 0.6, work: 14_000 },
  endgame: { cards: 7, work: 5000 },
  positions: 200,
};

/** About a tenth of a hint's effort, which is enough to plan the moves other than the hint's. */
export const QUICK_EFFORT: Effort = {
  ...HINT_EFFORT,
  early: { ...HINT_EFFORT.early, work: 500 },
  late: { ...HINT_EFFORT.late, work: 1000 },
  endgame: { cards: 5, work: 1000 },
  positions: 40,
};
