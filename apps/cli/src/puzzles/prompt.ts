import { PatienceError } from '@patience/rules';
import type { PuzzleAttempt } from '@patience/session';
import { createInterface } from 'node:readline';
import { drawOrRedeal } from '../play/short-moves.js';
import { print } from '../terminal/streams.js';
import { plain, sentence, styled, wrap } from '../terminal/words.js';
import { playTyped } from './attempt.js';
import { TASK, describeAnswer, describeTry, drawPuzzle } from './describe.js';

const KEYS: string = 'Type a move (7h 3, 7h f, d to draw), r to restart, a for the answer, or q.';

/** Carries out a line, and says whether the puzzle is over. */
async function obey(attempt: PuzzleAttempt, title: string, line: string): Promise<boolean> {
  const draw = (): void => print('', drawPuzzle(title, attempt.state.game));
  if (/^(q|quit|exit)$/i.test(line)) return true;
  if (/^(a|answer)$/i.test(line)) return (attempt.giveUp(), print(await describeAnswer(attempt)), true);
  if (/^(r|restart|u|undo)$/i.test(line)) return (attempt.restart(), draw(), false);
  if (/^(\?|h|help|)$/i.test(line)) return (print(wrap(KEYS)), false);
  const tried = await playTyped(attempt, drawOrRedeal(attempt.state.game, line));
  if (tried.ruling === 'waiting') draw();
  print(describeTry(tried));
  if (tried.ruling === 'wrong') print('It is taken back. Try another move.');
  return tried.ruling === 'right';
}

/** Asks for moves until the puzzle is solved or given up. */
export async function solveAtPrompt(attempt: PuzzleAttempt, title: string): Promise<void> {
  print(drawPuzzle(title, attempt.start), wrap(TASK), styled('dim', wrap(KEYS)));
  const keyboard = createInterface({ input: process.stdin, output: process.stdout });
  let open = true;
  keyboard.on('SIGINT', () => keyboard.close()).on('close', () => (open = false));
  keyboard.prompt();
  try {
    for await (const line of keyboard) {
      try {
        if (await obey(attempt, title, line.trim())) break;
      } catch (error) {
        if (!(error instanceof PatienceError)) throw error;
        print(wrap(styled('red', plain(sentence(error.message)))));
      }
      if (open) keyboard.prompt();
    }
  } finally {
    keyboard.close();
  }
}
