import type { AnyGame } from '@patience/engine';
import { formatLink, type Cursor } from '@patience/replay';
import { houseRulesIn, type AnyRules } from '@patience/rules';
import { dailyDateOf } from '@patience/session';
import { isCustom } from './describe.js';

/** Where `npm start` serves the web app. */
export const DEFAULT_SITE: string = 'http://localhost:4173';

const chosenSite = (): string => process.env.PATIENCE_SITE || DEFAULT_SITE;
const pageOf = (site: string, path: string): string => site.replace(/\/$/, '') + path;

/** The address at which the web app opens a game at the cursor's place. */
export function addressOf({ tree, node }: Cursor, site: string = chosenSite()): string {
  return pageOf(site, `/replay/#${formatLink(tree, node)}`);
}

/** The address at which the web app deals a built-in game's cards afresh. */
export function dealAddress(game: AnyGame): string | undefined {
  const [daily, houseRules] = [dailyDateOf(game), houseRulesIn(game.rules)];
  if (isCustom(game.rules) || !game.start.deal) return undefined;
  const cards = daily ? `daily=${daily}` : `deal=${game.start.deal}`;
  const rules = houseRules && `&rules=${houseRules.replaceAll(' ', ',')}`;
  return pageOf(chosenSite(), `/play/${game.rules.name}/?${cards}${rules}`);
}

export function puzzleAddress({ name }: AnyRules, number: number): string {
  return pageOf(chosenSite(), `/puzzles/${name}/?n=${number}`);
}
