// What the network is told of a state. No feature names a suit, so what is learned of one holds for all four.
// The weights belong to exactly these features: after any change here, train them again.
import * as sets from '../../../models/builders/bitsets/card-sets.js';
import type { CardBit } from '../../../models/builders/bitsets/card-sets.js';
import { NEXT, heightOf } from '../../../models/builders/bitsets/foundations.js';
import { isInThisPass } from '../../../models/builders/movable-runs/talon.js';
import { FeatureList, upTo, type FeatureSet } from '../network.js';
import type { KnownStockState } from './state.js';

const { CARD_BITS, bitOf, countBits, lowestBit, withTwins } = sets;

/** Where a card is. One in the talon is in reach `NOW`, `SOON` if playable cards before it leave, or else `FAR`. */
const HOME: number = 0;
const UNSEEN: number = 1;
const LOOSE: number = 2;
const HIDING: number = 3;
const BOTTOM: number = 4;
const FAR: number = 5;
const SOON: number = 6;
const NOW: number = 7;
/** Each twin is in one of eight places, and their order does not matter, which makes this many combinations. */
const PAIRINGS: number = 36;
/** The phases of a game, by the cards that are face down. */
const PHASES: number = 6;

const list: FeatureList = new FeatureList();
const FACE_DOWN: number = list.family(22, 3);
const TURNING: number = list.family(6, PHASES, 3);
const KINGS: number = list.family(3, 3, 3, 4);
const TALON: number = list.family(25, 5);
const BALANCE: number = list.family(PHASES, 9, 4);
const OUTS: number = list.family(PHASES, 6, 4);
const TWINS: number = list.family(13, PAIRINGS);
const TWINS_AND_PARENTS: number = list.family(PAIRINGS, PAIRINGS);
const NEXT_RANK: number = list.family(13, 8);
const NEXT_THREE: number = list.family(8, 8, 4);
const HEAD_RANK: number = list.family(7, 13);
const HEAD_WAYS: number = list.family(4, 4, 3, 4);
const HEAD_WAIT: number = list.family(4, 4, 4, 2);
const UNSEEN_CARD: number = list.family(13, 4, 3);
const TALON_CARD: number = list.family(3, 4, 7, 2);
const TALON_PLACE: number = list.family(5, 3, 4);

const place: Uint8Array = new Uint8Array(CARD_BITS);
/** For each card, how many lower ones of its suit are unseen, in the talon, or heads. */
const lowerUnseen: Uint8Array = new Uint8Array(CARD_BITS);
const lowerInTalon: Uint8Array = new Uint8Array(CARD_BITS);
const lowerHeads: Uint8Array = new Uint8Array(CARD_BITS);
/** For each chain: the cards that could be placed now, that go home next, and that are in reach in the talon. */
const placeable: Int32Array = new Int32Array(2);
const next: Int32Array = new Int32Array(2);
const inReach: Int32Array = new Int32Array(2);
/**
 * For each chain, the cards that could be placed after those in reach, and the parents that a stuck head is waiting
 * for.
 */
const placeableLater: Int32Array = new Int32Array(2);
const wanted: Int32Array = new Int32Array(2);
const ACES: readonly CardBit[] = [0, 1, 2, 3].map(bitOf);

const rankIn = (card: CardBit): number => (card & 31) >> 1;
const has = (cards: Int32Array, card: CardBit): number => (cards[card >> 5] >> card) & 1;
const faceDownIn = ({ covers, turning }: KnownStockState): number =>
  covers.reduce((sum, { hidden }) => sum + hidden, turning);
const phaseOf = (state: KnownStockState): number => upTo(faceDownIn(state) >> 2, PHASES - 1);

/** Rates a card: 3 if it goes home next, 2 if it can be placed now, 1 if it can be placed later, and otherwise 0. */
const playOf = (card: CardBit): number => (has(next, card) ? 3 : has(placeable, card) ? 2 : has(placeableLater, card));

/** Finds how soon each card of the talon could be reached. Returns how many can be played now. */
function placeTalon({ setting: { row, drawCount }, left, waste }: KnownStockState): number {
  const count = countBits(left);
  let playable = 0;
  // How many of the cards passed so far could leave, and whether the last one could.
  let leaving = 0;
  inReach[0] = inReach[1] = 0;
  for (let rest = left, at = 1; rest !== 0; rest &= rest - 1, at++) {
    const card = row[lowestBit(rest)];
    const now = at % drawCount === 0 || isInThisPass(at, count, waste, drawCount);
    place[card] = now ? NOW : at % drawCount <= leaving ? SOON : FAR;
    if (place[card] === FAR) continue;
    inReach[card >> 5] |= 1 << card;
    if (!has(placeable, card) && !has(next, card)) continue;
    leaving++;
    if (now) playable++;
    // Playing it uncovers the card before it.
    const under = left & ((rest & -rest) - 1);
    const below = under === 0 ? card : row[31 - Math.clz32(under)];
    if (place[below] === FAR) place[below] = SOON;
    inReach[below >> 5] |= 1 << below;
  }
  return playable;
}

/**
 * Goes up each suit, marks its remaining cards as loose or unseen, and turns on inputs for where its next three cards
 * are.
 */
