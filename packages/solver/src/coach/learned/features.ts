// What the network is told of an outlook. No feature names a suit, so what is learned of one holds for all four.
// The weights belong to exactly these features: after any change here, train them again.
import { heightOf } from '../../chains/foundations.js';
import * as spots from '../../chains/spots.js';
import type { Spot } from '../../chains/spots.js';
import type { Outlook } from './outlook.js';
import { Unwinding } from './unwinding.js';

const { NO_SPOT, SPOTS, bitIn, homeless, lowestBit, spotOf, tally, withRoom, withTwins } = spots;

/** Where a card is. A `READY` card is loose, and every card that must go up before it is showing. */
const HOME: number = 0;
const UNSEEN: number = 1;
const LOOSE: number = 2;
const HEAD: number = 3;
const IN_WASTE: number = 4;
const READY: number = 5;

/** The ways in which two twins can lie. */
const PAIRINGS: number = 21;
/** The stretches of a game, by the cards left in the stock. */
export const PHASES: number = 6;

let count: number = 0;

/** Sets aside a feature for each combination of some small numbers, and returns the first. */
function family(...sizes: number[]): number {
  const first = count;
  count += sizes.reduce((product, size) => product * size);
  return first;
}

const STOCK_LEFT: number = family(35);
const COLUMNS: number = family(3, 7, 4);
const FACE_DOWN: number = family(13, PHASES);
const WASTE_HEIGHT: number = family(25, PHASES);
const WANTED: number = family(13, 6);
const BLOCKING: number = family(13, 4, 5, 3);
const TWINS: number = family(13, PAIRINGS);
const TWINS_AND_PARENTS: number = family(PAIRINGS, PAIRINGS);
const HOMELESS_RANK: number = family(13, 3, 2, 3);
const HOMELESS_HOPE: number = family(3, 3, 3, PHASES);
const PLAYABLE: number = family(12, PHASES, 3);
const LIFTABLE: number = family(4, 3, 6, 2);
const HEAD_RANK: number = family(13, 2, 4);
const HEAD_WAIT: number = family(6, 2, 3);
const BURIED: number = family(13, 2, 3, 3);
const DIGGING: number = family(5, 5, 4, 2);
const UNWINDING: number = family(7, PHASES, 3);
const UNWINDING_NOW: number = family(5, 6, 4, 2);
const TIGHTEST: number = family(7, PHASES, 4);
const TO_COME: number = family(13, 3, 2, 3);

export const FEATURES: number = count;

/** The features of the last outlook. There is room for more than any can have. */
export const active: Int32Array = new Int32Array(512);
let end: number = 0;

const place: Uint8Array = new Uint8Array(SPOTS);
/** For a card in the waste, how many lie on it. */
const depth: Uint8Array = new Uint8Array(SPOTS);
/** For each card, how many lower ones of its suit are unseen or in the waste. */
const wait: Uint8Array = new Uint8Array(SPOTS);
/** For each card, the depth of the deepest lower one of its suit in the waste, or -1; and how many are there. */
const deepest: Int8Array = new Int8Array(SPOTS);
const buried: Uint8Array = new Uint8Array(SPOTS);
/** Each chain's cards that are in the waste, that are unseen, and that their foundations want next. */
const wasted: Int32Array = new Int32Array(2);
const unseen: Int32Array = new Int32Array(2);
const wanted: Int32Array = new Int32Array(2);
/** The waste played out once every other card is showing, and with only the cards seen so far. */
const atLast: Unwinding = new Unwinding();
const atOnce: Unwinding = new Unwinding();
const ACES: readonly Spot[] = [0, 1, 2, 3].map(spotOf);

function note(feature: number): void {
  active[end++] = feature;
}

const upTo = (value: number, most: number): number => (value < 0 ? 0 : value > most ? most : value);
/** From 0 for an ace. Above the kings lie spots with no card, which count as home. */
const rankIn = (spot: Spot): number => (spot & 31) >> 1;
const nextInSuit = (spot: Spot): Spot => (spot ^ 32) + 2;
/** How many of a card and its twin lie in a place. */
const twinsIn = (spot: Spot, where: number): number => +(place[spot] === where) + +(place[spot ^ 1] === where);

export function phaseOf({ stock }: Outlook): number {
  return upTo(((stock + 3) / 6) | 0, PHASES - 1);
}

