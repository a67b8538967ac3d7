import { writeFileSync } from 'node:fs';
import { dealPosition, type FamilyRules } from '@patience/rules';
import { timeProcess } from '../timing.js';
import type { Rival } from './rival.js';

/** It plays Golf without wrapping. */
export const blackHoleSolver: Rival = {
  name: 'Black Hole Solver',
  provesLosses: true,
  needs:
    'the full path of multi-bhs-solver, from https://github.com/shlomif/black-hole-solitaire, in BLACK_HOLE_SOLVER',
  build: ['test -x "$BLACK_HOLE_SOLVER"', 'ln -sf "$BLACK_HOLE_SOLVER" solver'],
  run(rules: FamilyRules, deals, _, folder) {
    const files = deals.map((deal) => {
      const { stock, waste, ...columns } = dealPosition(rules, deal).piles;
      const lines = [['Talon:', ...stock.toReversed()], ['Foundations:', ...waste], ...Object.values(columns)];
      writeFileSync(`${folder}/${deal}`, lines.map((words) => `${words.join(' ')}\n`).join(''));
      return `${folder}/${deal}`;
    });
    const { output, seconds } = timeProcess([`${folder}/solver`, '--game', 'golf', '--queens-on-kings', ...files]);
    const answers = output.split('[= Starting file').slice(1);
    const verdicts = answers.map((text) =>
      text.includes('Solved!') ? 'winnable' : text.includes('Unsolved!') ? 'unwinnable' : 'unknown',
    );
    return { verdicts, seconds };
  },
};
