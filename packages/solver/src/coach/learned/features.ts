// What the network is told of an outlook. No feature names a suit, so what is learned of one holds for all four.
// The weights belong to exactly these features: after any change here, train them again.
import { heightOf } from '../../chains/foundations.js';
import { SPOTS, homeless, spotOf, type Spot } from '../../chains/spots.js';
import type { Outlook } from './outlook.js';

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
const TIGHTEST: number = family(7, PHASES);

export const FEATURES: number = count;

/** The features of the last outlook. There is room for more than any can have. */
export const active: Int32Array = new Int32Array(256);
let end: number = 0;

const place: Uint8Array = new Uint8Array(SPOTS);
/** For a card in the waste, how many lie on it. */
const depth: Uint8Array = new Uint8Array(SPOTS);
/** For each card, how many lower ones of its suit are unseen or in the waste. */
const wait: Uint8Array = new Uint8Array(SPOTS);
/** For each card, the depth of the deepest lower one of its suit in the waste, or -1; and how many are there. */
const deepest: Int8Array = new Int8Array(SPOTS);
const buried: Uint8Array = new Uint8Array(SPOTS);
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

/** Finds every card, and notes the lowest that each suit lacks. */
function noteSuits(outlook: Outlook): void {
  place.fill(HOME);
  for (const { spot } of outlook.heads) place[spot] = HEAD;
  for (let pile = outlook.waste, above = 0; pile; pile = pile.below, above++) {
    place[pile.spot] = IN_WASTE;
    depth[pile.spot] = above;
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
      if (missing++ === 0) note(WANTED + rankIn(spot) * 6 + (where === UNSEEN ? 5 : upTo((depth[spot] + 1) >> 1, 4)));
      if (where === UNSEEN) continue;
      inWaste++;
      lowest = Math.max(lowest, depth[spot]);
    }
  }
}

/** Notes twins of which one takes up a column: what could free it. */
function noteHomeless(spot: Spot, excess: number, phase: number): void {
  const unseen = twinsIn(spot + 2, UNSEEN);
  const grandparents = twinsIn(spot + 4, LOOSE) + twinsIn(spot + 4, READY) + twinsIn(spot + 4, HEAD);
  const soonest = twinsIn(spot, READY) > 0 ? 0 : Math.min(looseWait(spot), looseWait(spot ^ 1));
  note(HOMELESS_RANK + ((rankIn(spot) * 3 + unseen) * 2 + excess - 1) * 3 + grandparents);
  note(HOMELESS_HOPE + ((unseen * 3 + twinsIn(spot + 2, IN_WASTE)) * 3 + soonest) * PHASES + phase);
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

const chains: Int32Array = new Int32Array(2);
const needs: Int32Array = new Int32Array(2);

/** Plays out the waste as if every other card were showing and went up when it could, noting how tight each step is. */
function noteUnwinding(outlook: Outlook, columns: number, phase: number): void {
  chains[0] = chains[1] = 0;
  for (let ace = 0; ace < SPOTS; ace += 32) {
    for (let spot = ace + 2; spot < ace + 26; spot++) {
      if (place[spot] !== HOME && place[spot] !== IN_WASTE && buried[spot] > 0) chains[ace >> 5] |= 1 << spot;
    }
    needs[ace >> 5] = homeless(chains[ace >> 5], chains[ace >> 5]);
  }
  let tightest = 6;
  for (let pile = outlook.waste, above = 0; pile; pile = pile.below, above++) {
    const { spot } = pile;
    const chain = spot >> 5;
    const goesUp = deepest[spot] < above;
    const more = goesUp ? 0 : homeless(chains[chain] | (1 << spot), chains[chain]) - needs[chain];
    const room = upTo(columns - needs[0] - needs[1] - more + 3, 6);
    note(UNWINDING + (room * PHASES + phase) * 3 + (goesUp ? 0 : 1 + more));
    if (goesUp) {
      for (let next = nextInSuit(spot); chains[next >> 5] & (1 << next); next = nextInSuit(next)) {
        chains[next >> 5] ^= 1 << next;
      }
      needs[1 - chain] = homeless(chains[1 - chain], chains[1 - chain]);
    } else {
      tightest = Math.min(tightest, room);
      chains[chain] |= 1 << spot;
    }
    needs[chain] = homeless(chains[chain], chains[chain]);
  }
  note(TIGHTEST + tightest * PHASES + phase);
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
  noteUnwinding(outlook, open + heads.length + upTo(turning, 1), phase);
  return end;
}
