// The builders' bad habits. Each is recognised from the move and the better plan, on a board whose hidden cards are never read.
import { SUITS, hasRedeal, rankName, type Move, type Rules, type View } from '@patience/rules';
import { CELL, FOUNDATION, NO_CARD, REDEAL, STOCK, WASTE, cardAt, check, isNext, rankAt } from '@patience/rules/kernel';
import { decodeMove, encodeCard, encodeMove, type Board, type CardCode, type Step } from '@patience/rules/kernel';
import type { Work } from '../../work.js';
import { cardTo, effectOf, isCell, traceOf, where, type Effect } from '../effect.js';
import { cardsUnder, childrenOf, fitsOn, isFaceDown } from '../neighbours.js';
import { named, say, type Part, type Phrase } from '../phrase.js';
import { legalSteps, peek } from '../steps.js';
import { boardBehind, unseenCards } from '../unseen.js';
import type { Account, Habit, Mistake } from './mistake.js';

/** How many of the better plan's moves of cards are looked at. A player would not see further. */
const LOOK_AHEAD: number = 6;

/** A card that the plan sends up within this many moves is what the moves off its column are for. */
const DIGGING: number = 12;

/** A move of the better plan, with the first card under it that the plan soon sends up, if there is one. */
interface Planned extends Effect {
  readonly digsOut?: CardCode;
}

/** The position before the move. */
interface Scene {
  readonly board: Board;
  readonly unseen: ReadonlySet<CardCode>;
  /** The better plan's first moves of cards, leaving out those that send a safe card up. */
  readonly plan: readonly Planned[];
}

/** A habit that fits, with the words that follow the move's name, and the better plan's move that shows it up. */
interface Finding extends Habit {
  readonly so: Part;
  readonly shownBy?: Planned;
}

type Recogniser = (move: Effect, scene: Scene) => Finding | undefined;

const CHECK_BEFORE_BUILDING: string = 'Before you build on a card, check whether it has to move first';

const isBuild = ({ onto }: Effect): boolean => onto !== NO_CARD;
const isSame = (one: Effect, other: Effect): boolean =>
  one.card === other.card && one.to === other.to && one.onto === other.onto;
const fillsSpace = ({ to, onto }: Effect): boolean => to < WASTE && onto === NO_CARD;
const spacesOn = (board: Board): number => board.height.subarray(0, board.columns).filter((each) => !each).length;
const hasFaceDown = ({ faceDown }: Board): boolean => faceDown.some((count) => count > 0);

/** Says what a move is for, as in " to turn up a hidden card". It says nothing if no gain shows. */
function inOrderTo({ reveals, empties, from, uncovers, digsOut }: Planned): Part {
  if (reveals) return ' to turn up a hidden card';
  if (digsOut !== undefined) return say` to dig out ${named(digsOut)}`;
  if (empties) return ` to clear column ${from + 1}`;
  if (isCell(from)) return ' to free a cell';
  return uncovers === NO_CARD ? '' : say` to uncover ${named(uncovers)}`;
}

/** Speaks of an unseen card by its rank alone, which the player can work out. */
const hidden = (card: CardCode): string => `a hidden ${rankName(rankAt(card))}`;

const couldHaveUsed = (rival: Planned): Phrase =>
  say`, when ${named(rival.card)} could have used it${inOrderTo(rival)}`;

/** Whether a card that moves to a cell or a space could not then go up or onto any column's card. */
function isStranded({ card, uncovers, reveals }: Effect, board: Board): boolean {
  const tops = [...board.top.subarray(0, board.columns), uncovers].filter((top) => top !== NO_CARD);
  return !reveals && !isNext(board, card) && !tops.some((top) => fitsOn(board, card, top));
}

/** Names the move that was played, to follow "You". */
function action(move: Effect, board: Board): Phrase {
  const card = named(move.card);
  if (move.to === FOUNDATION) return say`sent ${card} home`;
  if (move.to === CELL) return say`put ${card} in ${move.takesLastCell ? 'your last free cell' : 'a cell'}`;
  if (move.from === FOUNDATION) return say`brought ${card} back down ${where(move)}`;
  if (fillsSpace(move)) return say`filled ${spacesOn(board) === 1 ? 'your only' : 'an'} empty column with ${card}`;
  return say`${move.from === WASTE ? 'played' : 'moved'} ${cardTo(move)}`;
}

