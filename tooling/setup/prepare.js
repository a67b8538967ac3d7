// npm runs this when it installs the CLI from a git URL. Under pnpm, building is turbo's job.
import { buildCli } from './workspace.js';

if (process.env.npm_config_user_agent?.startsWith('npm/')) buildCli();
