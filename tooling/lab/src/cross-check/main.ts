// pnpm cross-check [POSITIONS] [SEED]: holds the solver's verdicts on random games against the engine.
import { CrossCheck } from './cross-check.js';

const [positions = 100_000, seed = 1]: number[] = process.argv.slice(2).map(Number);
const { wins, losses, undecided, faults }: CrossCheck = new CrossCheck(seed).run(positions);
for (const fault of faults.slice(0, 10)) console.log(JSON.stringify(fault));
console.log(`${wins} wins replayed, ${losses} losses confirmed, ${faults.length} faults; ${undecided} more undecided`);
process.exitCode = faults.length > 0 ? 1 : 0;
