// pnpm cross-check [POSITIONS] [SEED] [GAME]: holds the solver's verdicts against a plain search. It checks random
// builders, and then a tenth as many positions of each family that has a solver of its own. GAME picks one of those.
import { STRATEGIES } from '@patience/solver/internal/families';
import { checkBuilders } from './cross-check.js';
import { checkFamily } from './families.js';
import type { Tally } from './tally.js';

const [positions = 100_000, seed = 1]: number[] = process.argv.slice(2, 4).map(Number);
const only: string | undefined = process.argv[4];

function report(name: string, { wins, losses, undecided, faults }: Tally): void {
  for (const fault of faults.slice(0, 10)) console.log(JSON.stringify(fault));
  console.log(
    `${name}: ${wins} wins replayed, ${losses} losses confirmed, ${faults.length} faults; ${undecided} more undecided`,
  );
  if (faults.length > 0) process.exitCode = 1;
}

const games = STRATEGIES.map(([game]) => game).filter(({ name }) => name === (only ?? name));
if (games.length === 0) throw new Error(`${only} is not a family with a solver of its own`);
if (!only) report('Builders', checkBuilders(positions, seed));
for (const game of games) report(game.title, checkFamily(game, only ? positions : positions / 10, seed));