/** Finds every card, and notes the lowest that each suit lacks, and each that lies deeper than all lower ones. */
function noteSuits(outlook: Outlook): void {
  place.fill(HOME);
  wasted[0] = wasted[1] = unseen[0] = unseen[1] = wanted[0] = wanted[1] = 0;
  for (const { spot } of outlook.heads) place[spot] = HEAD;
  for (let pile = outlook.waste, above = 0; pile; pile = pile.below, above++) {
    place[pile.spot] = IN_WASTE;
    depth[pile.spot] = above;
    wasted[pile.spot >> 5] |= 1 << pile.spot;
  }
  for (let suit = 0; suit < 4; suit++) {
    const height = heightOf(outlook.heights, suit);
    let missing = 0;
    let inWaste = 0;
    let lowest = -1;
    for (let spot = (ACES[suit] ^ ((height & 1) << 5)) + 2 * height; rankIn(spot) < 13; spot = nextInSuit(spot)) {
      wait[spot] = missing;
      buried[spot] = inWaste;
      deepest[spot] = lowest;
      if (place[spot] === HOME) place[spot] = !outlook.isShowing(spot) ? UNSEEN : missing > 0 ? LOOSE : READY;
      const where = place[spot];
      if (where !== UNSEEN && where !== IN_WASTE) continue;
      const down = where === UNSEEN ? 5 : upTo((depth[spot] + 1) >> 1, 4);
      if (rankIn(spot) === height) wanted[spot >> 5] |= 1 << spot;
      if (missing === 0) note(WANTED + rankIn(spot) * 6 + down);
      if (where === UNSEEN) unseen[spot >> 5] |= 1 << spot;
      else if (depth[spot] > lowest) {
        note(BLOCKING + ((rankIn(spot) * 4 + upTo(missing - inWaste, 3)) * 5 + down) * 3 + upTo(inWaste, 2));
        lowest = depth[spot];
      }
      missing++;
      if (where === IN_WASTE) inWaste++;
    }
  }
}

/** Notes twins of which one takes up a column: what could free it. */
function noteHomeless(spot: Spot, excess: number, phase: number): void {
  const hopes = twinsIn(spot + 2, UNSEEN);
  const grandparents = twinsIn(spot + 4, LOOSE) + twinsIn(spot + 4, READY) + twinsIn(spot + 4, HEAD);
  const soonest = twinsIn(spot, READY) > 0 ? 0 : Math.min(looseWait(spot), looseWait(spot ^ 1));
  note(HOMELESS_RANK + ((rankIn(spot) * 3 + hopes) * 2 + excess - 1) * 3 + grandparents);
  note(HOMELESS_HOPE + ((hopes * 3 + twinsIn(spot + 2, IN_WASTE)) * 3 + soonest) * PHASES + phase);
}

const looseWait = (spot: Spot): number => (place[spot] === LOOSE ? upTo(wait[spot], 2) : 2);

/** Goes down each chain, setting every pair of twins against their parents. */
function noteChains(outlook: Outlook, spaces: number, phase: number): void {
  let playable = 0;
  let liftable = 0;
  for (let ace = 0; ace < SPOTS; ace += 32) {
    let parents = 0;
    let holders = 0;
    for (let spot = ace + 24; spot >= ace; spot -= 2) {
      const most = Math.max(place[spot], place[spot + 1]);
      const twins = ((most * (most + 1)) >> 1) + Math.min(place[spot], place[spot + 1]);
      const loose = twinsIn(spot, LOOSE) + twinsIn(spot, READY);
      const heads = twinsIn(spot, HEAD);
      if (twins > 0) {
        note(TWINS + rankIn(spot) * PAIRINGS + twins);
        if (spot < ace + 24) note(TWINS_AND_PARENTS + twins * PAIRINGS + parents);
      }
      if (loose > holders) noteHomeless(spot, loose - holders, phase);
      if (loose < holders) {
        playable += twinsIn(spot, UNSEEN);
        liftable += upTo(heads, 1);
      }
      parents = twins;
      holders = loose + heads;
    }
  }
  const room = upTo(spaces, 2);
  note(PLAYABLE + (upTo(playable, 11) * PHASES + phase) * 3 + room);
  note(LIFTABLE + ((upTo(liftable, 3) * 3 + room) * 6 + upTo(outlook.heads.length, 5)) * 2 + upTo(outlook.turning, 1));
}

function noteHeads(outlook: Outlook): void {
  for (const { spot, hidden } of outlook.heads) {
    const deep = upTo(hidden - 1, 1);
    note(HEAD_RANK + (rankIn(spot) * 2 + deep) * 4 + (outlook.welcomes(spot) ? 3 : twinsIn(spot + 2, UNSEEN)));
    note(HEAD_WAIT + (upTo(wait[spot], 5) * 2 + deep) * 3 + upTo(buried[spot], 2));
  }
}

const isOutOfReach = (parent: Spot, under: number): number =>
  +(place[parent] === HOME || (place[parent] === IN_WASTE && depth[parent] > under));

