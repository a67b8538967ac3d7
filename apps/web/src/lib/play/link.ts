import type { Game } from '@patience/engine';
import { buildTree, formatLink } from '@patience/replay';

/** The fragment of a game's share link, which opens at the deal. */
export function linkTo(game: Game): string {
  return formatLink(buildTree(game));
}