/** The cards that could be built on a card and have no place yet. An ace never needs one. */
function homelessChildren({ board, unseen }: Scene, parent: CardCode): CardCode[] {
  return childrenOf(board, parent).filter((card) => {
    if (rankAt(card) === 1 || unseen.has(card)) return rankAt(card) > 1;
    if (board.pile[card] >= WASTE) return board.pile[card] !== FOUNDATION;
    const under = cardsUnder(board, card).at(-1);
    return under === undefined || isFaceDown(board, under) || !fitsOn(board, card, under);
  });
}

const wastedSpace: Recogniser = (move, { board, plan }) => {
  if (!fillsSpace(move)) return undefined;
  const rival = plan.find(fillsSpace);
  const [name, forKings] = ['wasted-space', board.rules.spaces === 'kings'];
  const advice = forKings
    ? 'Save an empty column for the king that frees the most cards'
    : 'Spend an empty column on the move that frees the most, and plan how to win it back';
  if (rival && rival.card !== move.card) return { name, so: couldHaveUsed(rival), shownBy: rival, advice };
  if (hasFaceDown(board) && !move.reveals) return { name, so: ', and turned up no card by it', advice };
  if (forKings) return { name, so: ', and so shut any other king out of it', advice };
  if (spacesOn(board) === 1 && board.height[STOCK] > 0)
    return { name, so: ', leaving none for a card from the stock', advice };
  return { name, so: isStranded(move, board) ? ', with no card ready to take it out again' : '', advice };
};

const wastedCell: Recogniser = (move, { board, plan }) => {
  if (move.to !== CELL) return undefined;
  const name = 'wasted-cell';
  const rival = move.takesLastCell && plan.find(({ to }) => to === CELL);
  if (rival && rival.card !== move.card) {
    const advice = 'Before you spend your last cell, look in every column for the best use of it';
    return { name, so: couldHaveUsed(rival), shownBy: rival, advice };
  }
  const so = isStranded(move, board) ? ', with no card ready to take it out again' : '';
  return { name, so, advice: 'Before you fill a cell, work out how you will empty it again' };
};

const upTooSoon: Recogniser = (move, scene) => {
  if (move.to !== FOUNDATION || move.safe) return undefined;
  const shownBy = scene.plan.find(({ onto }) => onto === move.card);
  const children = homelessChildren(scene, move.card);
  const child = shownBy?.card ?? children.find((card) => !scene.unseen.has(card));
  if (child === undefined && children.length === 0) return undefined;
  return {
    name: 'up-too-soon',
    so: say` while ${child === undefined ? hidden(children[0]) : named(child)} might still need it to build on`,
    shownBy,
    advice: 'Keep a card down until the cards that go on it have places',
  };
};

const tookPlace: Recogniser = (move, { plan }) => {
  const rival = isBuild(move) && plan.find(({ onto }) => onto === move.onto);
  if (!rival || rival.card === move.card) return undefined;
  const isDeeper = move.reveals && rival.reveals && rival.under.length > move.under.length;
  return {
    name: 'took-a-place',
    so: say`, a place that ${named(rival.card)} could have used${isDeeper ? ' to open a deeper column' : inOrderTo(rival)}`,
    shownBy: rival,
    advice: 'When two cards fit one place, compare what each would free',
  };
};

/** The plan moves the card that has been covered, in a way that it now cannot. */
const blockedCard: Recogniser = (move, { board, plan }) => {
  const needed = isBuild(move) && plan.find(({ card }) => card === move.onto);
  const movesRuns = board.rules.lift === 'runs' || board.rules.lift === 'any-cards';
  if (!needed || (movesRuns && needed.to < WASTE)) return undefined;
  // With room enough, a supermove takes the two cards together.
  if (!peek(board, move.step, () => check(board, needed.step))) return undefined;
  return {
    name: 'blocked-a-card',
    so: say`, which blocked ${named(needed.card)} from going ${where(needed)}`,
    shownBy: needed,
    advice: CHECK_BEFORE_BUILDING,
  };
};

