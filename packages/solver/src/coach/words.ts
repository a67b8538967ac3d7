// All that the coach says. Each function is given facts and never a board, so it can say only what was found.
import { DECK, cardsOf, colourOf, describeMoveIn, rankName, rankOf, type AnyRules, type Move } from '@patience/rules';
import { CELL, FOUNDATION, NO_CARD, WASTE, type CardCode } from '@patience/rules/kernel';
import type { Blockage, Cost, Effect, Escape, Gain, Hope, Link, Objection, Obstacle } from './facts.js';
import type { PlanOutline, PlannedEffect, Purpose, Reason, Stuck } from './facts.js';
import { capitalised, joined, named, say, type Part, type Phrase } from './phrase.js';

/** Why a hint has no move. */
export const ENDINGS = {
  won: 'The game is won',
  lost: 'This game can no longer be won',
  stuck: 'No way forward was found',
} as const;

/** Why a move other than the hint's has no plan. */
export const NO_PLAN = {
  lost: 'After this move the game cannot be won',
  stuck: 'No way forward was found after this move',
} as const;

export const NO_BLOCKAGE: string = 'No short reason was found';

/** The most playable cards to hope for by name. */
const MOST_LISTED: number = 4;

/** Writes a list as "A", "A or B" or "A, B or C". */
function listed(items: readonly Part[], word: 'and' | 'or'): Phrase {
  return items.length < 2 ? joined(items) : say`${joined(items.slice(0, -1), ', ')} ${word} ${items[items.length - 1]}`;
}

const anyOf = (cards: readonly CardCode[]): Phrase => listed(cards.map(named), 'or');

const movesLater = (count: number): string => (count === 1 ? 'a move later' : `${count} moves later`);

/** Says where a move takes its card, as in "up" or "onto 9♠". */
function where({ to, onto }: Effect): Part {
  if (to === FOUNDATION) return 'up';
  if (to === CELL) return 'to a cell';
  return onto === NO_CARD ? 'to an empty column' : say`onto ${named(onto)}`;
}

const cardTo = (move: Effect): Phrase => say`${named(move.card)} ${where(move)}`;

/** Says a later move of a plan, and what it gains. */
function laterMove(move: Effect): Phrase {
  const gain = move.reveals
    ? ' and turns up a hidden card'
    : move.empties
      ? ` and empties column ${move.from + 1}`
      : '';
  return say`${named(move.card)} goes ${where(move)}${gain}`;
}

const afterThat = (move: Effect | undefined): Part => (move ? say`; after that ${laterMove(move)}` : '');

/** Says what a move does for a later one, as in "Brings 4♣ into play". */
function preparation({ card, tip, from, to, uncovers }: Effect, link: Link): Phrase {
  const up = say`Sends ${named(card)} up`;
  if (link === 'foundation') return up;
  if (link === 'cell') return say`Takes ${named(card)} out of its cell`;
  if (link === 'separates') return say`Takes ${named(tip)} out of column ${from + 1}`;
  if (link === 'takes') return say`Brings ${named(card)} ${from === FOUNDATION ? 'back' : 'into play'}`;
  const opens = link === 'space' ? say`empties column ${from + 1}` : say`uncovers ${named(uncovers)}`;
  return to === FOUNDATION ? say`${up} and ${opens}` : capitalised(opens);
}

/** Says what a move is for, as in ", so that 8♥ can go onto 9♠". The card just named, `subject`, is called "it". */
function soThat(first: PlannedEffect, { link, next, goal }: Purpose, subject: CardCode | undefined): Phrase {
  const mover = next.card === subject ? 'it' : named(next.card);
  const place = link === 'space' ? 'there' : next.onto === subject ? 'onto it' : where(next);
  const allowed = say`, so that ${mover} can ${next.at > first.at + 2 ? 'later ' : ''}go ${place}`;
  if (goal.at > next.at) return say`${allowed}; ${goal.at === next.at + 1 ? 'then' : 'after that'} ${laterMove(goal)}`;
  if (next.reveals) return say`${allowed} and turn up a hidden card`;
  if (next.empties) return say`${allowed} and empty column ${next.from + 1}`;
  return next.misplaced && next.uncovers !== NO_CARD ? say`${allowed} and uncover ${named(next.uncovers)}` : allowed;
}

