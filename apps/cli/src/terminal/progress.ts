import { screenOf, widthOf } from './streams.js';

const CELLS: number = 24;
const ERASE_LINE: string = '\r\x1b[K';

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** Draws a bar on a terminal's last line. Elsewhere it shows nothing. */
export function showProgress(done: number, total: number, elapsed: number): void {
  const cells = '#'.repeat((CELLS * done) / total).padEnd(CELLS, '-');
  const left = done > 0 && elapsed > 1000 ? `, about ${clock((elapsed * (total - done)) / done)} to go` : '';
  const line = `[${cells}] ${done}/${total} deals in ${clock(elapsed)}${left}`;
  screenOf('stderr')?.write(ERASE_LINE + line.slice(0, widthOf('stderr') - 1));
}

export function hideProgress(): void {
  screenOf('stderr')?.write(ERASE_LINE);
}
