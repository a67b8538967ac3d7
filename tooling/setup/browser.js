import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pnpm, run } from './workspace.js';

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const findChromium = () => onPath('chromium', 'chromium-browser', 'google-chrome');

/** Each browser, under Playwright's name: the variable that tests read, how to find it, and its Debian packages. */
const BROWSERS = {
  chromium: {
    variable: 'CHROMIUM_PATH',
    find: findChromium,
    packages: 'chromium',
  },
  // Chromium without its windows and toolbars runs a test in half the time.
  'chromium-headless-shell': {
    variable: 'CHROMIUM_PATH',
    find: () => onPath('chromium-headless-shell') || findChromium(),
    packages: 'chromium-headless-shell fonts-dejavu-core',
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    find: () => onPath('firefox-esr', 'firefox'),
    packages: 'firefox-esr',
  },
  webkit: {
    variable: 'WEBKIT_DRIVER_PATH',
    find: () => onPath('xvfb-run') && onPath('dbus-run-session') && onPath('WebKitWebDriver'),
    packages: 'webkit2gtk-driver xvfb xauth dbus-x11',
  },
};

/** Leaves the system's browser in its variable, or else Playwright's own build where Playwright looks for it. */
export function provideBrowser(name) {
  const { variable, find, packages } = BROWSERS[name];
  let browser = process.env[variable] || find();
  if (!browser && process.getuid?.() === 0 && onPath('apt-get')) {
    run(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes ${packages}`);
    browser = find();
  }
  if (browser) process.env[variable] = browser;
  else pnpm(`--filter=@patience/web exec playwright install ${name}`);
}