/** Says what a move gains, to follow "which". */
function describeGain(move: Effect, gain: Gain): Part {
  switch (gain.kind) {
    case 'empties':
      return `empties column ${move.from + 1}`;
    case 'frees-cell':
      return 'frees a cell';
    case 'uncovers':
      return say`uncovers ${named(move.uncovers)}${gain.lowest === undefined ? '' : say` on the way to ${named(gain.lowest)}`}`;
    case 'makes-place':
      return say`makes a place for ${anyOf(gain.children)}`;
    case 'opens-foundation':
      return say`opens the way for ${named(gain.next)}`;
  }
}

/** Says what a move costs, to follow "would". */
function describeCost(move: Effect, cost: Cost): Part {
  switch (cost.kind) {
    case 'cell':
      return `use up ${move.takesLastCell ? 'the last free cell' : 'a cell'}`;
    case 'space':
      return `use up ${cost.spaces === 1 ? 'the only one' : `one of the ${cost.spaces}`}, which another card may need`;
    case 'no-king':
      return 'empty a column with no king in sight to fill it';
    case 'place':
      return say`take a place that ${cost.unseen ? 'the unseen ' : ''}${named(cost.rival)} may need`;
    case 'parent':
      return say`lose a card that ${cost.unseen ? 'the unseen ' : ''}${named(cost.rival)} may need to go onto`;
    case 'next-pass':
      return 'change which cards the next pass turns up';
    case 'blocks':
      return say`block ${named(move.onto)} and turn up no hidden card`;
    case 'delays':
      return say`keep ${named(move.onto)} from going up until ${named(move.card)} moves again`;
  }
}

function describeObjection({ move, cost }: Objection): Phrase {
  if (cost === 'later') return say`${named(move.card)} could go ${where(move)} now, but the plan needs that only later`;
  if (cost === 'none') return say`${named(move.card)} could also go ${where(move)}, at no cost that shows`;
  return say`moving ${cardTo(move)} would ${move.reveals ? 'turn up a card, but ' : ''}${describeCost(move, cost)}`;
}

function describeHope(hope: Hope): Part {
  switch (hope.kind) {
    case 'reveal':
      return say`Hope for ${anyOf(hope.parents)}, so that ${named(hope.card)} can move and turn up a hidden card`;
    case 'waste':
      return say`Hope for ${anyOf(hope.parents)}, so that ${named(hope.card)} can leave the waste`;
    case 'waiting': {
      const places = listed([...hope.parents.map(named), ...(hope.space ? ['an empty column'] : [])], 'or');
      return say`To turn up a card in column ${hope.column + 1}, ${named(hope.card)} is waiting for ${places}`;
    }
    case 'playable': {
      if (hope.cards.length === 0) return 'No unseen card has a place yet';
      const such = hope.cards.length > MOST_LISTED ? 'a card such as ' : '';
      return say`Hope for ${such}${anyOf(hope.cards.slice(0, MOST_LISTED))}, which could be played at once`;
    }
  }
}

