import type { Rules } from '@patience/rules';

/** Costs are stored as whole numbers of sixteenths. */
export const SCALE: number = 16;

export type Weights = {
  /**
   * The cost of a card that lies as dealt. The next three are added if it lies over a lower card, for how much lower
   * that is, and if a lower card of its own suit is under it.
   */
  dealt: number;
  overLower: number;
  farOver: number;
  overSuit: number;
  /** These are added if it lies over its own parent, if it is a king, and for how low the cards under it are. */
  overParent: number;
  kingDealt: number;
  depth: number;
  /** For a card on a parent, and more the lower it is. The next three are as for a dealt card. */
  built: number;
  lowBuilt: number;
  builtOverLower: number;
  builtFarOver: number;
  builtDepth: number;
  /** For the bottom card of a column, more the lower it is, and more for a king. */
  bottom: number;
  lowBottom: number;
  kingBottom: number;
  /** For a card in the reserve, and more the further it is from going home. */
  reserve: number;
  highReserve: number;
  /** For a reserve with room for no more cards, for one, and for two. */
  noRoom: number;
  littleRoom: number;
  someRoom: number;
  /** For each card on one that its foundation wants next. */
  covering: number;
  /** For each rank between the highest foundation and the lowest, and each that the lowest lacks. */
  spread: number;
  home: number;
  /** For states like many that have been met: with the same foundations, or the same cards still as dealt. */
  sameHome: number;
  sameUndug: number;
  /**
   * The remaining weights estimate a choice before it is made. These two are for each card that it puts in the reserve:
   * one that lay as dealt, and one that lay on a parent.
   */
  digging: number;
  lifting: number;
  /** For leaving the reserve no room, or room for one. */
  filling: number;
  nearlyFilling: number;
  /** For starting a column, emptying one into the reserve, or moving a card that is already on a parent. */
  starting: number;
  clearing: number;
  shuffling: number;
  /** Taken off for going home, for uncovering a card that can, and for uncovering a parent of the reserve. */
  goingHome: number;
  freeing: number;
  fetching: number;
  /** A choice within `margin` of the best is followed at once. The others are queued again, at `wait` more cost. */
  margin: number;
  wait: number;
};

/** Fitted by `pnpm tune freecell 100`. Sets fitted to two cells, or to building in suit, do no better there. */
const FEW_PARENTS: Weights = {
  dealt: 35.2,
  overLower: -0.2,
  farOver: 9.7,
  overSuit: -0.2,
  overParent: -4.8,
  kingDealt: -31.2,
  depth: 1.4,
  built: -5.2,
  lowBuilt: 14.5,
  builtOverLower: 10.3,
  builtFarOver: 17,
  builtDepth: 10.9,
  bottom: 66.2,
  lowBottom: 69.7,
  kingBottom: -51,
  reserve: 83.1,
  highReserve: 9.3,
  noRoom: 139.9,
  littleRoom: 24.3,
  someRoom: -16.4,
  covering: 6.3,
  spread: -2.3,
  home: 5.5,
  sameHome: 22.7,
  sameUndug: 30.6,
  digging: 46.7,
  lifting: -10.9,
  filling: -6.2,
  nearlyFilling: 2.4,
  starting: -40.6,
  clearing: 20.1,
  shuffling: 26,
  goingHome: 14,
  freeing: 174,
  fetching: 89,
  margin: -3.5,
  wait: 305.6,
};

/** Fitted by `pnpm tune streets-and-alleys 50`. */
const MANY_PARENTS: Weights = {
  dealt: 35.6,
  overLower: -4.2,
  farOver: 1.0,
  overSuit: -9.7,
  overParent: -5.9,
  kingDealt: -38.3,
  depth: -3.6,
  built: -8.1,
  lowBuilt: 32.0,
  builtOverLower: 0.6,
  builtFarOver: 23.7,
  builtDepth: 2.7,
  bottom: 71.3,
  lowBottom: 71.1,
  kingBottom: -24.9,
  reserve: 70.4,
  highReserve: 1.0,
  noRoom: 318.6,
  littleRoom: 37.1,
  someRoom: -13.8,
  covering: 6.6,
  spread: -15.0,
  home: 15.1,
  sameHome: 5.3,
  sameUndug: 66.3,
  digging: 35.8,
  lifting: -18.0,
  filling: -4.9,
  nearlyFilling: 4.3,
  starting: -54.9,
  clearing: 25.8,
  shuffling: 53.6,
  goingHome: 30.8,
  freeing: 111.6,
  fetching: 76.0,
  margin: 39.6,
  wait: 305.9,
};

/** The weights set the order of the search, and never its verdict. */
export function weightsFor({ build }: Rules): Weights {
  return build === 'alternate-colours' || build === 'same-suit' ? FEW_PARENTS : MANY_PARENTS;
}
