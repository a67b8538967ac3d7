export const BUILDS = ['alternate-colours', 'same-suit', 'other-suit', 'any-suit'] as const;
export const LIFTS = ['runs', 'single-cards'] as const;
export const SPACES = ['anything', 'kings'] as const;
export const DRAWS = ['any-time', 'last-resort'] as const;

export const MAX_COLUMNS: number = 13;

/** A game, as plain data. Treat it as immutable: what is compiled from it is kept. */
export interface Rules {
  /** Names the game in records, commands and addresses: `pas-seul`. */
  readonly name: string;
  /** Names the game for people: "Pas Seul". */
  readonly title: string;
  /** How many cards are dealt to each column. */
  readonly columns: readonly number[];
  /** How many of each column's cards are dealt face down. */
  readonly faceDown: readonly number[];
  /** Which suits a column's top card takes, one rank lower. */
  readonly build: (typeof BUILDS)[number];
  /** What moves from column to column. */
  readonly lift: (typeof LIFTS)[number];
  /** What may fill an empty column. */
  readonly spaces: (typeof SPACES)[number];
  /** Whether the cards left after the deal form a stock, drawn one at a time in one pass. */
  readonly stock: boolean;
  /** Whether aces go to the foundations by themselves. */
  readonly forcedAces: boolean;
  /** Whether a foundation's top card may return to a column. */
  readonly worryBack: boolean;
  /** When the player may draw from the stock. */
  readonly draw: (typeof DRAWS)[number];
}

/** Whether a game deals any card that the player cannot see. */
export function hidesCards({ stock, faceDown }: Rules): boolean {
  return stock || faceDown.some(Boolean);
}

export function sameRules(one: Rules, other: Rules): boolean {
  return (Object.keys(one) as (keyof Rules)[]).every((key) => String(one[key]) === String(other[key]));
}
