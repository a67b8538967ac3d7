// What the network is told of a state. No feature names a suit, so what is learned of one holds for all four.
// The weights belong to exactly these features: after any change here, train them again.
import * as sets from '../../../models/builders/bitsets/card-sets.js';
import type { CardBit } from '../../../models/builders/bitsets/card-sets.js';
import { NEXT } from '../../../models/builders/bitsets/foundations.js';
import { isInThisPass } from '../../../models/builders/movable-runs/talon.js';
import { FeatureList, pairOf, upTo, type FeatureSet } from '../network.js';
import { nextInSuit, rankIn } from '../visible-state.js';
import type { KnownStockState } from './state.js';

const { CARD_BITS, countBits, lowestBit, withTwins } = sets;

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
const note = {
  faceDown: list.inputs(22, 3),
  turning: list.inputs(6, PHASES, 3),
  kings: list.inputs(3, 3, 3, 4),
  talon: list.inputs(25, 5),
  balance: list.inputs(PHASES, 9, 4),
  outs: list.inputs(PHASES, 6, 4),
  twins: list.inputs(13, PAIRINGS),
  twinsAndParents: list.inputs(PAIRINGS, PAIRINGS),
  nextRank: list.inputs(13, 8),
  nextThree: list.inputs(8, 8, 4),
  headRank: list.inputs(7, 13),
  headWays: list.inputs(4, 4, 3, 4),
  headWait: list.inputs(4, 4, 4, 2),
  unseenCard: list.inputs(13, 4, 3),
  talonCard: list.inputs(3, 4, 7, 2),
  talonPlace: list.inputs(5, 3, 4),
} as const;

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

const has = (cards: Int32Array, card: CardBit): number => (cards[card >> 5] >> card) & 1;

const kings = (where: number): number =>
  +(place[24] === where) + +(place[25] === where) + +(place[56] === where) + +(place[57] === where);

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
    const first = state.nextHome(suit);
    for (let card = first, unseen = 0, talon = 0, heads = 0; rankIn(card) < 13; card = nextInSuit(card)) {
      if (place[card] === HOME) place[card] = state.loose(card >> 5) & (1 << card) ? LOOSE : UNSEEN;
      lowerUnseen[card] = place[card] === UNSEEN ? unseen++ : unseen;
      lowerInTalon[card] = place[card] >= FAR ? talon++ : talon;
      lowerHeads[card] = place[card] === HIDING ? heads++ : heads;
    }
    if (rankIn(first) === 13) continue;
    const third = place[first + 4];
    note.nextRank(rankIn(first), place[first]);
    note.nextThree(place[first], place[nextInSuit(first)], third >= FAR ? 3 : upTo(third - 1, 2));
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
      const twins = pairOf(place[card], place[card + 1]);
      if (twins > 0) note.twins(rankIn(card), twins);
      if (twins > 0 && card < ace + 24) note.twinsAndParents(twins, parents);
      parents = twins;
      for (let twin = card; twin < card + 2; twin++) {
        if (place[twin] !== UNSEEN) continue;
        const use = has(wanted, twin) ? 2 : +(card > ace && Math.max(place[twin - 2], place[(twin - 2) ^ 1]) > FAR);
        note.unseenCard(rankIn(card), playOf(twin), use);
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
    const deep = (hidden + 1) >> 1;
    const [one, other] = [place[card + 2], place[(card + 2) ^ 1]];
    note.headRank(hidden, rankIn(card));
    note.headWays(deep, playOf(card), +(one === UNSEEN) + +(other === UNSEEN), Math.max(one, other) - BOTTOM);
    note.headWait(deep, lowerUnseen[card], lowerInTalon[card], lowerHeads[card]);
    if (hidden > 0 && playOf(card) > 0) movable++;
  }
  return movable;
}

function noteTalon({ setting: { row }, left }: KnownStockState): void {
  for (let rest = left, at = 0; rest !== 0; rest &= rest - 1, at++) {
    const card = row[lowestBit(rest)];
    note.talonCard(place[card] - FAR, playOf(card), rankIn(card) >> 1, has(wanted, card));
    if (playOf(card) > 0) note.talonPlace((at / 3) | 0, at % 3, playOf(card));
  }
}

function find(state: KnownStockState): number {
  const { foundations } = state.setting;
  const spaces = state.spaces();
  const faceDown = state.faceDown();
  const phase = upTo(faceDown >> 2, PHASES - 1);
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
  const talon = countBits(state.left);
  note.faceDown(faceDown, spaces);
  note.turning(state.turning - 1, phase, movable);
  note.kings(spaces, kings(HIDING), kings(SOON) + kings(NOW), kings(UNSEEN));
  note.talon(talon, playable);
  note.balance(phase, (talon / 3) | 0, playable);
  note.outs(phase, ((6 * outs) / faceDown) | 0, movable);
  return phase;
}

export const FEATURES: FeatureSet<KnownStockState> = { list, phases: PHASES, find };
