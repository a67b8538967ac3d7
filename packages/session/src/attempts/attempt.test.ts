import { newGame, perform, statusOf, type Game } from '@patience/engine';
import { klondike, pasSeul, somerset, type Move } from '@patience/rules';
import * as solver from '@patience/solver';
import * as puzzles from '@patience/solver/puzzles';
import { expect, test } from 'vitest';
import { PuzzleAttempt, lastChosen, playedLine, puzzleOfMistake, ruleOn, withAutoplay } from '../index.js';
import type { Referee } from '../index.js';

const referee: Referee = { ...solver, ...puzzles };
const after = (start: Game, moves: readonly Move[]) =>
  moves.reduce((game, move) => perform(game, { type: 'move', move }) as Game, start);

async function attemptAt(rules: typeof klondike, number: number, calls: Partial<Referee> = {}) {
  const tries: boolean[] = [];
  const puzzle = (await puzzles.loadPuzzles(rules))[number - 1];
  const options = { referee: () => ({ ...referee, ...calls }), ontry: (right: boolean) => tries.push(right) };
  return { attempt: new PuzzleAttempt(puzzle, options), tries };
}

test('a waiting move counts for nothing, a wrong one gets its reason, and a right one solves', async () => {
  const { attempt, tries } = await attemptAt(klondike, 1);
  await attempt.play('draw');
  expect([attempt.state.ruling, tries]).toEqual(['waiting', []]);
  await attempt.play('KD-1');
  expect(attempt.state).toMatchObject({ ruling: 'wrong', why: { text: expect.stringContaining('never') } });
  attempt.takeBack();
  await expect(attempt.play('KC-f')).rejects.toMatchObject({ code: 'illegal' });
  await attempt.play('KC-1');
  expect([attempt.state.ruling, tries]).toEqual(['right', [false, true]]);
});

test('a ruling that comes after its move was taken back is dropped', async () => {
  const { attempt, tries } = await attemptAt(klondike, 1);
  await attempt.play('draw');
  const late = attempt.play('KD-1');
  expect(attempt.state.ruling).toBe('pending');
  attempt.takeBack();
  await late;
  expect([attempt.state.ruling, attempt.state.game.point.depth, tries]).toEqual([undefined, 1, []]);
});

test('a solver that fails leaves the move undecided, and only showing the answer is a miss', async () => {
  const { attempt, tries } = await attemptAt(klondike, 1, { judgeMove: () => Promise.reject(new Error('stopped')) });
  await attempt.play('draw');
  await expect(attempt.play('KD-1')).rejects.toThrow('stopped');
  await attempt.findAnswer();
  expect([attempt.state.ruling, tries]).toEqual(['undecided', []]);
  attempt.giveUp();
  expect([attempt.state.game, tries]).toEqual([attempt.start, [false]]);
});

test('after a wrong move, a move that decides nothing is not said to keep the win', async () => {
  const [puzzle] = await puzzles.loadPuzzles(klondike);
  expect(await ruleOn(referee, puzzle, ['draw'], 'draw')).toBe('waiting');
  expect(await ruleOn(referee, puzzle, ['draw', 'KD-1'], 'draw')).toBe('wrong');
});

test('an answer that starts with waiting moves goes on until it solves the puzzle', async () => {
  const { attempt } = await attemptAt(somerset, 1);
  const rulings = [];
  for (const move of (await attempt.findAnswer())!.alternative.moves) {
    await attempt.play(move);
    rulings.push(attempt.state.ruling);
  }
  expect(rulings.join(' ')).toMatch(/^(waiting )+right$/);
});

test.each(puzzles.PUZZLE_GAMES)('every answer that is shown solves its puzzle of $title @long', async (rules) => {
  const rulings = [];
  for (const puzzle of await puzzles.loadPuzzles(rules)) {
    const attempt = new PuzzleAttempt(puzzle, { referee: () => referee });
    for (const move of (await attempt.findAnswer())!.alternative.moves) {
      await attempt.play(move);
      if (attempt.state.ruling !== 'waiting') break;
    }
    rulings.push(attempt.state.ruling);
  }
  expect(rulings).toEqual(Array(200).fill('right'));
});

test('a mistake makes a puzzle, and bad luck does not', async () => {
  const game = after(newGame(somerset, 2), ['TH-2', '7C-7', '7D-4', '6C-4', '5S-3']);
  const review = solver.review(somerset, ...playedLine(game));
  const { position } = (perform(game, { type: 'undo' }) as Game).point;
  expect(await puzzleOfMistake(referee, game, review)).toEqual({ rules: somerset, position, tempting: '5S-3' });
  expect(await puzzleOfMistake(referee, game, { ...review, blame: 'hindsight' })).toContain('bad luck');
});

test.each([somerset, pasSeul])("autoplay finishes a line of $title, and its moves are not the player's", (rules) => {
  const start = newGame(rules, 9);
  const win = solver.solve(rules, start.point.position).moves;
  const lines = win.map((move, at) => [...win.slice(0, at), ...withAutoplay(after(start, win.slice(0, at)), move)]);
  const at = lines.findIndex((line) => statusOf(after(start, line)) === 'won');
  expect(lines[at].length).toBeGreaterThan(at + 5);
  expect(lastChosen(start, lines[at])).toBe(at);
  expect(lastChosen(start, [])).toBe(-1);
});
