// What the network is told of a state. No feature names a suit, so what is learned of one holds for all four.
// The weights belong to exactly these features: after any change here, train them again.
import { heightOf } from '../../../models/builders/bitsets/foundations.js';
import * as sets from '../../../models/builders/bitsets/card-sets.js';
import type { CardBit } from '../../../models/builders/bitsets/card-sets.js';
import { FeatureList, upTo, type FeatureSet } from '../network.js';
import type { OnePassState } from './state.js';
import { WasteSimulation } from './waste-simulation.js';

const { NO_BIT, CARD_BITS, maskIn, columnsNeeded, lowestBit, bitOf, tally, withFreeParent, withTwins } = sets;

/** Where a card is. A `READY` card is loose, and every card that must go up before it is showing. */
const HOME: number = 0;
const UNSEEN: number = 1;
const LOOSE: number = 2;
const HEAD: number = 3;
const IN_WASTE: number = 4;
const READY: number = 5;

/** Each twin is in one of six places, and their order does not matter, which makes this many combinations. */
const PAIRINGS: number = 21;
/** The phases of a game, by the cards left in the stock. */
const PHASES: number = 6;

const list: FeatureList = new FeatureList();
const STOCK_LEFT: number = list.family(35);
const COLUMNS: number = list.family(3, 7, 4);
const FACE_DOWN: number = list.family(13, PHASES);
const WASTE_HEIGHT: number = list.family(25, PHASES);
const WANTED: number = list.family(13, 6);
const BLOCKING: number = list.family(13, 4, 5, 3);
const TWINS: number = list.family(13, PAIRINGS);
const TWINS_AND_PARENTS: number = list.family(PAIRINGS, PAIRINGS);
const NO_PARENT_RANK: number = list.family(13, 3, 2, 3);
const NO_PARENT_OUTS: number = list.family(3, 3, 3, PHASES);
const PLAYABLE: number = list.family(12, PHASES, 3);
const LIFTABLE: number = list.family(4, 3, 6, 2);
const HEAD_RANK: number = list.family(13, 2, 4);
const HEAD_WAIT: number = list.family(6, 2, 3);
const BURIED: number = list.family(13, 2, 3, 3);
const DIGGING: number = list.family(5, 5, 4, 2);
const WASTE_COLUMNS: number = list.family(7, PHASES, 3);
const WASTE_COLUMNS_NOW: number = list.family(5, 6, 4, 2);
const TIGHTEST: number = list.family(7, PHASES, 4);
const TO_COME: number = list.family(13, 3, 2, 3);

const place: Uint8Array = new Uint8Array(CARD_BITS);
/** For a card in the waste, how many lie on it. */
const depth: Uint8Array = new Uint8Array(CARD_BITS);
/** For each card, how many lower ones of its suit are unseen or in the waste. */
const wait: Uint8Array = new Uint8Array(CARD_BITS);
/** For each card, the depth of the deepest lower one of its suit in the waste, or -1; and how many are there. */
const deepest: Int8Array = new Int8Array(CARD_BITS);
const buried: Uint8Array = new Uint8Array(CARD_BITS);
/** Each chain's cards that are in the waste, that are unseen, and that their foundations want next. */
const wasted: Int32Array = new Int32Array(2);
const unseen: Int32Array = new Int32Array(2);
const wanted: Int32Array = new Int32Array(2);
/**
 * The waste is played out twice: as at the end, when every other card is showing, and as now, with the cards seen so
 * far.
 */
const atLast: WasteSimulation = new WasteSimulation();
const atOnce: WasteSimulation = new WasteSimulation();
const ACES: readonly CardBit[] = [0, 1, 2, 3].map(bitOf);

/** Gives a card's rank, from 0 for an ace. The bits above the kings stand for no card, and count as home. */
const rankIn = (card: CardBit): number => (card & 31) >> 1;
const nextInSuit = (card: CardBit): CardBit => (card ^ 32) + 2;
/** How many of a card and its twin lie in a place. */
const twinsIn = (card: CardBit, where: number): number => +(place[card] === where) + +(place[card ^ 1] === where);

function phaseOf({ stock }: OnePassState): number {
  return upTo(((stock + 3) / 6) | 0, PHASES - 1);
}

/**
 * Records where every card is. It then turns on two inputs: `WANTED` for each suit's lowest card that is unseen or in
 * the waste, and `BLOCKING` for each waste card that lies deeper than all the lower cards of its suit there.
 */
