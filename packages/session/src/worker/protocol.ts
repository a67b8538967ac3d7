// What passes between a page and its workers. All of it is copied from thread to thread, so it is plain data.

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
