// The puzzles, without the search: a page can load this, and leave the solver to a worker.
export { LEVELS, PUZZLE_GAMES, dailyPuzzle, loadPuzzles, numbersOf, type GradedPuzzle, type Level } from './library.js';
export { withCardsShown, type Puzzle } from './puzzle.js';
export { RESULTS, betterResult, isSolved, nextPuzzle, resultAfter, type Result } from './results.js';
export { RULINGS, RULING_WORDS, describeTrap, quickRuling, type Ruling } from './ruling.js';