/** For each card in the waste: what it needs that lies beneath it, and whether it could be dug out now. */
function noteWaste(outlook: Outlook, spaces: number): void {
  let { showing0, showing1, loose0, loose1 } = outlook;
  let room = upTo(spaces + 2, 3);
  for (let pile = outlook.waste, above = 0; pile; pile = pile.below, above++) {
    const { spot } = pile;
    const gone = isOutOfReach(spot + 2, above) + isOutOfReach((spot + 2) ^ 1, above);
    const blocked = +(deepest[spot] > above);
    note(BURIED + ((rankIn(spot) * 2 + blocked) * 3 + gone) * 3 + twinsIn(spot + 2, UNSEEN));
    if (above > 2 && room === 0) continue;
    if (spot >> 5) loose1 |= 1 << spot;
    else loose0 |= 1 << spot;
    room = upTo(outlook.open - homeless(loose0, showing0) - homeless(loose1, showing1) + 2, 3);
    showing0 |= loose0;
    showing1 |= loose1;
    note(DIGGING + ((upTo(above, 4) * 5 + upTo(wait[spot], 4)) * 4 + room) * 2 + blocked);
  }
}

/** For each card in the waste: how many columns would be to spare as it left, at the end of the game and now. */
function noteUnwinding(outlook: Outlook, phase: number): void {
  const { waste } = outlook;
  for (let chain = 0; chain < 2; chain++) {
    const showing = chain ? outlook.showing1 : outlook.showing0;
    atLast.left[chain] = atOnce.left[chain] = showing | wasted[chain] | unseen[chain];
    atLast.absent[chain] = wasted[chain];
    atOnce.absent[chain] = wasted[chain] | unseen[chain];
    atOnce.heads[chain] = showing & ~(chain ? outlook.loose1 : outlook.loose0);
  }
  atLast.play(waste);
  atOnce.play(waste);
  const open = outlook.open + upTo(outlook.turning, 1);
  let tightest = 6;
  let tightestDown = 0;
  for (let pile = waste, above = 0; pile; pile = pile.below, above++) {
    const { spot } = pile;
    const last = upTo(open + outlook.heads.length - atLast.needs[above] + 3, 6);
    const now = upTo(open - atOnce.needs[above] + 3, 4);
    const down = upTo((above + 1) >> 1, 3);
    const blocked = deepest[spot] > above;
    const kind = blocked ? 1 + (isOutOfReach(spot + 2, above) & isOutOfReach((spot + 2) ^ 1, above)) : 0;
    note(UNWINDING + (last * PHASES + phase) * 3 + kind);
    note(UNWINDING_NOW + ((now * 6 + upTo(last - 1, 5)) * 4 + down) * 2 + +(blocked || wait[spot] > buried[spot]));
    if (last > tightest) continue;
    tightest = last;
    tightestDown = down;
  }
  note(TIGHTEST + (tightest * PHASES + phase) * 4 + tightestDown);
}

/** For each unseen card: whether it could be played if it came next, and what it could then take. */
function noteUnseen(outlook: Outlook): void {
  const top = outlook.waste?.spot ?? NO_SPOT;
  for (let chain = 0; chain < 2; chain++) {
    const showing = chain ? outlook.showing1 : outlook.showing0;
    const loose = chain ? outlook.loose1 : outlook.loose0;
    const welcome = withRoom(loose, showing);
    const emptying = withTwins(tally(loose) & ~tally(showing >> 2)) << 2;
    const lifting = withTwins((showing & ~loose) | bitIn(chain, top)) << 2;
    for (let left = unseen[chain]; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const spot = (chain << 5) | lowestBit(left);
      const play = wanted[chain] & bit ? 2 : welcome & bit ? 1 : 0;
      const use = emptying & bit ? 2 : lifting & bit ? 1 : 0;
      note(TO_COME + ((rankIn(spot) * 3 + play) * 2 + upTo(buried[spot], 1)) * 3 + use);
    }
  }
}

/** Writes the features that an outlook has into `active`, and returns how many. */
export function findFeatures(outlook: Outlook): number {
  const { heads, open, turning } = outlook;
  const phase = phaseOf(outlook);
  const spaces = outlook.spaces();
  const faceDown = heads.reduce((sum, { hidden }) => sum + hidden, turning);
  end = 0;
  note(STOCK_LEFT + upTo(turning === 0 ? outlook.stock - 1 : outlook.stock, 34));
  note(COLUMNS + (upTo(turning, 2) * 7 + upTo(open, 6)) * 4 + upTo(spaces, 3));
  note(FACE_DOWN + upTo(faceDown, 12) * PHASES + phase);
  note(WASTE_HEIGHT + upTo(outlook.waste?.height ?? 0, 24) * PHASES + phase);
  noteSuits(outlook);
  noteChains(outlook, spaces, phase);
  noteHeads(outlook);
  noteWaste(outlook, spaces);
  noteUnwinding(outlook, phase);
  noteUnseen(outlook);
  return end;
}
