// Reads a position of a game in code, as `boardLines` writes it or as a player types it.
import { RANKS, SUITS, cardsWithout, dealPosition, pileInWords, pilesOf, quote } from '@patience/rules';
import type { Card, FamilyDraft, FamilyPosition, FamilyRules, Pile } from '@patience/rules';
import { UNKNOWN, readCard, standInsFor, type CardReader } from '../cards.js';
import { readAt, refuse } from '../read-error.js';
import { labelOf, rowsOf } from './format.js';
import { ALL_FACE_UP, BY_ROWS, COMMENT, EMPTY_COLUMNS, MARK_HIDDEN, NOTE_AT_END, REDEAL_COUNT } from './words.js';
import { WORDS, countFaceDown, fromRows, isPlace, marksOf, mayBeRows, readPlace, withoutArrows } from './words.js';

const LINES: RegExp = /[^\s>#][^\r\n]*|#[^\r\n]*/g;
/** A label ends in a colon, unless it is a number with a full stop, or one of the usual names. */
const LABEL: RegExp =
  /^([^:=<?#]{0,40}?)\s*[:=]|^(\d{1,2}(?=[.)])|(?:stock|waste|foundations?|col(?:umn)? ?\d+)(?=\s))./i;
/** Stands for all the cards that are not listed, at the bottom of one pile. */
const REST: RegExp = /^(?:\.{3}|…)$/;

const SYNONYMS: Readonly<Record<string, string>> = { talon: 'stock', deck: 'stock', draw: 'stock', stockseen: 'stock' };

/** Reduces a label so that "Column 3" is `3`, "Stock pile" is `stock`, and "Redeals made" is the same as `redeals`. */
const spelling = (label: string): string =>
  label.toLowerCase().replace(/[^a-z\d]|^(?:col(?:umn)?|stack|tableau)|pile|s$|s?\smade$/g, '');

class BoardReader {
  readonly position: FamilyDraft = { piles: {}, faceDown: {}, counters: {} };
  /** The pile that holds the cards which are not listed. */
  rest: Pile | undefined;
  /** The face-down counts that the text states, by pile. */
  readonly stated: FamilyDraft['faceDown'] = {};
  /** Each column, and each row of a picture, in the order in which lines without a label fill them. */
  private readonly lines: Pile[][];
  private next: number = 0;
  /** The words of each line that filled a column with no label or colon before it. */
  private readonly bare: string[][] = [];

  constructor(
    private readonly rules: FamilyRules,
    private readonly dealt: FamilyPosition,
    private readonly read: CardReader,
  ) {
    this.lines = [...pilesOf(rules).flatMap((pile) => (pile.kind === 'column' ? [[pile]] : [])), ...rowsOf(rules)];
  }

  take(line: string): void {
    const [mark = '', named = '', numbered = ''] = LABEL.exec(line) ?? [];
    const label = spelling(named + numbered);
    const words = line.slice(mark.length).replace(NOTE_AT_END, '').match(WORDS) ?? [];
    if ('redeals' in this.dealt.counters && REDEAL_COUNT.test(line) && !/^redeals\s+made/i.test(line)) {
      refuse('write "Redeals made: 1"; house rules go on a line such as "Rules: redeals=1"');
    }
    const counter = Object.keys(this.dealt.counters).find((name) => spelling(name) === label && mark.endsWith(':'));
    if (counter) return this.count(counter, words.join());
    const piles = label ? this.pilesLabelled(label) : this.lines.at(this.next);
    const isWords = 2 * words.filter(isPlace).length < words.length || (words.length === 0 && !piles);
    // A title, or a line about the rules, is for the caller to check.
    if (isWords && !(mark && piles) && (this.next === 0 || label === 'rule')) return;
    if (!piles) refuse(label ? `${this.rules.title} has no ${quote(named + numbered)}` : 'this line is one too many');
    if (piles[0].id in this.position.piles) refuse(`the board gives ${pileInWords(piles[0])} twice`);
    this.next = this.lines.findIndex((each) => each[0] === piles[0]) + 1 || this.next;
    if (piles[0].kind === 'column' && !mark) this.bare.push(words);
    if (piles[0].kind !== 'place') return this.fill(piles[0], words, label === 'stockseen');
    const places = piles.length === 1 ? '1 place' : `${piles.length} places`;
    if (words.length !== piles.length) refuse(`this row has ${places}; write -- for a card that has gone`);
    piles.forEach((place, at) => this.fill(place, [words[at]]));
  }

  /** Lines with no label may be the rows of a table, or may leave an empty column out. */
  settleColumns(): void {
    const { bare, position, rules } = this;
    const columns = pilesOf(rules).filter(({ kind }) => kind === 'column');
    const given = columns.filter(({ id }) => id in position.piles).length;
    if (bare.length === 0) return;
    const heights = columns.map(({ id }) => this.dealt.piles[id].length);
    const byRows = given === bare.length && given < columns.length && fromRows(bare, heights);
    if (byRows) {
      for (const [at, column] of columns.entries()) {
        this.fill(column, byRows[at]);
        position.faceDown[column.id] = Math.max(position.faceDown[column.id], this.dealt.faceDown[column.id]);
      }
      return;
    }
    if (given === bare.length && mayBeRows(bare, columns.length)) {
      refuse(`put a colon before each column of this board; ${BY_ROWS}`);
    }
    if (given < columns.length) {
      refuse(`${rules.title} has ${columns.length} columns, and the board has ${given}; ${EMPTY_COLUMNS}`);
    }
  }

  private count(counter: string, written: string): void {
    if (Object.hasOwn(this.position.counters, counter)) refuse(`the board gives ${counter} twice`);
    this.position.counters[counter] = /^-?\d{1,9}$/.test(written)
      ? Number(written)
      : refuse(`${counter} needs a number`);
  }

  private pilesLabelled(label: string): Pile[] | undefined {
    const [piles, rows] = [pilesOf(this.rules), rowsOf(this.rules)];
    const isNamed = (pile: Pile): boolean =>
      !pile.at && [pile.id, pile.name, labelOf(pile)].map(spelling).includes(SYNONYMS[label] ?? label);
    // Where cards leave by the waste, players call it the discard pile, and Black Hole Solver the foundations.
    const isWaste = ({ kind }: Pile): boolean => kind === 'waste' && ['foundation', 'discard'].includes(label);
    const pile = piles.find(isNamed) ?? piles.find(isWaste);
    return pile ? [pile] : rows[Number(label.replace(/^row/, '')) - 1];
  }

  private fill(pile: Pile, written: readonly string[], isSeen: boolean = false): void {
    const words = REST.test(written[0] ?? '') ? written.slice(1) : written;
    const [cards, marks] = [words.flatMap((word) => readPlace(word, this.read)), marksOf(words)];
    if (words !== written) this.leaveRestTo(pile, cards);
    const isStock = pile.kind === 'stock';
    if (isStock) [cards, marks].forEach((list) => list.reverse());
    const lastMarked = isStock ? marks.lastIndexOf(true) + 1 : countFaceDown(cards, marks);
    const hidden = Math.max(lastMarked, cards.lastIndexOf(UNKNOWN) + 1);
    this.position.piles[pile.id] = cards;
    this.position.faceDown[pile.id] = isStock && hidden === 0 && !isSeen ? cards.length : hidden;
    if (hidden > 0 || isSeen) this.stated[pile.id] = this.position.faceDown[pile.id];
  }

  /** The order of the cards that dots stand for is made up, so it must not bear on the game. */
  private leaveRestTo(pile: Pile, named: readonly Card[]): void {
    if (!this.rules.family.definition.discards?.includes(pile.id)) refuse(`list every card of ${pileInWords(pile)}`);
    if (pile.kind === 'waste' && named.length === 0) refuse("name the waste's top card after the dots");
    this.rest = this.rest ? refuse('only one pile can start with ...') : pile;
  }
}

/** Suit by suit from the king down, and one deck after another, which is how whole runs lie. */
function inRuns(cards: readonly Card[]): Card[] {
  const deck = SUITS.flatMap((suit) => RANKS.toReversed().map((rank): Card => `${rank}${suit}`));
  const oneOfEach = deck.filter((card) => cards.includes(card));
  return cards.length === 0 ? [] : [...oneOfEach, ...inRuns(cardsWithout(cards, oneOfEach))];
}

/** Gives the cards that the text does not name to the pile that starts with dots, or to the places that are unknown. */
function placeUnlisted({ position: { piles }, rest }: BoardReader, deck: readonly Card[]): void {
  const listed = Object.values(piles).flat();
  if (listed.includes(UNKNOWN)) {
    if (rest) refuse('where some cards are unknown, list all the others in place of the dots');
    const standIn = standInsFor(listed, deck);
    for (const id in piles) piles[id] = piles[id].map(standIn);
  } else if (rest) {
    piles[rest.id].unshift(...inRuns(cardsWithout(deck, listed)));
  }
}

/** Which cards a board hides, if it marks none. As in the builders, columns that are all in order hide nothing. */
function hiddenIn(rules: FamilyRules, position: FamilyPosition, dealt: FamilyPosition): FamilyPosition['faceDown'] {
  const { isRun, countHidden } = rules.family.definition;
  const { piles } = position;
  const hiding = pilesOf(rules).filter(({ id }) => id !== 'stock' && dealt.faceDown[id] > 0 && piles[id].length > 0);
  const isInOrder = ({ id, kind }: Pile): unknown =>
    kind === 'column' && (piles[id].length === 1 || isRun?.(rules, piles[id]));
  if (hiding.every(isInOrder)) return position.faceDown;
  const countIn = (pile: Pile): number =>
    countHidden?.(rules, position, pile.id) ??
    refuse(`no card is marked as face down, and some may be in ${pileInWords(pile)}; ${MARK_HIDDEN}`);
  return { ...position.faceDown, ...Object.fromEntries(hiding.map((pile) => [pile.id, countIn(pile)])) };
}

/**
 * @param typed Reads the cards of a board that may have left its brackets out, as a record's header never does. If it
 * lets some be unknown, they get stand-ins, and the position must only be viewed.
 * @throws PatienceError, which is a ReadError if one line is at fault.
 */
export function parseNamedPiles(rules: FamilyRules, text: string, typed?: CardReader): FamilyPosition {
  const dealt = dealPosition(rules, 1);
  const reader = new BoardReader(rules, dealt, typed ?? readCard);
  for (const { 0: line, index } of text.matchAll(LINES)) {
    if (!COMMENT.test(line)) readAt(text, index, () => reader.take(withoutArrows(line)));
  }
  reader.settleColumns();
  const { position, stated } = reader;
  // A typed stock may be in brackets though the columns are not. Whoever cannot name it cannot name their hidden cards.
  const isStated = (id: string): boolean => !typed || id !== 'stock' || position.piles.stock.includes(UNKNOWN);
  const isLiteral = Object.keys(stated).some(isStated) || ALL_FACE_UP.test(text);
  placeUnlisted(reader, Object.values(dealt.piles).flat());
  if (isLiteral) return dealPosition(rules, position);
  // Piles that are as high as they were dealt hide what a deal hides.
  const isDealt = Object.entries(dealt.piles).every(([id, { length }]) => length === (position.piles[id]?.length ?? 0));
  const checked = dealPosition(rules, isDealt ? { ...position, faceDown: { ...dealt.faceDown, ...stated } } : position);
  return isDealt || !typed ? checked : { ...checked, faceDown: hiddenIn(rules, checked, dealt) };
}
