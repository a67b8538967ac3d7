import { screenOf, widthOf } from './streams.js';

const CELLS: number = 24;
const REDRAW_MS: number = 100;
const ERASE_LINE: string = '\r\x1b[K';

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** A bar on a terminal's last line, which makes way for results as they scroll past. Elsewhere it shows nothing. */
export class ProgressBar {
  private readonly started: number = performance.now();
  private readonly screen: NodeJS.WriteStream | undefined = screenOf('stderr');
  /** When the bar was drawn, if it is showing. */
  private drawn: number | undefined;

  constructor(private readonly total: number) {}

  show(done: number): void {
    const now = performance.now();
    if (!this.screen || now - (this.drawn ?? this.started) < REDRAW_MS) return;
    const elapsed = now - this.started;
    const cells = '#'.repeat((CELLS * done) / this.total).padEnd(CELLS, '-');
    const left = done > 0 && elapsed > 1000 ? `, about ${clock((elapsed * (this.total - done)) / done)} to go` : '';
    const line = `[${cells}] ${done}/${this.total} deals in ${clock(elapsed)}${left}`;
    this.screen.write(ERASE_LINE + line.slice(0, widthOf('stderr') - 1));
    this.drawn = now;
  }

  readonly hide = (): void => {
    if (this.drawn !== undefined) this.screen?.write(ERASE_LINE);
    this.drawn = undefined;
  };
}
