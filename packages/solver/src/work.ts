/** A long job. It yields every few milliseconds, so that whoever drives it can pause it or give it up. */
export type Work<Result> = Generator<unknown, Result, void>;

/** Does some work without a pause. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Does some work, and yields a report of each pause in it. */
export function* relaying<Pause, Report, Result>(
  work: Generator<Pause, Result, void>,
  report: (pause: Pause) => Report,
): Generator<Report, Result, void> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield report(step.value);
  }
}
