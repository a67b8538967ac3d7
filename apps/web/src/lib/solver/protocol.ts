import type { Jobs } from './jobs.js';

export type JobName = keyof Jobs;
export type Answer<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Generator<unknown, infer Value> ? Value : ReturnType<Jobs[Name]>;
export type Report<Name extends JobName> = ReturnType<Jobs[Name]> extends Generator<infer Value> ? Value : never;

export interface Question {
  readonly name: JobName;
  readonly args: readonly unknown[];
  /** Whether anyone listens to the job's reports. */
  readonly reports: boolean;
}

/** A `pulse` only says that the worker is alive. */
export type Reply =
  { readonly type: 'pulse' } | { readonly type: 'report' | 'answer' | 'error'; readonly value: unknown };