/** Where whole runs move, a longer run is no harder to shift, so this is a habit only in the other games. */
const buriedLowCard: Recogniser = (move, { board }) => {
  if (!isBuild(move) || board.rules.lift === 'runs') return undefined;
  const lowest = Math.min(...cardsUnder(board, move.onto).filter((card) => !isFaceDown(board, card)));
  if (lowest > NO_CARD || rankAt(lowest) >= rankAt(move.card)) return undefined;
  return {
    name: 'buried-a-low-card',
    so: say`, which buried ${named(lowest)} deeper`,
    advice: 'Dig low cards out before you build on their column',
  };
};

const noKing: Recogniser = (move, { board, unseen }) => {
  const isReady = (king: CardCode): boolean =>
    !unseen.has(king) && (board.pile[king] < WASTE ? board.index[king] > 0 : board.pile[king] !== FOUNDATION);
  if (!move.empties || board.rules.spaces !== 'kings') return undefined;
  if (SUITS.some((_, suit) => isReady(cardAt(13, suit)))) return undefined;
  return {
    name: 'no-king',
    so: ', which emptied a column with no king in sight to fill it',
    advice: 'Empty a column only when a king is waiting for it',
  };
};

const shallowColumn: Recogniser = (move, { board, plan }) => {
  const other = move.reveals && plan.find(({ reveals }) => reveals);
  if (!other || board.faceDown[other.from] <= board.faceDown[move.from]) return undefined;
  const [own, most] = [board.faceDown[move.from], board.faceDown[other.from]];
  return {
    name: 'shallow-column',
    so: say` to open a column with ${own} hidden ${own === 1 ? 'card' : 'cards'}, while ${named(other.card)} covered ${most}`,
    shownBy: other,
    advice: 'Open the column with the most hidden cards first',
  };
};

const shiftedStock: Recogniser = (move, { board }) => {
  const { rules, redeals } = board;
  if (move.from !== WASTE || rules.drawCount === 1 || !hasRedeal(rules, redeals)) return undefined;
  return {
    name: 'shifted-the-stock',
    so: ', which changed the cards that the next pass turns up',
    advice: 'Before you play from the waste, work out what the next pass will show',
  };
};

/** The move uses up a place that another card, which the plan does not reach, may want later. */
const builtTooSoon: Recogniser = (move, scene) => {
  if (!isBuild(move)) return undefined;
  const { board, unseen } = scene;
  const rivals = homelessChildren(scene, move.onto).filter((card) => card !== move.card);
  const seen = rivals.find((card) => !unseen.has(card));
  const idle = hasFaceDown(board) && !move.reveals ? 'turned up no card and ' : '';
  if (rivals.length === 0) {
    const so = say`, which ${idle}kept ${named(move.onto)} from going home until ${named(move.card)} moved again`;
    return { name: 'blocked-a-card', so, advice: CHECK_BEFORE_BUILDING };
  }
  const so = say`, which ${idle}took a place that ${seen === undefined ? hidden(rivals[0]) : named(seen)} might need`;
  if (move.from === FOUNDATION) {
    return { name: 'brought-back', so, advice: 'Bring a card back only when another can go onto it at once' };
  }
  if (move.from === WASTE && board.rules.redeals === 'unlimited') {
    const advice = 'The stock comes round again, so leave a card there until it helps to turn one up';
    return { name: 'played-too-soon', so, advice };
  }
  return { name: 'built-too-soon', so, advice: 'Before you build on a card, ask what else may need that place' };
};

/** The first that fits is taught. Those that the better plan bears out come before those that rest on the move alone. */
const RECOGNISERS: readonly Recogniser[] = [
  wastedSpace,
  wastedCell,
  upTooSoon,
  blockedCard,
  tookPlace,
  buriedLowCard,
  noKing,
  shallowColumn,
  shiftedStock,
  builtTooSoon,
];

