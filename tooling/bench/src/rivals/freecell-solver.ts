import { formatBoard } from '@patience/replay';
import { layOut, type Rules } from '@patience/rules';
import { runTimer, type Rival } from './rival.js';

/** Freecell Solver's name for each catalogue game that it knows, and the fastest of the presets tried on that game. */
export const KNOWN_GAMES: Readonly<Record<string, { readonly game: string; readonly preset: string }>> = {
  'bakers-game': { game: 'bakers_game', preset: 'eo' },
  'eight-off': { game: 'eight_off', preset: 'eo' },
  'seahaven-towers': { game: 'seahaven', preset: 'eo' },
  forecell: { game: 'forecell', preset: 'eo' },
  'streets-and-alleys': { game: 'streets_and_alleys', preset: 'ct' },
  'beleaguered-castle': { game: 'beleaguered_castle', preset: 'eo' },
};

/** Every move of a single card. The presets leave some of these out. */
export const COMPLETE_SEARCH: string = '--tests-order 01ABCDE';

/** @param positions How many it may try in each deal. */
export function freecellSolver(options: string, positions: number = Infinity): Rival {
  return {
    name: `Freecell Solver ${options}`,
    provesLosses: options.includes(COMPLETE_SEARCH),
    needs: "a C compiler and Freecell Solver's library (Debian: gcc libfreecell-solver-dev)",
    build: ['cc -O2 "$TIMERS/freecell-solver.c" -o timer -lfreecell-solver'],
    run(rules: Rules, deals, seconds, folder) {
      const boards = deals.map((deal) => `${formatBoard(rules, layOut(rules, deal))}\0`);
      return runTimer(`${folder}/timer`, [seconds, positions, ...options.split(' ')], boards);
    },
  };
}
