import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, install, pack, pnpm } from './workspace.js';

const folder = join(ROOT, 'tarballs');

install();
pnpm('turbo run build --filter "./packages/*"');
// pnpm would list every file that it packs.
pack(folder, { stdio: ['ignore', 'pipe', 'pipe'] });
for (const name of readdirSync(folder)) console.log(join(folder, name));
