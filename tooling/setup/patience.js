import { buildCli } from './workspace.js';

buildCli();
process.chdir(process.env.INIT_CWD ?? '.');
await import('../../apps/cli/dist/patience.js');
