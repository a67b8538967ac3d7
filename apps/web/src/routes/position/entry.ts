// What a player has entered on the page, and the game that it makes.
import { sentence } from '$lib/words.js';
import { statusOf, type Game } from '@patience/engine';
import { describeFailure, readGame } from '@patience/replay';
import { gameNamed } from '@patience/rules';

export interface Entry {
  readonly text: string;
  /** A built-in game's name, or nothing for whichever suits the piles. */
  readonly game: string;
  readonly houseRules: string;
}

/** The game, or a sentence that says why there is none. */
export function gameFrom({ text, game, houseRules }: Entry): Game | string {
  try {
    const found = readGame(text, { rules: game ? gameNamed(game) : undefined, houseRules });
    return statusOf(found) === 'playing' ? found : 'This game is already over.';
  } catch (error) {
    return sentence(describeFailure(error));
  }
}