/** A draw costs something only by covering the waste's top card. */
function hastyDraw(step: Step, { board, plan }: Scene): Finding | undefined {
  const waste = board.top[WASTE];
  if (step === REDEAL || waste === NO_CARD) return undefined;
  const play = plan.find(({ card }) => card === waste);
  if (!play) {
    return {
      name: 'drew-too-soon',
      so: say` past ${named(waste)} while there was still a move to make`,
      advice: 'Make your useful moves before you draw, as they may open a place for the waste card',
    };
  }
  const isReady = !check(board, play.step);
  return {
    name: 'drew-past-a-card',
    so: say` past ${named(waste)}, ${isReady ? 'which could have been played' : 'when a place could have been made for it'}`,
    shownBy: play,
    advice: 'Before each draw, look for a way to play the waste card',
  };
}

function sceneOf(rules: Rules, view: View, steps: readonly Step[]): Scene {
  const board = boardBehind(rules, view);
  const { effects } = traceOf(board, steps);
  const plan = effects
    .filter(({ safe, reveals, from }) => !safe || reveals || from === WASTE)
    .slice(0, LOOK_AHEAD)
    .map((move) => {
      const sentUp = effects.filter(({ to, at }) => to === FOUNDATION && at >= move.at && at < move.at + DIGGING);
      return { ...move, digsOut: sentUp.find(({ card }) => move.under.includes(card))?.card };
    });
  return { board, unseen: new Set(unseenCards(view).map(encodeCard)), plan };
}

/** Names the better move, with the later one that shows up the habit, or else with what it gains. */
function describeBetter({ board, plan }: Scene, step: Step, played?: Effect, shownBy?: Effect): Phrase {
  const move = effectOf(board, step);
  const name = move ? cardTo(move) : say`${step === REDEAL ? 'turn the waste over' : 'draw'}`;
  if (shownBy) return move && isSame(move, shownBy) ? name : say`${name}, and later ${cardTo(shownBy)}`;
  if (move) return say`${name}${inOrderTo(plan.find((each) => isSame(each, move)) ?? move)}`;
  return played ? say`leave ${named(played.card)} for now, and ${name}` : name;
}

export function* explainingInBuilder(rules: Rules, view: View, played: Move, mistake: Mistake): Work<Account> {
  const [step, steps] = [encodeMove(played), mistake.plan.map(encodeMove)];
  const scene = sceneOf(rules, view, steps);
  const { board } = scene;
  const move = effectOf(board, step);
  const did = move ? action(move, board) : step === REDEAL ? 'turned the waste over' : 'drew';
  const options = legalSteps(board).flatMap((other) => effectOf(board, other) ?? []);

  /** The first of some moves that is legal now and as good as the plan. */
  function* firstGood(moves: readonly (Effect | undefined)[]): Work<Effect | undefined> {
    for (const wanted of moves) {
      const other = wanted && options.find((option) => isSame(option, wanted));
      const text = other && decodeMove(other.step);
      if (text && (text === mistake.plan[0] || (mistake.isAsGood && (yield* mistake.isAsGood(text))))) return other;
    }
    return undefined;
  }

  const usesRoom = move && (fillsSpace(move) || move.to === CELL) && move.from !== FOUNDATION;
  const places = options.filter(
    (other) => usesRoom && other.card === move.card && (isBuild(other) || other.to === FOUNDATION),
  );
  const place = yield* firstGood(places);
  let finding = move ? RECOGNISERS.map((recognise) => recognise(move, scene)).find(Boolean) : hastyDraw(step, scene);
  if (place) {
    const advice = `Use ${move?.to === CELL ? 'a cell' : 'an empty column'} only for a card that has no other place`;
    finding = { name: 'had-a-place', so: ', though it had somewhere else to go', shownBy: place, advice };
  }
  const direct = place ?? (yield* firstGood([finding?.shownBy, scene.plan.at(0)]));
  const better = direct?.step ?? steps[0];
  return {
    did: say`You ${did}${finding?.so ?? ''}`,
    habit: finding,
    better: decodeMove(better),
    instead: describeBetter(scene, better, move, finding?.shownBy),
  };
}
