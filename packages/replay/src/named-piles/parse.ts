// Reads a position of a game in code, as `pileLines` writes it or as a player types it.
import { RANKS, cardsWithout, dealPosition, parseCard, pileInWords, pilesOf, quote, suitOf } from '@patience/rules';
import type { Card, FamilyDraft, FamilyPosition, FamilyRules, Pile } from '@patience/rules';
import { UNKNOWN, UNKNOWN_CARD, readCard } from '../cards.js';
import { placeIn, placed, refuse } from '../read-error.js';
import { labelOf, rowsOf } from './format.js';

const LINES: RegExp = /[^\s>#][^\r\n]*|#[^\r\n]*/g;
const LABEL: RegExp = /^([^:=<?#]{0,40}?)\s*[:=]|^(\d{1,2})[.)]/;
const WORDS: RegExp = /<?[^\s,;<>]+>?/g;
const GAP: RegExp = /^(?:[\p{Dash}*_]+|\(?(?:empty|none)\)?)$/iu;
/** Stands for all the cards that are not listed, at the bottom of one pile. */
const REST: RegExp = /^(?:\.{3}|…)$/;

const SYNONYMS: Readonly<Record<string, string>> = { talon: 'stock', deck: 'stock', stockseen: 'stock' };

const bare = (word: string): string => word.replace(/^<|>$/g, '');
const isPlace = (word: string): boolean =>
  Boolean(parseCard(bare(word))) || UNKNOWN_CARD.test(bare(word)) || GAP.test(word);
const spelling = (label: string): string => label.toLowerCase().replace(/[^a-z\d]|^col(?:umn)?|s$|s?\smade$/g, '');

class BoardReader {
  readonly position: FamilyDraft = { piles: {}, faceDown: {}, counters: {} };
  /** The pile that holds the cards which are not listed. */
  rest: Pile | undefined;
  /** Whether the text says of any card whether it is face down. */
  marked: boolean = false;
  /** Each column, and each row of a picture, in the order in which lines without a label fill them. */
  private readonly lines: Pile[][];
  private next: number = 0;

  constructor(
    private readonly rules: FamilyRules,
    private readonly dealt: FamilyPosition,
    private readonly read: typeof readCard,
  ) {
    this.lines = [...pilesOf(rules).flatMap((pile) => (pile.kind === 'column' ? [[pile]] : [])), ...rowsOf(rules)];
  }

  take(line: string): void {
    const [mark = '', named = '', numbered = ''] = LABEL.exec(line) ?? [];
    const label = spelling(named + numbered);
    const words =
      line
        .slice(mark.length)
        .replace(/\s#(?!#).*/, '')
        .match(WORDS) ?? [];
    const counter = Object.keys(this.dealt.counters).find((name) => spelling(name) === label && mark.endsWith(':'));
    if (counter) {
      this.position.counters[counter] = /^-?\d{1,9}$/.test(words.join())
        ? Number(words[0])
        : refuse(`${counter} needs a number`);
      return;
    }
    const piles = label ? this.pilesLabelled(label) : this.lines.at(this.next);
    const isWords = 2 * words.filter(isPlace).length < words.length || (words.length === 0 && !piles);
    // A title, or a line about the rules, is for the caller to check.
    if (isWords && !(mark && piles) && (this.next === 0 || label === 'rule')) return;
    if (!piles) refuse(label ? `${this.rules.title} has no ${quote(named + numbered)}` : `this line is one too many`);
    if (piles[0].id in this.position.piles) refuse(`the board gives ${pileInWords(piles[0])} twice`);
    this.next = this.lines.findIndex((each) => each[0] === piles[0]) + 1 || this.next;
    if (piles[0].kind !== 'place') return this.fill(piles[0], words, label === 'stockseen');
    if (words.length !== piles.length) refuse(`this row has ${piles.length} places; write -- for a card that has gone`);
    piles.forEach((place, at) => this.fill(place, [words[at]]));
  }

  private pilesLabelled(label: string): Pile[] | undefined {
    const [piles, rows] = [pilesOf(this.rules), rowsOf(this.rules)];
    const isNamed = (pile: Pile): boolean =>
      !pile.at && [pile.id, pile.name, labelOf(pile)].map(spelling).includes(SYNONYMS[label] ?? label);
    // Black Hole Solver calls a waste the foundations.
    const pile = piles.find(isNamed) ?? piles.find(({ kind }) => kind === 'waste' && label === 'foundation');
    return pile ? [pile] : rows[Number(label.replace(/^row/, '')) - 1];
  }

  private fill(pile: Pile, written: readonly string[], isSeen: boolean = false): void {
    if (REST.test(written[0] ?? '')) this.rest = this.rest ? refuse('only one pile can start with ...') : pile;
    const words = written.filter((word, at) => !GAP.test(word) && !(at === 0 && REST.test(word)));
    let open = false;
    const marks = words.map((word) => {
      const isDown = open || word.startsWith('<');
      open = isDown && !word.endsWith('>');
      return isDown || UNKNOWN_CARD.test(word);
    });
    const cards = words.map((word) => this.read(bare(word)));
    if (pile.kind === 'stock') [cards, marks].forEach((list) => list.reverse());
    const hidden = marks.lastIndexOf(true) + 1;
    if (marks.indexOf(false) >= 0 && marks.indexOf(false) < hidden && pile.kind !== 'stock') {
      refuse(`a face-down card lies on a face-up one in ${pileInWords(pile)}`);
    }
    this.position.piles[pile.id] = cards;
    this.position.faceDown[pile.id] = pile.kind === 'stock' && hidden === 0 && !isSeen ? cards.length : hidden;
    this.marked ||= hidden > 0 || isSeen;
  }
}

/** Suit by suit from the king down, and one deck after another, which is how whole runs lie. */
function inRuns(cards: readonly Card[]): Card[] {
  const order = (card: Card, at: number): string =>
    `${cards.slice(0, at).filter((other) => other === card).length}${suitOf(card)}${99 - RANKS.indexOf(card[0] as never)}`;
  const sorted = cards.map((card, at) => ({ card, key: order(card, at) })).sort((a, b) => (a.key < b.key ? -1 : 1));
  return sorted.map(({ card }) => card);
}

/** Gives the cards that the text does not name to the pile that starts with dots, or to the places that are unknown. */
function placeUnlisted({ position: { piles }, rest }: BoardReader, deck: readonly Card[]): void {
  const listed = Object.values(piles).flat();
  const unlisted = cardsWithout(deck, listed);
  const unknown = listed.filter((card) => card === UNKNOWN).length;
  if (rest && unknown > 0) refuse('where some cards are unknown, list all the others in place of the dots');
  if (rest) piles[rest.id].unshift(...inRuns(unlisted));
  if (unknown > 0 && unknown !== unlisted.length) {
    refuse(`${unlisted.length} cards are not named, and ${unknown} are marked as unknown`);
  }
  for (const id in piles) piles[id] = piles[id].map((card) => (card === UNKNOWN ? (unlisted.pop() as Card) : card));
}

/**
 * @param read Reads a card. If it lets some be unknown, they get stand-ins, and the position must only be viewed.
 * @throws PatienceError, which is a ReadError if one line is at fault.
 */
export function parseNamedPiles(rules: FamilyRules, text: string, read: typeof readCard = readCard): FamilyPosition {
  const dealt = dealPosition(rules, 1);
  const reader = new BoardReader(rules, dealt, read);
  for (const { 0: line, index } of text.matchAll(LINES)) {
    try {
      if (!/^#(?!#\s)/.test(line)) reader.take(line);
    } catch (error) {
      throw placed(error, placeIn(text, index));
    }
  }
  placeUnlisted(reader, Object.values(dealt.piles).flat());
  const { position } = reader;
  // Piles that are as high as they were dealt, with no card marked, hide what a deal hides.
  const isDealt = Object.entries(dealt.piles).every(([id, { length }]) => length === (position.piles[id]?.length ?? 0));
  return dealPosition(rules, isDealt && !reader.marked ? { ...position, faceDown: dealt.faceDown } : position);
}
