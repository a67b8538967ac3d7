// The inputs of Yukon's network. They say where each card's parents are, and never where an unseen card lies.
import { NO_CARD, type CardCode } from '@patience/rules/kernel';
import { KINGS, firstChild, firstParent, twinOf } from '../../../models/builders/any-cards/tableau.js';
import { HOME, SPACE } from '../../../models/builders/relative-move.js';
import { FeatureList, pairOf, upTo, type FeatureSet } from '../network.js';
import type { Route, Routes } from './routes.js';

/** How a parent stands. It is `NEAR` if the seen cards might uncover it, and otherwise `TAKEN` by a child, or `FAR`. */
const [TOP, NEAR, UNSEEN, FAR, TAKEN, GONE] = [0, 1, 2, 3, 4, 5];
/** How many ways two parents can stand, in no order. */
const PAIRS: number = 21;
const PHASES: number = 4;

const list: FeatureList = new FeatureList();
const note = {
  /** An unplaced card that lies on a seen card, one that lies on an unseen card, and an unseen card: by twin and parents. */
  parents: list.inputs(3, 3, PAIRS),
  /** An unplaced card: by how many unseen cards it lies on, how soon it might leave, and its rank. */
  leaving: list.inputs(3, 3, 13),
  /** The same three kinds of card: by whether both parents are lost to it, and how far it is from going home. */
  homeward: list.inputs(3, 2, 8),
  /** An unseen card: by its rank, and by how many of its children want a place or would turn up a card. */
  wanted: list.inputs(13, 4),
  /** A seen card that lies above a lower one of its suit, or above a parent: by whether it is placed. */
  blocking: list.inputs(2, 2, 4),
  /** A column: by its unseen cards, and by whether one of them has just been uncovered or how many cards cover them. */
  column: list.inputs(7, 4),
  /** The spaces, and the seen and unseen kings that want one. */
  spaces: list.inputs(3, 3, 3),
  foundation: list.inputs(8),
} as const;

const bottomOf: Uint8Array = new Uint8Array(NO_CARD);
const lowest: Uint8Array = new Uint8Array(4);

function standing({ tableau, unseen, deadlock }: Routes, parent: CardCode): number {
  if (tableau.under[parent] === HOME) return GONE;
  if (unseen[parent]) return UNSEEN;
  const over = tableau.over[parent];
  if (over === NO_CARD) return TOP;
  return deadlock.rounds[over] > 0 ? NEAR : tableau.isUnplaced(over) ? FAR : TAKEN;
}

/** Notes what a card that needs a place can hope for. Its `kind` is one of the three that `parents` lists. */
function noteHopes(routes: Routes, card: CardCode, kind: number): void {
  const { tableau, unseen } = routes;
  let isShut = false;
  if (card < KINGS) {
    const one = standing(routes, firstParent(card));
    const other = standing(routes, twinOf(firstParent(card)));
    const twin = unseen[twinOf(card)] ? 2 : Number(tableau.isUnplaced(twinOf(card)));
    note.parents(kind, twin, pairOf(one, other));
    isShut = one >= TAKEN && other >= TAKEN;
  }
  note.homeward(kind, Number(isShut), (card >> 2) - tableau.heights[card & 3]);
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
    bottomOf[card] = bottom;
    if (card > lowest[card & 3]) note.blocking(Number(isUnplaced), 0, card >> 4);
    else lowest[card & 3] = card;
    if (!isUnplaced) continue;
    unplaced++;
    const parent = firstParent(card);
    if (card < KINGS && (bottomOf[parent] === bottom || bottomOf[twinOf(parent)] === bottom))
      note.blocking(1, 1, card >> 4);
    noteHopes(routes, card, Number(covers > 0));
    note.leaving((covers + 1) >> 1, deadlock.rounds[card], card >> 2);
  }
  note.column(hidden, isUncovered ? 3 : upTo((unplaced + 1) >> 1, 2));
}

function find({ from: routes, state }: Route): number {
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
    note.wanted(card >> 2, want);
    noteHopes(routes, card, 2);
    unseenKings += Number(card >= KINGS);
  }
  note.spaces(tableau.spaces, seenKings, unseenKings);
  for (const height of tableau.heights) note.foundation(height);
  return upTo(Math.floor(tableau.hidden / 5), PHASES - 1);
}

export const FEATURES: FeatureSet<Route> = { list, phases: PHASES, find };