function noteSuits(state: OnePassState): void {
  place.fill(HOME);
  wasted[0] = wasted[1] = unseen[0] = unseen[1] = wanted[0] = wanted[1] = 0;
  for (const { card } of state.covers) place[card] = HEAD;
  for (let pile = state.waste, above = 0; pile; pile = pile.below, above++) {
    place[pile.card] = IN_WASTE;
    depth[pile.card] = above;
    wasted[pile.card >> 5] |= 1 << pile.card;
  }
  for (let suit = 0; suit < 4; suit++) {
    const height = heightOf(state.heights, suit);
    let missing = 0;
    let inWaste = 0;
    let lowest = -1;
    for (let card = (ACES[suit] ^ ((height & 1) << 5)) + 2 * height; rankIn(card) < 13; card = nextInSuit(card)) {
      wait[card] = missing;
      buried[card] = inWaste;
      deepest[card] = lowest;
      if (place[card] === HOME)
        place[card] = (state.showing(card >> 5) & (1 << card)) === 0 ? UNSEEN : missing > 0 ? LOOSE : READY;
      const where = place[card];
      if (where !== UNSEEN && where !== IN_WASTE) continue;
      const down = where === UNSEEN ? 5 : upTo((depth[card] + 1) >> 1, 4);
      if (rankIn(card) === height) wanted[card >> 5] |= 1 << card;
      if (missing === 0) list.note(WANTED + rankIn(card) * 6 + down);
      if (where === UNSEEN) unseen[card >> 5] |= 1 << card;
      else if (depth[card] > lowest) {
        list.note(BLOCKING + ((rankIn(card) * 4 + upTo(missing - inWaste, 3)) * 5 + down) * 3 + upTo(inWaste, 2));
        lowest = depth[card];
      }
      missing++;
      if (where === IN_WASTE) inWaste++;
    }
  }
}

/**
 * For twins that lack a parent and so take up a column, turns on the inputs that say how soon that column could be
 * freed.
 */
function noteNoParent(card: CardBit, excess: number, phase: number): void {
  const outs = twinsIn(card + 2, UNSEEN);
  const grandparents = twinsIn(card + 4, LOOSE) + twinsIn(card + 4, READY) + twinsIn(card + 4, HEAD);
  const soonest = twinsIn(card, READY) > 0 ? 0 : Math.min(looseWait(card), looseWait(card ^ 1));
  list.note(NO_PARENT_RANK + ((rankIn(card) * 3 + outs) * 2 + excess - 1) * 3 + grandparents);
  list.note(NO_PARENT_OUTS + ((outs * 3 + twinsIn(card + 2, IN_WASTE)) * 3 + soonest) * PHASES + phase);
}

const looseWait = (card: CardBit): number => (place[card] === LOOSE ? upTo(wait[card], 2) : 2);

/**
 * Goes down each chain from the kings, and turns on inputs for where each pair of twins is and where its parents are.
 */
function noteChains(state: OnePassState, spaces: number, phase: number): void {
  let playable = 0;
  let liftable = 0;
  for (let ace = 0; ace < CARD_BITS; ace += 32) {
    let parents = 0;
    let holders = 0;
    for (let card = ace + 24; card >= ace; card -= 2) {
      const most = Math.max(place[card], place[card + 1]);
      const twins = ((most * (most + 1)) >> 1) + Math.min(place[card], place[card + 1]);
      const loose = twinsIn(card, LOOSE) + twinsIn(card, READY);
      const heads = twinsIn(card, HEAD);
      if (twins > 0) {
        list.note(TWINS + rankIn(card) * PAIRINGS + twins);
        if (card < ace + 24) list.note(TWINS_AND_PARENTS + twins * PAIRINGS + parents);
      }
      if (loose > holders) noteNoParent(card, loose - holders, phase);
      if (loose < holders) {
        playable += twinsIn(card, UNSEEN);
        liftable += upTo(heads, 1);
      }
      parents = twins;
      holders = loose + heads;
    }
  }
  const room = upTo(spaces, 2);
  list.note(PLAYABLE + (upTo(playable, 11) * PHASES + phase) * 3 + room);
  list.note(
    LIFTABLE + ((upTo(liftable, 3) * 3 + room) * 6 + upTo(state.covers.length, 5)) * 2 + upTo(state.turning, 1),
  );
}

function noteHeads(state: OnePassState): void {
  for (const { card, hidden } of state.covers) {
    const deep = upTo(hidden - 1, 1);
    list.note(
      HEAD_RANK +
        (rankIn(card) * 2 + deep) * 4 +
        (state.placeable(card >> 5, 0) & (1 << card) ? 3 : twinsIn(card + 2, UNSEEN)),
    );
    list.note(HEAD_WAIT + (upTo(wait[card], 5) * 2 + deep) * 3 + upTo(buried[card], 2));
  }
}

const isOutOfReach = (parent: CardBit, under: number): number =>
  +(place[parent] === HOME || (place[parent] === IN_WASTE && depth[parent] > under));

/**
 * Turns on inputs for each card in the waste: whether cards that it needs lie under it, and whether it can be dug out
 * now.
 */
