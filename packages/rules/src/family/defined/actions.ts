// Listing, writing and making a family's actions. The engine and the searches both go through these.
import type { Card } from '../../cards/card.js';
import type { Action, FamilyDraft, FamilyPosition, FamilyRules, ForcedAction } from '../definition.js';
import { writeMove, writePair, type Move, type NamedCard } from '../notation.js';
import { brokenRules, checkFields } from './guard.js';
import { pileNamed } from './layout.js';

/** Far more than any game needs: each card of four decks could turn up and then move twice. */
const MAX_FORCED: number = 1000;

const FIELDS: Readonly<Record<string, string[]>> = {
  move: ['type', 'from', 'to', 'count'],
  pair: ['type', 'from', 'to'],
  draw: ['type'],
  redeal: ['type'],
  'turn-up': ['type', 'from'],
};

/** @throws PatienceError for a field that its type of action does not have. */
function checked<Step extends Action | ForcedAction>(rules: FamilyRules, step: Step): Step {
  if (Object.hasOwn(FIELDS, step?.type)) checkFields(rules, `a ${step.type} action`, step, FIELDS[step.type]);
  return step;
}

/** The legal moves in a position that has no forced step left. */
export function actionsIn(rules: FamilyRules, position: FamilyPosition): readonly Action[] {
  const { definition } = rules.family;
  const actions = definition.isWon(rules, position) ? [] : definition.moves(rules, position);
  if (!Array.isArray(actions)) throw brokenRules(rules, 'moves must give a list');
  return actions;
}

/** The card that is so many from the top of a pile, counting from 1. */
function cardFromTop(rules: FamilyRules, { piles }: FamilyPosition, id: string, count: number): Card {
  const cards = piles[pileNamed(rules, id).id];
  const card = count >= 1 && cards[cards.length - count];
  if (!card) throw brokenRules(rules, `a move takes ${count} from the ${cards.length} cards of the pile "${id}"`);
  return card;
}

/** The card that a forced step turns up or moves. */
export function forcedCard(rules: FamilyRules, position: FamilyPosition, step: ForcedAction): Card {
  if (step.type === 'move') return cardFromTop(rules, position, step.from, step.count);
  if (step.type !== 'turn-up') throw brokenRules(rules, 'forced gives one action, of the type "move" or "turn-up"');
  const { id } = pileNamed(rules, step.from);
  const card = position.piles[id][position.faceDown[id] - 1];
  if (!card) throw brokenRules(rules, `forced turns up a card in the pile "${id}", where none is face down`);
  return card;
}

/** An action as text. @throws PatienceError if it is malformed, or if its text would give away a face-down card. */
export function writeAction(rules: FamilyRules, position: FamilyPosition, action: Action): Move {
  const named = (id: string, count: number): NamedCard => {
    const card = cardFromTop(rules, position, id, count);
    const isFaceUp = position.piles[id].length - count >= position.faceDown[id];
    if (!isFaceUp) throw brokenRules(rules, `a move takes a face-down card from the pile "${id}"`);
    return { card, from: pileNamed(rules, id).prefix };
  };
  switch (action?.type) {
    case 'draw':
    case 'redeal':
      return action.type;
    case 'pair':
      return writePair(named(action.from, 1), named(action.to, 1));
    case 'move': {
      const { target } = pileNamed(rules, action.to);
      if (!target) throw brokenRules(rules, 'a move takes a card to the stock, which only a redeal may fill');
      return writeMove(named(action.from, action.count), target);
    }
    default:
      throw brokenRules(rules, 'the type of a move is "move", "pair", "draw" or "redeal"');
  }
}

/** Makes a legal or forced action on a draft, and nothing that follows from it. */
export function makeAction(rules: FamilyRules, draft: FamilyDraft, action: Action | ForcedAction): void {
  if (action.type === 'turn-up') {
    draft.faceDown[action.from]--;
    return;
  }
  rules.family.definition.play(rules, draft, action);
  const { piles, faceDown } = draft;
  for (const id in faceDown) {
    if (faceDown[id] > 0 && faceDown[id] > piles[id].length) faceDown[id] = piles[id].length;
  }
}

/** A copy of a position that may be changed in place. */
export function draftOf({ piles, faceDown, counters }: FamilyPosition): FamilyDraft {
  const copied: FamilyDraft['piles'] = {};
  for (const id in piles) copied[id] = piles[id].slice();
  return { piles: copied, faceDown: { ...faceDown }, counters: { ...counters } };
}

/** Makes every forced step on a draft. @throws PatienceError if they do not end. */
export function settleDraft(rules: FamilyRules, draft: FamilyDraft): FamilyPosition {
  const { definition } = rules.family;
  for (let made = 0, step; (step = definition.forced?.(rules, draft)); made++) {
    if (made === MAX_FORCED) throw brokenRules(rules, `it has forced ${MAX_FORCED} steps in a row, with no end`);
    forcedCard(rules, draft, checked(rules, step));
    makeAction(rules, draft, step);
  }
  return draft;
}

/** The position after a legal action and all that it forces. A search calls this, as a plain copy is faster than immer. */
export function afterAction(rules: FamilyRules, position: FamilyPosition, action: Action): FamilyPosition {
  const draft = draftOf(position);
  makeAction(rules, draft, action);
  return settleDraft(rules, draft);
}

let last: { rules: FamilyRules; position: FamilyPosition; moves: ReadonlyMap<Move, Action> } | undefined;

/** The legal moves by their text. Several questions in a row are usually about one position, so the last list is kept. */
export function movesIn(rules: FamilyRules, position: FamilyPosition): ReadonlyMap<Move, Action> {
  if (last?.rules !== rules || last.position !== position) {
    const actions = actionsIn(rules, position).map((action) => checked(rules, action));
    const written = actions.map((action) => [writeAction(rules, position, action), action] as const);
    last = { rules, position, moves: new Map(written) };
  }
  return last.moves;
}