function noteSuits(state: KnownStockState): void {
  for (let suit = 0; suit < 4; suit++) {
    const height = heightOf(state.heights, suit);
    const first = (ACES[suit] ^ ((height & 1) << 5)) + 2 * height;
    for (let card = first, unseen = 0, talon = 0, heads = 0; rankIn(card) < 13; card = (card ^ 32) + 2) {
      if (place[card] === HOME) place[card] = state.loose(card >> 5) & (1 << card) ? LOOSE : UNSEEN;
      lowerUnseen[card] = place[card] === UNSEEN ? unseen++ : unseen;
      lowerInTalon[card] = place[card] >= FAR ? talon++ : talon;
      lowerHeads[card] = place[card] === HIDING ? heads++ : heads;
    }
    if (height === 13) continue;
    const third = place[first + 4];
    list.note(NEXT_RANK + height * 8 + place[first]);
    list.note(NEXT_THREE + (place[first] * 8 + place[(first ^ 32) + 2]) * 4 + (third >= FAR ? 3 : upTo(third - 1, 2)));
  }
}

/**
 * Goes down each chain from the kings, and turns on inputs for where each pair of twins is and where its parents are.
 * Returns how many unseen cards could be played.
 */
function noteChains(): number {
  let outs = 0;
  for (let ace = 0; ace < CARD_BITS; ace += 32) {
    for (let card = ace + 24, parents = 0; card >= ace; card -= 2) {
      const most = Math.max(place[card], place[card + 1]);
      const twins = ((most * (most + 1)) >> 1) + Math.min(place[card], place[card + 1]);
      if (twins > 0) list.note(TWINS + rankIn(card) * PAIRINGS + twins);
      if (twins > 0 && card < ace + 24) list.note(TWINS_AND_PARENTS + twins * PAIRINGS + parents);
      parents = twins;
      for (let twin = card; twin < card + 2; twin++) {
        if (place[twin] !== UNSEEN) continue;
        const use = has(wanted, twin) ? 2 : +(card > ace && Math.max(place[twin - 2], place[(twin - 2) ^ 1]) > FAR);
        list.note(UNSEEN_CARD + (rankIn(card) * 4 + playOf(twin)) * 3 + use);
        if (playOf(twin) > 0) outs++;
      }
    }
  }
  return outs;
}

/** Returns how many heads that hide a card could move. */
function noteHeads({ covers }: KnownStockState): number {
  let movable = 0;
  for (const { card, hidden } of covers) {
    const deep = (upTo(hidden, 6) + 1) >> 1;
    const [one, other] = [place[card + 2], place[(card + 2) ^ 1]];
    const inTalon = upTo(Math.max(one, other) - BOTTOM, 3);
    list.note(HEAD_RANK + upTo(hidden, 6) * 13 + rankIn(card));
    list.note(HEAD_WAYS + ((deep * 4 + playOf(card)) * 3 + +(one === UNSEEN) + +(other === UNSEEN)) * 4 + inTalon);
    list.note(
      HEAD_WAIT +
        ((deep * 4 + upTo(lowerUnseen[card], 3)) * 4 + upTo(lowerInTalon[card], 3)) * 2 +
        upTo(lowerHeads[card], 1),
    );
    if (hidden > 0 && playOf(card) > 0) movable++;
  }
  return movable;
}

function noteTalon({ setting: { row }, left }: KnownStockState): void {
  for (let rest = left, at = 0; rest !== 0; rest &= rest - 1, at++) {
    const card = row[lowestBit(rest)];
    list.note(
      TALON_CARD + (((place[card] - FAR) * 4 + playOf(card)) * 7 + (rankIn(card) >> 1)) * 2 + has(wanted, card),
    );
    if (playOf(card) > 0) list.note(TALON_PLACE + (upTo((at / 3) | 0, 4) * 3 + (at % 3)) * 4 + playOf(card));
  }
}

function find(state: KnownStockState): void {
  const { foundations } = state.setting;
  const spaces = state.spaces();
  const phase = phaseOf(state);
  place.fill(HOME);
  for (const { card, hidden } of state.covers) place[card] = hidden > 0 ? HIDING : BOTTOM;
  for (let chain = 0; chain < 2; chain++) {
    placeable[chain] = state.placeable(chain, spaces);
    next[chain] = foundations.rows[foundations.rowFor(state.heights) + NEXT + chain];
    wanted[chain] = withTwins(state.heads(chain) & ~placeable[chain]) << 2;
  }
  const playable = placeTalon(state);
  for (let chain = 0; chain < 2; chain++) {
    let later = placeable[chain];
    for (let more = later; more !== 0; later |= more) more = (withTwins(more & inReach[chain]) >> 2) & ~later;
    placeableLater[chain] = later;
  }
  noteSuits(state);
  const outs = noteChains();
  const movable = noteHeads(state);
  noteTalon(state);
  const kings = (...places: number[]): number => [24, 25, 56, 57].filter((king) => places.includes(place[king])).length;
  const [faceDown, talon] = [faceDownIn(state), countBits(state.left)];
  list.note(FACE_DOWN + upTo(faceDown, 21) * 3 + upTo(spaces, 2));
  list.note(TURNING + (upTo(state.turning - 1, 5) * PHASES + phase) * 3 + upTo(movable, 2));
  list.note(
    KINGS +
      ((upTo(spaces, 2) * 3 + upTo(kings(HIDING), 2)) * 3 + upTo(kings(SOON, NOW), 2)) * 4 +
      upTo(kings(UNSEEN), 3),
  );
  list.note(TALON + upTo(talon, 24) * 5 + upTo(playable, 4));
  list.note(BALANCE + (phase * 9 + upTo((talon / 3) | 0, 8)) * 4 + upTo(playable, 3));
  list.note(OUTS + (phase * 6 + upTo(((6 * outs) / faceDown) | 0, 5)) * 4 + upTo(movable, 3));
}

export const FEATURES: FeatureSet<KnownStockState> = { list, phases: PHASES, find, phaseOf };
