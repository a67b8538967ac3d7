import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealPosition, type FamilyRules } from '@patience/rules';
import { timeProcess } from '../timing.js';
import { MissingRival, buildFolder, type Rival } from './rival.js';

const HOW_TO_GET: string =
  'Build https://github.com/shlomif/black-hole-solitaire, and set BLACK_HOLE_SOLVER to the full path of its multi-bhs-solver.';

/** It plays Golf without wrapping. */
export const blackHoleSolver: Rival = {
  name: 'Black Hole Solver',
  provesLosses: true,
  run(rules: FamilyRules, deals) {
    const program = process.env.BLACK_HOLE_SOLVER;
    if (!program) throw new MissingRival(HOW_TO_GET);
    const files = deals.map((deal) => {
      const { stock, waste, ...columns } = dealPosition(rules, deal).piles;
      const lines = [['Talon:', ...stock.toReversed()], ['Foundations:', ...waste], ...Object.values(columns)];
      const file = join(buildFolder('black-hole-solver'), String(deal));
      writeFileSync(file, lines.map((words) => `${words.join(' ')}\n`).join(''));
      return file;
    });
    const { output, seconds } = timeProcess([program, '--game', 'golf', '--queens-on-kings', ...files]);
    const answers = output.split('[= Starting file').slice(1);
    const verdicts = answers.map((text) =>
      text.includes('Solved!') ? 'winnable' : text.includes('Unsolved!') ? 'unwinnable' : 'unknown',
    );
    return { verdicts, seconds };
  },
};
