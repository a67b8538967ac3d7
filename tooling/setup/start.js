import { install, pnpm } from './workspace.js';

install();
pnpm('turbo run serve --filter=@patience/web');
