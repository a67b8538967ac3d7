import { formatLink, type Cursor } from '@patience/replay';

/** Where `npm start` serves the web app. */
export const DEFAULT_SITE: string = 'http://localhost:4173';

/** The address at which the web app opens a game at the cursor's place. */
export function addressOf({ tree, node }: Cursor, site: string = process.env.PATIENCE_SITE || DEFAULT_SITE): string {
  return `${site.replace(/\/$/, '')}/replay/#${formatLink(tree, node)}`;
}
