// A family's piles and deck, worked out once for each set of rules.
import { DECK, isCard, type Card } from '../../cards/card.js';
import { quote } from '../../error.js';
import type { FamilyRules, FamilyView, PileLayout } from '../definition.js';
import { writtenId, type Pile, type PileId, type PileView } from '../piles.js';
import { brokenRules, checkFields } from './guard.js';

export interface Table {
  /** The cards before the shuffle. */
  readonly deck: readonly Card[];
  readonly piles: readonly Pile[];
  readonly byId: Readonly<Partial<Record<string, Pile>>>;
}

/** Four decks. */
const MAX_CARDS: number = 208;

function kindOf({ id, at }: PileLayout): Pile['kind'] | undefined {
  if (id === 'stock' || id === 'waste') return id;
  if (/^[fc]([1-9]\d?)?$/.test(id)) return id[0] === 'f' ? 'foundation' : 'cell';
  if (/^[1-9]\d{0,2}$/.test(id)) return at ? 'place' : 'column';
  return undefined;
}

function checkPile(rules: FamilyRules, given: PileLayout): void {
  checkFields(rules, 'a pile', given, ['id', 'name', 'at', 'coveredBy', 'runLength', 'fan']);
  const number = [given.id, given.coveredBy].flat().find((id) => typeof id === 'number');
  if (number !== undefined) throw brokenRules(rules, `a pile's id is text, so write ${number} in quotes: '${number}'`);
  const canFan = given.id === 'waste' && (given.fan === 2 || given.fan === 3);
  if (given.fan && !canFan) throw brokenRules(rules, 'only the waste has a fan, of 2 or 3 cards');
}

function compile(rules: FamilyRules): Table {
  const { definition } = rules.family;
  const deck = definition.deck?.(rules) ?? DECK;
  if (!Array.isArray(deck) || deck.length > MAX_CARDS || !deck.every(isCard)) {
    throw brokenRules(rules, `deck must give a list of at most ${MAX_CARDS} cards, such as "7H"`);
  }
  const hasTwins = new Set(deck).size < deck.length;
  const layout = definition.layout(rules);
  if (!Array.isArray(layout)) throw brokenRules(rules, 'layout must give a list of piles');
  const piles: Pile[] = [];
  for (const entry of layout) {
    const given: PileLayout = typeof entry === 'object' ? { ...entry } : { id: entry };
    checkPile(rules, given);
    const [id, kind] = [given.id as PileId, kindOf(given)];
    if (!kind) throw brokenRules(rules, `a pile's id is text such as "stock", "waste", "f1", "c1" or "1", not ${id}`);
    if (piles.some((pile) => pile.id === id)) throw brokenRules(rules, `layout has the pile ${quote(id)} twice`);
    piles.push({
      id,
      kind,
      index: piles.filter((pile) => pile.kind === kind).length,
      name: given.name ?? `${kind} ${id.replace(/\D/g, '')}`.trim(),
      ...(kind !== 'stock' && { target: writtenId({ id, kind }) }),
      ...(hasTwins && { prefix: writtenId({ id, kind }) }),
      ...(definition.pairs && kind !== 'foundation' && { pairs: true }),
      ...(given.at && { at: given.at, coveredBy: (given.coveredBy ?? []) as PileId[] }),
      ...(given.runLength && { runLength: given.runLength }),
      ...(given.fan && { fan: given.fan }),
    });
  }
  if (!definition.deck && piles.filter(({ kind }) => kind === 'foundation').length > 4) {
    throw brokenRules(rules, 'with more than four foundations, deck must list the cards; without it there are 52');
  }
  const byId = Object.assign(Object.create(null), Object.fromEntries(piles.map((pile) => [pile.id, pile])));
  const stranger = piles.flatMap(({ coveredBy = [] }) => coveredBy).find((id) => !byId[id]);
  if (stranger) throw brokenRules(rules, `coveredBy names ${quote(String(stranger))}, which is not in the layout`);
  return { deck, piles, byId };
}

const compiled: WeakMap<FamilyRules, Table> = new WeakMap();

/** @throws PatienceError for a deck or a layout that cannot be used. */
export function tableOf(rules: FamilyRules): Table {
  let table = compiled.get(rules);
  if (!table) compiled.set(rules, (table = compile(rules)));
  return table;
}

/** Each pile, with what a player sees of it. */
export function pilesSeen(rules: FamilyRules, view: FamilyView): PileView[] {
  return tableOf(rules).piles.map((pile) => ({ ...pile, ...view.piles[pile.id] }));
}

/** @throws PatienceError if the family has named a pile that its layout lacks. */
export function pileNamed(rules: FamilyRules, id: string): Pile {
  const pile = tableOf(rules).byId[id];
  if (!pile) throw brokenRules(rules, `a move names the pile ${quote(String(id))}, which is not in the layout`);
  return pile;
}
