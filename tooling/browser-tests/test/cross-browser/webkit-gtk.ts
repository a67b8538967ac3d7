// The WebKit that Linux distributions ship, which speaks classic WebDriver.
import { spawn } from 'node:child_process';
import { vi } from 'vitest';
import type { Browser } from './browser.js';

export async function launchWebKitGtk(driverPath: string, port: number): Promise<Browser> {
  // WebKitGTK has no headless mode. The display, the bus and the browser share a process group, and end together.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'dbus-run-session', driverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid!);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send('GET', '/status'), { timeout: 60_000 });
    const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    await send('POST', `${session}/window/rect`, { width: 1200, height: 900 });
    return {
      goto: (url) => send('POST', `${session}/url`, { url }),
      reload: () => send('POST', `${session}/refresh`, {}),
      evaluate: (expression) => send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      stroke(points) {
        const [first, ...rest] = points.map(({ x, y }) => ({
          type: 'pointerMove',
          x: Math.round(x),
          y: Math.round(y),
        }));
        const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
        return send('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
