import { existsSync } from 'node:fs';
import { URL } from 'node:url';
import { buildCli } from './workspace.js';

const cli = new URL('../../apps/cli/dist/patience.js', import.meta.url);

if (!existsSync(cli) && process.stderr.isTTY) console.error('Building the patience command for its first run...');
buildCli();
// npm runs scripts in the root, and the files named are where the user is.
process.chdir(process.env.INIT_CWD ?? '.');
await import(cli);
