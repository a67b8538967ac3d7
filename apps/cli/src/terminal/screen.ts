import { screenOf, write } from './streams.js';

const ALTERNATE_SCREEN: string = '\x1b[?1049h';
const MAIN_SCREEN: string = '\x1b[?1049l';

/** Replaces the screen's text, in one write so that nothing flickers. A short screen goes without blank lines. */
export function paint(text: string): void {
  const fits = text.split('\n').length <= (screenOf()?.rows || Infinity);
  write(`\x1b[H\x1b[J${fits ? text : text.replace(/\n+/g, '\n')}`);
}

/** Does what Ctrl-Z does where the keyboard is not raw, and returns once the shell has let the job go on. */
function stopJob(): void {
  if (process.platform === 'win32') return;
  process.stdin.setRawMode(false);
  // The whole group stops, or else a parent such as npm would keep the shell waiting.
  process.kill(0, 'SIGTSTP');
  process.stdin.setRawMode(true);
}

/**
 * Runs a task on the alternate screen, and gives the user's own screen back however the process ends.
 * The task calls `suspend` at Ctrl-Z.
 */
export async function withScreen(draw: () => void, task: (suspend: () => void) => Promise<void>): Promise<void> {
  const enter = (): void => {
    write(ALTERNATE_SCREEN);
    draw();
  };
  const leave = (): void => write(MAIN_SCREEN);
  process.once('exit', leave);
  screenOf()?.on('resize', draw);
  try {
    enter();
    await task(() => {
      leave();
      stopJob();
      enter();
    });
  } finally {
    process.off('exit', leave);
    screenOf()?.off('resize', draw);
    leave();
  }
}
