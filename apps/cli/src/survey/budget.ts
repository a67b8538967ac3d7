import type { SolveOptions } from '@patience/solver';
import { InvalidArgumentError, type Command } from 'commander';
import { wholeNumber } from '../options.js';

export interface BudgetOptions {
  readonly timeLimit?: number;
  readonly nodes?: number;
  readonly memory?: number;
}

export function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds above 0, such as 10 or 0.5.');
}

export function addBudgetOptions(command: Command): Command {
  return command
    .option('--time-limit <seconds>', 'call a deal unknown after this long', seconds)
    .option('--nodes <n>', 'call a deal unknown after this many positions; the same on every machine', wholeNumber(1))
    .option('--memory <mb>', "the most that each thread's search may use (default: 256)", wholeNumber(1, 4096));
}

export function budgetOf({ timeLimit, nodes, memory }: BudgetOptions): SolveOptions {
  return { milliseconds: timeLimit && timeLimit * 1000, nodes, megabytes: memory };
}
