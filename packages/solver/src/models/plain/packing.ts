import { DECK, PatienceError, type Card, type FamilyDraft } from '@patience/rules';
import type { FamilyPosition, FamilyRules } from '@patience/rules';

const CODES: ReadonlyMap<Card, number> = new Map(DECK.map((card, code) => [card, code]));
const HIDDEN: number = 255;

/**
 * Packs the positions of one game into words. The first word numbers the counters. Then each pile has a byte for its
 * height, one for its face-down count, and one for each card. Under the top of a discard pile, the cards are sorted.
 */
export class Packing {
  readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly ids: readonly string[];
  private readonly isDiscard: readonly boolean[];
  private readonly counters: FamilyPosition['counters'][] = [];
  private readonly counterNumbers: Map<string, number> = new Map();

  constructor(
    private readonly rules: FamilyRules,
    { piles }: FamilyPosition,
  ) {
    this.ids = Object.keys(piles);
    this.isDiscard = this.ids.map((id) => rules.family.definition.discards?.includes(id) === true);
    const length = 2 * this.ids.length + Object.values(piles).flat().length;
    this.words = new Int32Array(Math.max(4, 1 + Math.ceil(length / 4)));
    this.bytes = new Uint8Array(this.words.buffer, 4, length);
  }

  /** @throws PatienceError if the family has lost or made up a card. */
  pack({ piles, faceDown, counters }: FamilyPosition, hides: boolean = false): Int32Array {
    const { bytes, ids } = this;
    let at = 0;
    for (let pile = 0; pile < ids.length; pile++) {
      const cards = piles[ids[pile]];
      bytes[at++] = cards.length;
      const hidden = (bytes[at++] = faceDown[ids[pile]]);
      for (let index = 0; index < cards.length; index++) {
        bytes[at++] = hides && index < hidden ? HIDDEN : (CODES.get(cards[index]) as number);
      }
      if (this.isDiscard[pile] && cards.length > 2) bytes.subarray(at - cards.length + hidden, at - 1).sort();
    }
    if (at !== bytes.length) {
      throw new PatienceError('bad-rules', `the rules of ${this.rules.title} are broken: a move loses or adds a card`);
    }
    this.words[0] = this.numberOf(counters);
    return this.words;
  }

  /** The position that `words` holds. */
  unpack(): FamilyPosition {
    const { bytes } = this;
    const position: FamilyDraft = { piles: {}, faceDown: {}, counters: this.counters[this.words[0]] };
    let at = 0;
    for (const id of this.ids) {
      const cards: Card[] = (position.piles[id] = []);
      const height = bytes[at++];
      position.faceDown[id] = bytes[at++];
      while (cards.length < height) cards.push(DECK[bytes[at++]]);
    }
    return position;
  }

  /** Text that tells positions apart or, if it `hides` the face-down cards, views. */
  keyOf(position: FamilyPosition, hides: boolean = false): string {
    return `${this.pack(position, hides)[0]}:${String.fromCharCode.apply(null, this.bytes as unknown as number[])}`;
  }

  private numberOf(counters: FamilyPosition['counters']): number {
    const text = JSON.stringify(counters);
    if (!this.counterNumbers.has(text)) this.counterNumbers.set(text, this.counters.push(counters) - 1);
    return this.counterNumbers.get(text) as number;
  }
}
