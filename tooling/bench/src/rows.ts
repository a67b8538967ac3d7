// The work that the solver is timed on.
import { CATALOGUE, freecell, klondike, pasSeul, somerset, withHouseRules, yukon, type Rules } from '@patience/rules';
import { golf, pyramid, spider, tripeaks, type AnyRules } from '@patience/rules';
import { blackHoleSolver } from './rivals/black-hole-solver.js';
import { KNOWN_GAMES, freecellSolver } from './rivals/freecell-solver.js';
import { lonelybot } from './rivals/lonelybot.js';
import type { Rival } from './rivals/rival.js';
import { solitairePlayer } from './rivals/solitaire-player.js';

export interface Goal {
  /** The share of the deals to decide. Without it, as many as the rival does. */
  readonly share?: number;
  /** The multiple of the rival's time to do it in. */
  readonly time?: number;
}

export interface Row {
  readonly name: string;
  readonly rules: AnyRules;
  /** How many deals, unless a range is given. */
  readonly size: number;
  /** The limit for each deal, if it is not the usual one. */
  readonly seconds?: number;
  readonly rival?: Rival;
  /** What the rival plays, if it cannot play these rules. Then its time is only a yardstick. */
  readonly rivalRules?: Rules;
  /** Whether to time the `odds` command, in place of the library. */
  readonly byOdds?: boolean;
  /** The row fails if it falls short of this. */
  readonly must?: Goal;
}

const HALF = { size: 1000, must: { time: 1 / 2 } } as const;
const LEVEL = { must: { time: 1 } } as const;
const PICTURE = { rival: solitairePlayer, must: { share: 1, time: 1 / 20 } } as const;

const SOMERSET = {
  size: 1000,
  rival: freecellSolver('--stacks-num 10 --freecells-num 0 --sequence-move limited -l as', 5_000_000),
  rivalRules: withHouseRules(somerset, 'worry-back=off'),
} as const;

function catalogueRow(rules: Rules): Row {
  const row = { name: rules.name, rules, size: 200, byOdds: true };
  const known = KNOWN_GAMES[rules.name];
  return known ? { ...row, ...LEVEL, rival: freecellSolver(`-g ${known.game} -l ${known.preset}`) } : row;
}

export const ROWS: readonly Row[] = [
  { name: 'pas-seul', rules: pasSeul, ...SOMERSET, must: { share: 0.995, time: 5 } },
  { name: 'somerset', rules: somerset, ...SOMERSET, must: { share: 1, time: 1 / 2 } },
  { name: 'somerset-no-worry-back', rules: SOMERSET.rivalRules, ...SOMERSET, must: { share: 1, time: 1 / 3 } },
  { name: 'klondike-draw-3', rules: withHouseRules(klondike, 'draw-count=3'), rival: lonelybot, ...HALF },
  { name: 'klondike-draw-1', rules: klondike, rival: lonelybot, ...HALF },
  {
    name: 'klondike-no-redeal',
    rules: withHouseRules(klondike, 'redeals=0'),
    size: 1000,
    seconds: 1,
    must: { share: 0.99 },
  },
  { name: 'freecell-odds', rules: freecell, size: 32_000, byOdds: true, rival: freecellSolver('-l lg'), ...LEVEL },
  {
    name: 'freecell-two-cells',
    rules: withHouseRules(freecell, 'cells=2'),
    rival: freecellSolver('--freecells-num 2 -l lg', 2_000_000),
    ...HALF,
  },
  { name: 'golf', rules: golf, size: 500, rival: blackHoleSolver, must: { share: 1, time: 1 / 2 } },
  { name: 'tripeaks', rules: tripeaks, size: 500, ...PICTURE },
  { name: 'pyramid', rules: pyramid, size: 300, ...PICTURE },
  { name: 'spider-1', rules: spider, size: 1000, seconds: 1, must: { share: 0.995 } },
  { name: 'spider-2', rules: withHouseRules(spider, 'suits=2'), size: 1000, seconds: 1, must: { share: 0.99 } },
  { name: 'spider-4', rules: withHouseRules(spider, 'suits=4'), size: 200, seconds: 5, must: { share: 0.97 } },
  ...CATALOGUE.filter((rules) => rules !== yukon).map(catalogueRow),
  { name: 'yukon', rules: yukon, size: 1000, seconds: 1, must: { share: 0.95 } },
];
