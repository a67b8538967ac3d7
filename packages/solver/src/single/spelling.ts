import { FOUNDATION, NO_STEP, type Board, type CardCode, type Step } from '@patience/rules/kernel';
import { CARD_AT, type Spot } from '../chains/spots.js';
import { HOME, SPACE, intend, intentOf, ontoParent } from '../intent.js';
import { Script } from '../script.js';

interface Entry {
  readonly kind: 'home' | 'space' | 'build' | 'open';
  readonly spot: Spot;
  /** The pairing that a later move turned out to need, if any. */
  pairing: number;
}

/** The parent that a pairing, `STRAIGHT` or `CROSSED`, gives a card. */
const parentIn = (spot: Spot, pairing: number): CardCode => CARD_AT[(spot + 2) ^ (pairing >> 1)];

/** Moves a card from one parent to the other, first doing the same for whatever covers it. */
function shift(script: Script, card: CardCode): void {
  const { board } = script;
  const pile = board.pile[card];
  if (board.top[pile] !== card) shift(script, board.cards[(pile << 6) + board.index[card] + 1]);
  build(script, card);
}

function build(script: Script, card: CardCode): void {
  const step = ontoParent(script.board, card);
  script.play(step === NO_STEP ? intentOf(card, card) : intend(script.board, step));
}

/** What a `Tableau` did along a win. When a pairing closes, the last entry that left it open learns the answer. */
export class Diary {
  private readonly entries: Entry[] = [];
  private readonly lastOpen: Map<number, Entry> = new Map();

  sentHome(spot: Spot): void {
    this.add('home', spot);
  }

  spaced(spot: Spot): void {
    this.add('space', spot);
  }

  built(spot: Spot, first: boolean): void {
    const entry = this.add('build', spot);
    if (first) this.lastOpen.set(spot >> 1, entry);
  }

  /** Highest first, since shifting a card disturbs the cards on it. */
  opened(chain: number, cards: number): void {
    for (let bit = 31 - Math.clz32(cards); bit >= 0; bit--) {
      const spot = (chain << 5) | bit;
      if (cards & (1 << bit)) this.lastOpen.set(spot >> 1, this.add('open', spot));
    }
  }

  closed(spot: Spot, pairing: number): void {
    (this.lastOpen.get(spot >> 1) as Entry).pairing = pairing;
  }

  spell(board: Board): Step[] {
    const script = new Script(board);
    for (const { kind, spot, pairing } of this.entries) {
      const card = CARD_AT[spot];
      if (kind === 'space') script.play(intentOf(card, SPACE));
      // A forced ace has gone by itself.
      else if (kind === 'home' && board.pile[card] !== FOUNDATION) script.play(intentOf(card, HOME));
      else if (kind === 'build' && pairing) script.play(intentOf(card, parentIn(spot, pairing)));
      else if (kind === 'build') build(script, card);
      else if (pairing && board.pile[card] !== board.pile[parentIn(spot, pairing)]) shift(script, card);
    }
    return script.steps;
  }

  private add(kind: Entry['kind'], spot: Spot): Entry {
    const entry: Entry = { kind, spot, pairing: 0 };
    this.entries.push(entry);
    return entry;
  }
}
