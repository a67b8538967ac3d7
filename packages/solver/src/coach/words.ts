// What the coach says of a game that is lost. Each function is given facts and never a board, so it can say only what was found.
import { DECK, colourOf, rankName, rankOf } from '@patience/rules';
import { CELL, FOUNDATION, NO_CARD, type CardCode } from '@patience/rules/kernel';
import type { Blockage, Effect, Escape, Obstacle, Stuck } from './facts.js';
import { listed, named, say, type Part, type Phrase } from './phrase.js';

/** Why a hint has no move. */
export const ENDINGS = {
  won: 'The game is won',
  lost: 'This game cannot be won from here',
  stuck: 'No way forward was found',
} as const;

/** Why a move other than the hint's has no plan. */
export const NO_PLAN = {
  lost: 'After this move the game cannot be won',
  stuck: 'No way forward was found after this move',
} as const;

export const NO_BLOCKAGE: string = 'No short reason was found';

const movesLater = (count: number): string => (count === 1 ? 'a move later' : `${count} moves later`);

/** Says where a move takes its card, as in "home" or "onto 9♠". */
export function where({ to, onto }: Effect): Part {
  if (to === FOUNDATION) return 'home';
  if (to === CELL) return 'to a cell';
  return onto === NO_CARD ? 'to an empty column' : say`onto ${named(onto)}`;
}

export const cardTo = (move: Effect): Phrase => say`${named(move.card)} ${where(move)}`;

/** Says what a stuck card cannot do, to follow "can never". */
function wayOut({ place }: Stuck): string {
  if (typeof place === 'number') return `leave column ${place}`;
  return { cell: 'leave its cell', waste: 'leave the waste', stock: 'be played from the stock' }[place];
}

/** Names two twins together, as in "red 5". */
const twinsName = ([card]: readonly CardCode[]): string => `${colourOf(DECK[card])} ${rankName(rankOf(DECK[card]))}`;

function describeObstacle(obstacle: Obstacle): Part {
  switch (obstacle.kind) {
    case 'stuck':
      return say`${named(obstacle.card)} can never ${wayOut(obstacle)}`;
    case 'face-down':
      return say`${named(obstacle.card)} stays face down`;
    case 'buried':
    case 'buried-in-waste':
      return say`${named(obstacle.card)} stays buried`;
    case 'under':
      return say`${named(obstacle.card)} stays under ${named(obstacle.over)}`;
    case 'covered':
      return 'it can never be uncovered';
    case 'gone-up':
      return say`${named(obstacle.card)} has gone home`;
    case 'never-up':
      return say`${named(obstacle.card)} can never go home`;
    case 'twins-in-talon':
      return `neither ${twinsName(obstacle.twins)} can be played`;
    case 'twins-buried':
      return `both ${twinsName(obstacle.twins)}s stay buried`;
    case 'place-taken': {
      const place = obstacle.onto === NO_CARD ? 'the empty column' : say`its place on ${named(obstacle.onto)}`;
      return say`${named(obstacle.card)} has taken ${place}`;
    }
    case 'no-room':
      return say`no ${listed(obstacle.places, 'or')} can be emptied`;
  }
}

/** Says why a move loses, in one sentence without its full stop. The move may have been `played`, or only considered. */
export function describeBlockage({ stuck, trapped, causes }: Blockage, played: boolean): Phrase {
  const card = named(stuck.card);
  const start = played ? say`${card} can now never` : say`After it, ${card} can never`;
  const so = trapped ? say`, so ${describeObstacle(trapped)}` : '';
  const because = causes.length > 0 ? say`: ${listed(causes.map(describeObstacle), 'and')}` : '';
  return say`${start} ${wayOut(stuck)}${so}${because}`;
}

/** Says what a winning move gains, to follow its name. */
export function describeEscape({ move, frees }: Escape): Phrase {
  const escape =
    move.at === 0
      ? say`It moves ${cardTo(move)} in time`
      : say`It lets ${named(move.card)} go ${where(move)} ${movesLater(move.at)}`;
  if (!frees) return escape;
  const card = named(frees.card);
  return frees.later === 0 ? say`${escape}, which frees ${card}` : say`${escape}, and frees ${card} soon after`;
}

export const describeWin = (moves: number): string => `It wins in ${moves} ${moves === 1 ? 'move' : 'moves'}`;
