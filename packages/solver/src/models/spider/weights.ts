// What a column costs. A run is cards that go down in one suit, and each run is charged for what it lies on. Costs only
// guide a search, so no proof depends on them. They were fitted to games won, by simultaneous perturbation.

/** For hints that look for a card to turn up. */
export const TURNING = {
  /** Each move, so that of two lines that do as much the shorter is chosen. This must be a whole number. */
  move: 1,
  faceDown: 70,
  /** Each card, times the share of a suit that its run lacks. This favours one long run over two of middling length. */
  shortRun: 5,
  /** A run on the next rank up in another suit, and how much more that costs if it starts as low as an ace. */
  offSuit: 67,
  lowOffSuit: 95,
  /** A run at the bottom of a column, and how much more that costs if it starts as low as an ace. */
  onTable: 30,
  lowOnTable: 30,
  kingOnTable: 8,
  /** A run on a card that is too low to take it, too high, or unseen. */
  onLower: 30,
  onHigher: 12,
  onUnknown: 280,
  kingOnCard: 56,
  /** A run that is out of order and has buried a card that could take it. */
  buriesParent: 14,
  /** A column whose last card is unlikely to take the next card to show, because few of that rank are unseen. */
  takesNothing: 35,
  /** A column that will never be emptied. Others pay a share of this, by the chance that they will not be. */
  blocked: 330,
  /** The chance of emptying a column is a product of these percentages, one for each run and each unseen card. */
  clearsOffSuit: 50,
  clearsOutOfOrder: 78,
  clearsTable: 43,
  clearsKing: 15,
  clearsUnknown: 73,
};

export type Weights = Readonly<typeof TURNING>;

/** For hints that prepare a deal. It will cover every column, so a run in mixed suits uses up no place. */
export const DEALING: Weights = {
  ...TURNING,
  offSuit: 45,
  lowOffSuit: 25,
  onLower: 45,
  onHigher: 20,
  takesNothing: 10,
  clearsOffSuit: 66,
};

/** For the solver, which sees every card. */
export const SOLVING: Weights = {
  move: 2,
  faceDown: 33,
  shortRun: 26,
  offSuit: 55,
  lowOffSuit: 12,
  onTable: 15,
  lowOnTable: 7,
  kingOnTable: 15,
  onLower: 37,
  onHigher: 28,
  onUnknown: 0,
  kingOnCard: 63,
  buriesParent: 8,
  takesNothing: 0,
  blocked: 62,
  clearsOffSuit: 73,
  clearsOutOfOrder: 74,
  clearsTable: 82,
  clearsKing: 22,
  clearsUnknown: 0,
};
