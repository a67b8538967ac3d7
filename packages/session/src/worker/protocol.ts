// What passes between a page and its workers. All of it is copied from thread to thread, so it is plain data.
import { definitionOf, rulesFrom, type AnyRules, type StoredRules } from '@patience/rules';

/** What a worker can be asked, by name. A job returns its answer, or is a generator that yields reports on the way. */
export type Jobs = Readonly<Record<string, Job>>;
export type Job = (...args: never[]) => unknown;
export type Answer<Of extends Job> = ReturnType<Of> extends Generator<unknown, infer Value> ? Value : ReturnType<Of>;
export type Report<Of extends Job> = ReturnType<Of> extends Generator<infer Value> ? Value : never;

export interface Question {
  readonly name: string;
  readonly args: readonly unknown[];
  /** Whether anyone listens to the job's reports. */
  readonly reports: boolean;
}

/** A `pulse` only says that the worker is alive. */
export type Reply =
  { readonly type: 'pulse' } | { readonly type: 'report' | 'answer' | 'error'; readonly value: unknown };

/** A game in code cannot be copied to another thread, so an argument that is one goes by its name. */
export function packed(argument: unknown): unknown {
  const isInCode = typeof (argument as { family?: unknown } | null | undefined)?.family === 'object';
  return isInCode ? { storedRules: definitionOf(argument as AnyRules) } : argument;
}

/** The inverse of `packed`. @throws PatienceError for a game that is not among `games`. */
export function unpacked(argument: unknown, games: readonly AnyRules[]): unknown {
  const { storedRules } = Object(argument) as { storedRules?: StoredRules };
  return storedRules ? rulesFrom(storedRules, games) : argument;
}
