// What a player has entered on the page, and the game that it makes.
import { sentence } from '$lib/words.js';
import { statusOf, type AnyGame } from '@patience/engine';
import { checkHasCards, describeFailure, readGame, readView, unfenced, type Seen } from '@patience/replay';
import { gameNamed } from '@patience/rules';

export interface Entry {
  readonly text: string;
  /** A built-in game's name, or nothing for whichever suits the piles. */
  readonly game: string;
  readonly houseRules: string;
}

/** The game, or only a view if some cards are unknown, or else a sentence that says why there is neither. */
export function readEntry({ text, game, houseRules }: Entry): AnyGame | Seen | string {
  const defaults = { rules: game ? gameNamed(game) : undefined, houseRules };
  try {
    checkHasCards(unfenced(text));
    const seen = readView(text, defaults);
    if (seen) return seen;
    const found = readGame(text, defaults);
    return statusOf(found) === 'playing' ? found : 'This game is already over.';
  } catch (error) {
    return sentence(describeFailure(error));
  }
}
