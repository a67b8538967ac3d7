// npm runs this when it installs the CLI from a git URL. Under pnpm, building is turbo's job.
import { buildCli } from './workspace.js';

// A global install hands these down, and they would have npx put pnpm where it cannot find it.
delete process.env.npm_config_global;
delete process.env.npm_config_location;

if (process.env.npm_config_user_agent?.startsWith('npm/')) buildCli();
