export const BUILDS = ['alternate-colours', 'same-suit', 'other-suit', 'any-suit'] as const;
export const LIFTS = ['runs', 'single-cards', 'supermoves', 'any-cards'] as const;
export const SPACES = ['anything', 'kings'] as const;
export const DRAWS = ['any-time', 'last-resort'] as const;
export const DRAW_COUNTS = [1, 2, 3] as const;
export const REDEALS = [0, 1, 2, 'unlimited'] as const;

export const MAX_COLUMNS: number = 13;
export const MAX_CELLS: number = 8;

/** A builder, as plain data. Treat it as immutable: what is compiled from it is kept. */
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
  /**
   * What moves from column to column. A supermove is a run that could go card by card, through cells and spaces. With
   * `any-cards`, any face-up card moves with all that lies on it, in order or not.
   */
  readonly lift: (typeof LIFTS)[number];
  /** What may fill an empty column. */
  readonly spaces: (typeof SPACES)[number];
  /** Whether the cards left after the deal form a stock. */
  readonly stock: boolean;
  /** Whether aces go to the foundations by themselves. */
  readonly forcedAces: boolean;
  /** Whether a foundation's top card may return to a column. */
  readonly worryBack: boolean;
  /** When the player may draw from the stock. */
  readonly draw: (typeof DRAWS)[number];
  /** How many cards a draw turns. */
  readonly drawCount: (typeof DRAW_COUNTS)[number];
  /** How often the waste may be turned over to make a new stock. */
  readonly redeals: (typeof REDEALS)[number];
  /** How many cells there are, each of which holds any one card. */
  readonly cells: number;
  /** How many of the cells are dealt a card. */
  readonly filledCells: number;
  /** Whether the aces are taken out before the deal, and start the foundations. */
  readonly acesHome: boolean;
}

/** Stored games leave these fields out while they have these values. */
const OPTIONAL_RULES = { drawCount: 1, redeals: 0, cells: 0, filledCells: 0, acesHome: false } as const;

/** The value of each rule that a definition does not give. */
export const COMMON_RULES: Omit<Rules, 'name' | 'title' | 'columns' | 'faceDown'> = {
  build: 'alternate-colours',
  lift: 'runs',
  spaces: 'anything',
  stock: false,
  forcedAces: false,
  worryBack: false,
  draw: 'any-time',
  ...OPTIONAL_RULES,
};

/** Rule data for `defineGame`. Only the name and the columns are needed. */
export type GameDefinition = Pick<Rules, 'name' | 'columns'> & Partial<Rules>;

/** The rules as logs and records store them. `defineGame` is the inverse. */
export function definitionOfBuilder(rules: Rules): GameDefinition {
  const { name, title, columns, faceDown, ...play } = rules;
  const given = Object.entries(play).filter(
    ([field, value]) => value !== OPTIONAL_RULES[field as keyof typeof OPTIONAL_RULES],
  );
  return { name, title, columns, faceDown, ...Object.fromEntries(given) };
}

/** Whether the waste may still be turned over, after this many redeals. */
export function hasRedeal({ redeals }: Rules, made: number): boolean {
  return redeals === 'unlimited' || made < redeals;
}

/** Whether `draw=last-resort` means anything in a game. It is defined only for one pass through the stock, card by card. */
export function allowsLastResort({ stock, drawCount, redeals, cells }: Rules): boolean {
  return stock && drawCount === 1 && redeals === 0 && cells === 0;
}

/** How many cards are dealt to the stock. */
export function stockSize({ columns, acesHome, filledCells }: Rules): number {
  return columns.reduce((left, height) => left - height, 52 - (acesHome ? 4 : 0) - filledCells);
}
