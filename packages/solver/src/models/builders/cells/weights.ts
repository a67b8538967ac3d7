/**
 * What each feature of a position costs. They set the order of the search, and never its verdict. They are a compromise
 * between the sets that suit FreeCell, two cells, and Streets and Alleys. The search is fastest with whole numbers.
 */
export const WEIGHTS = {
  /** A card that lies as dealt, each rank that it is above the lowest card under it, and its being a king. */
  dealt: 147,
  farOver: 8,
  kingDealt: -135,
  /** A card on a parent, each rank that it is below a king, its lying over a lower card, and each rank that it does. */
  built: -40,
  lowBuilt: 12,
  builtOverLower: 55,
  builtFarOver: 17,
  /** The bottom card of a column, and each rank that it is below a king. */
  bottom: 160,
  lowBottom: 41,
  /** A card in the reserve, and a reserve with room for no more, or for one. */
  reserve: 330,
  noRoom: 620,
  littleRoom: 140,
  /** States like many that have been met: with the same foundations, or the same cards still as dealt. */
  sameHome: 60,
  sameUndug: 180,
  /**
   * The remaining weights estimate a choice before it is made. These two are for each card that it puts in the reserve:
   * one that lay as dealt, and one that lay on a parent.
   */
  digging: 150,
  lifting: -55,
  /** Starting a column, emptying one into the reserve, and moving a card that is already on a parent. */
  starting: -120,
  clearing: 80,
  shuffling: 70,
  /** These are taken off for going home, for uncovering a card that can, and for uncovering a parent of the reserve. */
  goingHome: 55,
  freeing: 800,
  fetching: 350,
  /** A choice within `margin` of the best is followed at once. The others are queued again, at `wait` more cost. */
  margin: 0,
  wait: 1100,
};

/** The queue's costs and the charges for a move count in steps of this size. */
export const COST_STEP: number = 8;