function noteWaste(state: OnePassState, spaces: number): void {
  let { loose0, loose1 } = state;
  let showing0 = state.showing(0);
  let showing1 = state.showing(1);
  let room = upTo(spaces + 2, 3);
  for (let pile = state.waste, above = 0; pile; pile = pile.below, above++) {
    const { card } = pile;
    const gone = isOutOfReach(card + 2, above) + isOutOfReach((card + 2) ^ 1, above);
    const blocked = +(deepest[card] > above);
    list.note(BURIED + ((rankIn(card) * 2 + blocked) * 3 + gone) * 3 + twinsIn(card + 2, UNSEEN));
    if (above > 2 && room === 0) continue;
    if (card >> 5) loose1 |= 1 << card;
    else loose0 |= 1 << card;
    room = upTo(state.open - columnsNeeded(loose0, showing0) - columnsNeeded(loose1, showing1) + 2, 3);
    showing0 |= loose0;
    showing1 |= loose1;
    list.note(DIGGING + ((upTo(above, 4) * 5 + upTo(wait[card], 4)) * 4 + room) * 2 + blocked);
  }
}

/**
 * Turns on inputs for each card in the waste: how many columns would be spare when it left, both now and at the end.
 */
function noteWasteColumns(state: OnePassState, phase: number): void {
  const { waste } = state;
  for (let chain = 0; chain < 2; chain++) {
    const showing = state.showing(chain);
    atLast.left[chain] = atOnce.left[chain] = showing | wasted[chain] | unseen[chain];
    atLast.absent[chain] = wasted[chain];
    atOnce.absent[chain] = wasted[chain] | unseen[chain];
    atOnce.heads[chain] = state.heads(chain);
  }
  atLast.play(waste);
  atOnce.play(waste);
  const open = state.open + upTo(state.turning, 1);
  let tightest = 6;
  let tightestDown = 0;
  for (let pile = waste, above = 0; pile; pile = pile.below, above++) {
    const { card } = pile;
    const last = upTo(open + state.covers.length - atLast.needs[above] + 3, 6);
    const now = upTo(open - atOnce.needs[above] + 3, 4);
    const down = upTo((above + 1) >> 1, 3);
    const blocked = deepest[card] > above;
    const kind = blocked ? 1 + (isOutOfReach(card + 2, above) & isOutOfReach((card + 2) ^ 1, above)) : 0;
    list.note(WASTE_COLUMNS + (last * PHASES + phase) * 3 + kind);
    list.note(
      WASTE_COLUMNS_NOW + ((now * 6 + upTo(last - 1, 5)) * 4 + down) * 2 + +(blocked || wait[card] > buried[card]),
    );
    if (last > tightest) continue;
    tightest = last;
    tightestDown = down;
  }
  list.note(TIGHTEST + (tightest * PHASES + phase) * 4 + tightestDown);
}

/**
 * Turns on an input for each unseen card: whether it could be played if it came next, and what could then be built on
 * it.
 */
function noteUnseen(state: OnePassState): void {
  const top = state.waste?.card ?? NO_BIT;
  for (let chain = 0; chain < 2; chain++) {
    const showing = state.showing(chain);
    const loose = state.loose(chain);
    const buildable = withFreeParent(loose, showing);
    const emptying = withTwins(tally(loose) & ~tally(showing >> 2)) << 2;
    const lifting = withTwins((showing & ~loose) | maskIn(chain, top)) << 2;
    for (let left = unseen[chain]; left !== 0; left &= left - 1) {
      const mask = left & -left;
      const card = (chain << 5) | lowestBit(left);
      const play = wanted[chain] & mask ? 2 : buildable & mask ? 1 : 0;
      const use = emptying & mask ? 2 : lifting & mask ? 1 : 0;
      list.note(TO_COME + ((rankIn(card) * 3 + play) * 2 + upTo(buried[card], 1)) * 3 + use);
    }
  }
}

function find(state: OnePassState): void {
  const { covers, open, turning } = state;
  const phase = phaseOf(state);
  const spaces = state.spaces();
  const faceDown = covers.reduce((sum, { hidden }) => sum + hidden, turning);
  list.note(STOCK_LEFT + upTo(turning === 0 ? state.stock - 1 : state.stock, 34));
  list.note(COLUMNS + (upTo(turning, 2) * 7 + upTo(open, 6)) * 4 + upTo(spaces, 3));
  list.note(FACE_DOWN + upTo(faceDown, 12) * PHASES + phase);
  list.note(WASTE_HEIGHT + upTo(state.waste?.height ?? 0, 24) * PHASES + phase);
  noteSuits(state);
  noteChains(state, spaces, phase);
  noteHeads(state);
  noteWaste(state, spaces);
  noteWasteColumns(state, phase);
  noteUnseen(state);
}

export const FEATURES: FeatureSet<OnePassState> = { list, phases: PHASES, find, phaseOf };
