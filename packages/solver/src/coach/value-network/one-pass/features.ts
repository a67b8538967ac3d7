// What the network is told of a state. No feature names a suit, so what is learned of one holds for all four.
// The weights belong to exactly these features: after any change here, train them again.
import * as sets from '../../../models/builders/bitsets/card-sets.js';
import type { CardBit } from '../../../models/builders/bitsets/card-sets.js';
import { FeatureList, pairOf, upTo, type FeatureSet } from '../network.js';
import { nextInSuit, rankIn } from '../visible-state.js';
import type { OnePassState } from './state.js';
import { WasteSimulation } from './waste-simulation.js';

const { NO_BIT, CARD_BITS, maskIn, columnsNeeded, lowestBit, tally, withFreeParent, withTwins } = sets;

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
const note = {
  stockLeft: list.inputs(35),
  columns: list.inputs(3, 7, 4),
  faceDown: list.inputs(13, PHASES),
  wasteHeight: list.inputs(25, PHASES),
  wanted: list.inputs(13, 6),
  blocking: list.inputs(13, 4, 5, 3),
  twins: list.inputs(13, PAIRINGS),
  twinsAndParents: list.inputs(PAIRINGS, PAIRINGS),
  noParentRank: list.inputs(13, 3, 2, 3),
  noParentOuts: list.inputs(3, 3, 3, PHASES),
  playable: list.inputs(12, PHASES, 3),
  liftable: list.inputs(4, 3, 6, 2),
  headRank: list.inputs(13, 2, 4),
  headWait: list.inputs(6, 2, 3),
  buried: list.inputs(13, 2, 3, 3),
  digging: list.inputs(5, 5, 4, 2),
  wasteColumns: list.inputs(7, PHASES, 3),
  wasteColumnsNow: list.inputs(5, 6, 4, 2),
  tightest: list.inputs(7, PHASES, 4),
  toCome: list.inputs(13, 3, 2, 3),
} as const;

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

/** How many of a card and its twin lie in a place. */
const twinsIn = (card: CardBit, where: number): number => +(place[card] === where) + +(place[card ^ 1] === where);

/**
 * Records where every card is. It then turns on two inputs: `wanted` for each suit's lowest card that is unseen or in
 * the waste, and `blocking` for each waste card that lies deeper than all the lower cards of its suit there.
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
    const first = state.nextHome(suit);
    let missing = 0;
    let inWaste = 0;
    let lowest = -1;
    for (let card = first; rankIn(card) < 13; card = nextInSuit(card)) {
      wait[card] = missing;
      buried[card] = inWaste;
      deepest[card] = lowest;
      if (place[card] === HOME)
        place[card] = (state.showing(card >> 5) & (1 << card)) === 0 ? UNSEEN : missing > 0 ? LOOSE : READY;
      const where = place[card];
      if (where !== UNSEEN && where !== IN_WASTE) continue;
      const down = where === UNSEEN ? 5 : upTo((depth[card] + 1) >> 1, 4);
      if (card === first) wanted[card >> 5] |= 1 << card;
      if (missing === 0) note.wanted(rankIn(card), down);
      if (where === UNSEEN) unseen[card >> 5] |= 1 << card;
      else if (depth[card] > lowest) {
        note.blocking(rankIn(card), missing - inWaste, down, inWaste);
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
  note.noParentRank(rankIn(card), outs, excess - 1, grandparents);
  note.noParentOuts(outs, twinsIn(card + 2, IN_WASTE), soonest, phase);
}

const looseWait = (card: CardBit): number => (place[card] === LOOSE ? wait[card] : 2);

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
      const twins = pairOf(place[card], place[card + 1]);
      const loose = twinsIn(card, LOOSE) + twinsIn(card, READY);
      const heads = twinsIn(card, HEAD);
      if (twins > 0) note.twins(rankIn(card), twins);
      if (twins > 0 && card < ace + 24) note.twinsAndParents(twins, parents);
      if (loose > holders) noteNoParent(card, loose - holders, phase);
      if (loose < holders) {
        playable += twinsIn(card, UNSEEN);
        liftable += upTo(heads, 1);
      }
      parents = twins;
      holders = loose + heads;
    }
  }
  note.playable(playable, phase, spaces);
  note.liftable(liftable, spaces, state.covers.length, state.turning);
}

function noteHeads(state: OnePassState): void {
  for (const { card, hidden } of state.covers) {
    const isPlaceable = state.placeable(card >> 5, 0) & (1 << card);
    note.headRank(rankIn(card), hidden - 1, isPlaceable ? 3 : twinsIn(card + 2, UNSEEN));
    note.headWait(wait[card], hidden - 1, buried[card]);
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
    note.buried(rankIn(card), blocked, gone, twinsIn(card + 2, UNSEEN));
    if (above > 2 && room === 0) continue;
    if (card >> 5) loose1 |= 1 << card;
    else loose0 |= 1 << card;
    room = upTo(state.open - columnsNeeded(loose0, showing0) - columnsNeeded(loose1, showing1) + 2, 3);
    showing0 |= loose0;
    showing1 |= loose1;
    note.digging(above, wait[card], room, blocked);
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
    const now = open - atOnce.needs[above] + 3;
    const down = (above + 1) >> 1;
    const blocked = deepest[card] > above;
    const kind = blocked ? 1 + (isOutOfReach(card + 2, above) & isOutOfReach((card + 2) ^ 1, above)) : 0;
    note.wasteColumns(last, phase, kind);
    note.wasteColumnsNow(now, last - 1, down, +(blocked || wait[card] > buried[card]));
    if (last > tightest) continue;
    tightest = last;
    tightestDown = down;
  }
  note.tightest(tightest, phase, tightestDown);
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
      note.toCome(rankIn(card), play, buried[card], use);
    }
  }
}

function find(state: OnePassState): number {
  const { open, turning, stock } = state;
  const phase = upTo(((stock + 3) / 6) | 0, PHASES - 1);
  const spaces = state.spaces();
  note.stockLeft(turning === 0 ? stock - 1 : stock);
  note.columns(turning, open, spaces);
  note.faceDown(state.faceDown(), phase);
  note.wasteHeight(state.waste?.height ?? 0, phase);
  noteSuits(state);
  noteChains(state, spaces, phase);
  noteHeads(state);
  noteWaste(state, spaces);
  noteWasteColumns(state, phase);
  noteUnseen(state);
  return phase;
}

export const FEATURES: FeatureSet<OnePassState> = { list, phases: PHASES, find };
