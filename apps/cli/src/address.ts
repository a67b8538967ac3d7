/** Where `npm start` serves the web app. */
export const DEFAULT_SITE: string = 'http://localhost:4173';

/** The address at which the web app opens a link's fragment. */
export function addressOf(fragment: string, site: string = process.env.PATIENCE_SITE || DEFAULT_SITE): string {
  return `${site.replace(/\/$/, '')}/replay/#${fragment}`;
}
