// Where a family's positions come from: its deal, a player who enters one, or a guess at the cards behind a view.
import type { Card } from '../../cards/card.js';
import { cardsWithout, deckFault } from '../../cards/deck-fault.js';
import { shuffle } from '../../cards/shuffle.js';
import { PatienceError, quote } from '../../error.js';
import type { FamilyDraft, FamilyPosition, FamilyRules, FamilyView } from '../definition.js';
import type { AnyDeal } from '../family.js';
import { pileInWords } from '../piles.js';
import { draftOf, movesIn, settleDraft } from './actions.js';
import { brokenRules, checkFields } from './guard.js';
import { tableOf } from './layout.js';

/** Why some data is not a whole position of a game. */
export function positionFault(rules: FamilyRules, data: Partial<FamilyPosition>): string | undefined {
  const { piles = {}, faceDown = {}, counters = {} } = data;
  const table = tableOf(rules);
  const stranger = [...Object.keys(piles), ...Object.keys(faceDown)].find((id) => !table.byId[id]);
  if (stranger !== undefined) return `${rules.title} has no pile ${quote(stranger)}`;
  for (const pile of table.piles) {
    const [cards, hidden] = [piles[pile.id] ?? [], faceDown[pile.id] ?? 0];
    if (!Array.isArray(cards)) return `${pileInWords(pile)} must be a list of cards`;
    if (pile.kind === 'place' && cards.length > 1) return `${pileInWords(pile)} holds only one card`;
    if (!Number.isInteger(hidden) || hidden < 0 || hidden > cards.length) {
      return `${pileInWords(pile)} has ${cards.length} cards, so ${hidden} cannot be face down`;
    }
  }
  const counter = Object.keys(counters).find((name) => !/^[a-z]+$/.test(name) || !Number.isSafeInteger(counters[name]));
  if (counter !== undefined)
    return `a counter is a whole number with a name in small letters, unlike ${quote(counter)}`;
  // This runs at every move, and `flat` is many times slower.
  return deckFault(([] as Card[]).concat(...Object.values(piles)), 'position', table.deck);
}

/** A copy in which every pile is listed, in the layout's order, so that each position has one form. */
function completed(rules: FamilyRules, { piles = {}, faceDown = {}, counters }: Partial<FamilyPosition>): FamilyDraft {
  const ids = tableOf(rules).piles.map(({ id }) => id);
  return {
    piles: Object.fromEntries(ids.map((id) => [id, [...(piles[id] ?? [])]])),
    faceDown: Object.fromEntries(ids.map((id) => [id, faceDown[id] ?? 0])),
    counters: { ...counters },
  };
}

function dealt(rules: FamilyRules, deal: number): FamilyPosition {
  const { deck } = tableOf(rules);
  const cards = { ...rules.family.definition.deal(rules, shuffle(deck, deal)) };
  checkFields(rules, 'a deal', cards, ['piles', 'faceDown', 'counters']);
  const fault = positionFault(rules, cards);
  if (fault) throw brokenRules(rules, `after the deal of a deck of ${deck.length} cards, ${fault}`);
  return completed(rules, cards);
}

function entered(rules: FamilyRules, cards: Exclude<AnyDeal, number>): FamilyPosition {
  if (!('piles' in cards)) throw new PatienceError('bad-deal', `these cards are not laid out for ${rules.title}`);
  // The counters start as a deal leaves them, unless they are given.
  const { counters } = dealt(rules, 1);
  const stranger = Object.keys(cards.counters ?? {}).find((name) => !Object.hasOwn(counters, name));
  const fault = stranger ? `${rules.title} has no counter ${quote(stranger)}` : positionFault(rules, cards);
  if (fault) throw new PatienceError('bad-deal', fault);
  const position = completed(rules, { ...cards, counters: { ...counters, ...cards.counters } });
  const objection = rules.family.definition.whyNotPosition?.(rules, position);
  if (objection) throw new PatienceError('bad-deal', objection);
  return position;
}

/** The position that a game starts from. @throws PatienceError for a bad deal, or if the family fails in it. */
export function startingPosition(rules: FamilyRules, deal: AnyDeal): FamilyPosition {
  const position = typeof deal === 'object' ? entered(rules, deal) : dealt(rules, deal);
  movesIn(rules, settleDraft(rules, draftOf(position)));
  return position;
}

/** The cards that a view does not show, in the deck's order. */
export function unseenCards(rules: FamilyRules, view: FamilyView): Card[] {
  const seen = Object.values(view.piles).flatMap(({ cards }) => cards);
  return cardsWithout(tableOf(rules).deck, seen);
}

/** One of the positions that look like a view: the one with the unseen cards face down in this order. */
export function positionBehind({ piles, counters }: FamilyView, unseen: readonly Card[]): FamilyPosition {
  const position: FamilyDraft = { piles: {}, faceDown: {}, counters: { ...counters } };
  let used = 0;
  for (const [id, { faceDown, cards }] of Object.entries(piles)) {
    position.piles[id] = [...unseen.slice(used, (used += faceDown)), ...cards];
    position.faceDown[id] = faceDown;
  }
  return position;
}
