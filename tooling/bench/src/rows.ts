// The work that the solver is timed on.
import { CATALOGUE, freecell, klondike, pasSeul, somerset, withHouseRules, yukon, type Rules } from '@patience/rules';
import { golf, pyramid, spider, tripeaks, type AnyRules } from '@patience/rules';
import { blackHoleSolver } from './rivals/black-hole-solver.js';
import { KNOWN_GAMES, freecellSolver } from './rivals/freecell-solver.js';
import { lonelybot } from './rivals/lonelybot.js';
import type { Rival } from './rivals/rival.js';
import { solitairePlayer } from './rivals/solitaire-player.js';

export interface Row {
  readonly name: string;
  readonly rules: AnyRules;
  /** How many deals there are unless a range is given, and the limit for each. The defaults are 1,000 and 10 s. */
  readonly size?: number;
  readonly seconds?: number;
  readonly rival?: Rival;
  /** Whether to time the `odds` command, in place of the library. */
  readonly byOdds?: boolean;
}

function catalogueRow(rules: Rules): Row {
  const known = KNOWN_GAMES[rules.name];
  const rival = known && freecellSolver(`-g ${known.game} -l ${known.preset}`);
  return { name: rules.name, rules, size: 200, byOdds: true, rival };
}

const SOMERSET: Rival = freecellSolver('--stacks-num 10 --freecells-num 0 --sequence-move limited -l as', 5_000_000);
const TWO_CELLS: Rival = freecellSolver('--freecells-num 2 -l lg', 2_000_000);

export const ROWS: readonly Row[] = [
  { name: 'pas-seul', rules: pasSeul },
  { name: 'somerset', rules: somerset },
  { name: 'somerset-no-worry-back', rules: withHouseRules(somerset, 'worry-back=off'), rival: SOMERSET },
  { name: 'klondike-draw-3', rules: withHouseRules(klondike, 'draw-count=3'), rival: lonelybot },
  { name: 'klondike-draw-1', rules: klondike, rival: lonelybot },
  { name: 'klondike-no-redeal', rules: withHouseRules(klondike, 'redeals=0'), seconds: 1 },
  { name: 'freecell-odds', rules: freecell, size: 32_000, byOdds: true, rival: freecellSolver('-l lg') },
  { name: 'freecell-two-cells', rules: withHouseRules(freecell, 'cells=2'), rival: TWO_CELLS },
  { name: 'golf', rules: golf, size: 500, rival: blackHoleSolver },
  { name: 'tripeaks', rules: tripeaks, size: 500, rival: solitairePlayer },
  { name: 'pyramid', rules: pyramid, size: 300, rival: solitairePlayer },
  { name: 'spider-1', rules: spider, seconds: 1 },
  { name: 'spider-2', rules: withHouseRules(spider, 'suits=2'), seconds: 1 },
  { name: 'spider-4', rules: withHouseRules(spider, 'suits=4'), size: 200, seconds: 5 },
  ...CATALOGUE.filter((rules) => rules !== yukon).map(catalogueRow),
  { name: 'yukon', rules: yukon, seconds: 1 },
];
