import { isScreen } from './output.js';

const ALTERNATE_SCREEN: string = '\x1b[?1049h';
const MAIN_SCREEN: string = '\x1b[?1049l';

/** Whether someone is at both the keyboard and the screen. */
export function isInteractive(): boolean {
  return process.stdin.isTTY === true && isScreen();
}

/** Replaces the screen's text, in one write so that nothing flickers. */
export function paint(text: string): void {
  process.stdout.write(`\x1b[H\x1b[J${text}`);
}

/** Runs a task on the alternate screen, and gives the user's own screen back however the process ends. */
export async function withScreen(draw: () => void, task: () => Promise<void>): Promise<void> {
  const leave = (): boolean => process.stdout.write(MAIN_SCREEN);
  const terminate = (): never => process.exit(143);
  process.once('exit', leave).once('SIGTERM', terminate);
  process.stdout.on('resize', draw).write(ALTERNATE_SCREEN);
  try {
    draw();
    await task();
  } finally {
    process.off('exit', leave).off('SIGTERM', terminate);
    process.stdout.off('resize', draw);
    leave();
  }
}