/** Gives a hint's reason in a sentence or two, without the last full stop. */
export function describeReason(reason: Reason): Phrase {
  switch (reason.kind) {
    case 'prepares': {
      const { move, purpose } = reason;
      const subjects: Partial<Record<Link, CardCode>> = {
        uncovers: move.uncovers,
        takes: move.card,
        separates: move.tip,
      };
      return say`${preparation(move, purpose.link)}${soThat(move, purpose, subjects[purpose.link])}`;
    }
    case 'digs': {
      const { goal } = reason.purpose;
      return say`Digs down to ${named(goal.card)}, which goes up ${movesLater(goal.at - reason.move.at)}`;
    }
    case 'reveals': {
      const { move } = reason;
      const hidden = move.depth === 1 ? 'the last hidden card' : `one of the ${move.depth} hidden cards`;
      return say`Moves ${cardTo(move)} to turn up ${hidden} in column ${move.from + 1}`;
    }
    case 'allows-draw':
      return say`Moves ${cardTo(reason.move)}, as the rules allow no draw while a useful move is left`;
    case 'safe': {
      const [card, children] = [named(reason.move.card), reason.childrenUp.map(named)];
      if (children.length === 0) return say`${card} is safe to go up, as no card needs to be built on it`;
      const they = children.length > 1 ? 'they are' : 'that is';
      return say`${card} is safe to go up: only ${listed(children, 'and')} could be built on it, and ${they} up already`;
    }
    case 'gains': {
      const { move, lastChance, reveal } = reason;
      const gains = reason.gains.map((gain) => describeGain(move, gain));
      const gained = gains.length === 0 ? '' : say`${lastChance ? '. That' : ', which'} ${listed(gains, 'and')}`;
      return say`Moves ${cardTo(move)}${lastChance ? ' before a draw buries it' : ''}${gained}${afterThat(reveal)}`;
    }
    case 'known-stock': {
      const { move, purpose, reveal, objection } = reason;
      const start = reason.redeals ? 'Turns the waste over' : 'Goes through the stock';
      const card = named(move.card);
      const play = move.from === WASTE ? say`to reach ${card}, which goes` : say`before ${card} goes`;
      const subject = purpose?.link === 'takes' ? move.card : undefined;
      const plan = say`${start} ${play} ${where(move)}${purpose ? soThat(move, purpose, subject) : afterThat(reveal)}`;
      return objection ? say`${plan}. ${capitalised(describeObjection(objection))}` : plan;
    }
    case 'passes-over': {
      const objection = describeObjection(reason.objection);
      return reason.freeLook ? say`See the whole stock first: ${objection}` : capitalised(objection);
    }
    case 'no-move': {
      const nothing = reason.idle
        ? say`Moves like ${cardTo(reason.idle)} only shift cards about`
        : say`No card can move`;
      return reason.hope ? say`${nothing}. ${describeHope(reason.hope)}` : nothing;
    }
  }
}

/** Says what the first move of a plan does at once, if that is worth saying. */
function firstStep(rules: AnyRules, { fromTalon, allows, uncovers, passesOver }: PlanOutline): Phrase | undefined {
  const inWords = (move: Move): Phrase => ({ text: describeMoveIn(rules, move), cards: cardsOf(move) });
  if (allows) return say`${fromTalon ? 'Goes through the stock to play' : 'Makes way for'} ${inWords(allows)}`;
  if (fromTalon) return passesOver ? say`Looks better than playing ${inWords(passesOver)} now` : say`No card can move`;
  return uncovers.length > 0 ? say`Uncovers ${listed(uncovers.map(named), 'and')}` : undefined;
}

/** Gives the reason for a hint in any game, without the last full stop. */
export function describeOutline(rules: AnyRules, outline: PlanOutline): Phrase {
  const { length, end, fromTalon } = outline;
  if (end === 'win' && length === 1) return say`Wins the game`;
  const step = firstStep(rules, outline);
  if (end === 'win')
    return step ? say`${step}. The plan wins in ${length} moves` : say`The plan wins in ${length} moves`;
  if (end === 'turn-up' && !fromTalon) {
    const turnsUp = `A hidden card turns up${length > 1 ? ` ${movesLater(length - 1)}` : ''}`;
    return step ? say`${step}. ${turnsUp}` : say`${turnsUp}`;
  }
  return step ?? say`${end === 'draw' ? 'This is best played before the next draw' : 'No other move looks better'}`;
}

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
      return say`${named(obstacle.card)} has gone up`;
    case 'never-up':
      return say`${named(obstacle.card)} can never go up`;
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
