// The inputs of Yukon's network. They say where each card's parents are, and never where an unseen card lies.
import { NO_CARD, type CardCode } from '@patience/rules/kernel';
import { KINGS, firstChild, firstParent, twinOf } from '../../../models/builders/any-cards/tableau.js';
import { HOME, SPACE } from '../../../models/builders/relative-move.js';
import { FeatureList, upTo, type FeatureSet } from '../network.js';
import type { Route, Routes } from './routes.js';

/** How a parent stands. It is `NEAR` if the seen cards might uncover it, and otherwise `TAKEN` by a child, or `FAR`. */
const [TOP, NEAR, UNSEEN, FAR, TAKEN, GONE] = [0, 1, 2, 3, 4, 5];
/** How many ways two parents can stand, in no order. */
const PAIRS: number = 21;

const list: FeatureList = new FeatureList();
/** An unplaced card that lies on a seen card, one that lies on an unseen card, and an unseen card: by twin and parents. */
const PARENTS: number = list.family(3, 3, PAIRS);
/** An unplaced card: by how many unseen cards it lies on, how soon it might leave, and its rank. */
const LEAVING: number = list.family(3, 3, 13);
/** The same three kinds of card: by whether both parents are lost to it, and how far it is from going home. */
const HOMEWARD: number = list.family(3, 2, 8);
/** An unseen card: by its rank, and by how many of its children want a place or would turn up a card. */
const WANTED: number = list.family(13, 4);
/** A seen card that lies above a lower one of its suit, or above a parent: by whether it is placed. */
const BLOCKING: number = list.family(2, 2, 4);
/** A column: by its unseen cards, and by whether one of them has just been uncovered or how many cards cover them. */
const COLUMN: number = list.family(7, 4);
/** The spaces, and the seen and unseen kings that want one. */
const SPACES: number = list.family(3, 3, 3);
const FOUNDATION: number = list.family(8);

const bottomOf: Uint8Array = new Uint8Array(NO_CARD);
const lowest: Uint8Array = new Uint8Array(4);

function standing({ tableau, unseen, deadlock }: Routes, parent: CardCode): number {
  if (tableau.under[parent] === HOME) return GONE;
  if (unseen[parent]) return UNSEEN;
  const over = tableau.over[parent];
  if (over === NO_CARD) return TOP;
  return deadlock.rounds[over] > 0 ? NEAR : tableau.isUnplaced(over) ? FAR : TAKEN;
}

/** Notes what a card that needs a place can hope for. Its `kind` is one of the three that `PARENTS` lists. */
function noteHopes(routes: Routes, card: CardCode, kind: number): void {
  const { tableau, unseen } = routes;
  let isShut = false;
  if (card < KINGS) {
    const one = standing(routes, firstParent(card));
    const other = standing(routes, twinOf(firstParent(card)));
    const [better, worse] = one < other ? [one, other] : [other, one];
    const twin = unseen[twinOf(card)] ? 2 : Number(tableau.isUnplaced(twinOf(card)));
    list.note(PARENTS + (kind * 3 + twin) * PAIRS + (worse * (worse + 1)) / 2 + better);
    isShut = better >= TAKEN;
  }
  list.note(HOMEWARD + (kind * 2 + Number(isShut)) * 8 + upTo((card >> 2) - tableau.heights[card & 3], 7));
}

function wantOf({ tableau, unseen }: Routes, child: CardCode): number {
  return unseen[child] || !tableau.isUnplaced(child) ? 0 : 1 + Number(tableau.hides(child));
}

function noteColumn(routes: Routes, bottom: CardCode): void {
  const { tableau, unseen, deadlock } = routes;
  let [card, hidden, unplaced] = [bottom, 0, 0];
  for (; unseen[card]; card = tableau.over[card]) hidden++;
  const isUncovered = card === NO_CARD;
  lowest.fill(NO_CARD);
  for (let covers = hidden; card !== NO_CARD; card = tableau.over[card], covers = 0) {
    const isUnplaced = tableau.isUnplaced(card);
    const blocking = BLOCKING + Number(isUnplaced) * 8 + (card >> 4);
    bottomOf[card] = bottom;
    if (card > lowest[card & 3]) list.note(blocking);
    else lowest[card & 3] = card;
    if (!isUnplaced) continue;
    unplaced++;
    const parent = firstParent(card);
    if (card < KINGS && (bottomOf[parent] === bottom || bottomOf[twinOf(parent)] === bottom)) list.note(blocking + 4);
    noteHopes(routes, card, Number(covers > 0));
    list.note(LEAVING + (upTo((covers + 1) >> 1, 2) * 3 + upTo(deadlock.rounds[card], 2)) * 13 + (card >> 2));
  }
  list.note(COLUMN + upTo(hidden, 6) * 4 + (isUncovered ? 3 : upTo((unplaced + 1) >> 1, 2)));
}

function find({ from: routes, state }: Route): void {
  const { tableau, unseen, deadlock } = routes;
  tableau.state.set(state);
  tableau.unpack();
  deadlock.find();
  bottomOf.fill(NO_CARD);
  let [seenKings, unseenKings] = [0, 0];
  for (let card = 0; card < NO_CARD; card++) {
    if (tableau.under[card] === SPACE) noteColumn(routes, card);
    if (!unseen[card]) {
      seenKings += Number(card >= KINGS && tableau.isUnplaced(card));
      continue;
    }
    const want = card < 4 ? 0 : wantOf(routes, firstChild(card)) + wantOf(routes, twinOf(firstChild(card)));
    list.note(WANTED + (card >> 2) * 4 + upTo(want, 3));
    noteHopes(routes, card, 2);
    unseenKings += Number(card >= KINGS);
  }
  list.note(SPACES + (upTo(tableau.spaces, 2) * 3 + upTo(seenKings, 2)) * 3 + upTo(unseenKings, 2));
  for (const height of tableau.heights) list.note(FOUNDATION + upTo(height, 7));
}

export const FEATURES: FeatureSet<Route> = {
  list,
  find,
  phases: 4,
  phaseOf: ({ from }) => upTo(Math.floor(from.tableau.hidden / 5), 3),
};
