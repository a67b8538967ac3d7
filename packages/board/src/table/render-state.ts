import { endsOf, type Card, type Move, type PileView, type View } from '@patience/rules';
import { slotOf, type Layout, type Point } from './layout.js';
import type { Sprite } from './sprites.js';
import { pileLabel } from './narration.js';
import { keyOf } from './selection.js';
import { faceDownKey } from './placement.js';

/** A place for the held card; the card that a hint moves; where the hint puts it; the card moved last; a card being talked about. */
export type Mark = 'target' | 'hint' | 'hint-target' | 'last' | 'lit';

/** All that decides how the table looks, besides where its cards lie. */
export interface RenderContext {
  /** Sets this table's element ids apart from another's. */
  readonly uid: string;
  readonly piles: readonly PileView[];
  readonly layout: Layout;
  readonly playable: boolean;
  readonly fourColour: boolean;
  readonly redealsLeft: number | undefined;
  /** The key of the card or empty place that Tab reaches. */
  readonly tabStop: string;
  readonly marks: Partial<Record<string, Mark>>;
  readonly lit: readonly Card[];
}

/** The card that is picked up, and the card that was dragged last. */
interface Lifted {
  readonly held: Card | undefined;
  readonly dragged: Card | undefined;
}

interface ElementState extends Point {
  readonly key: string;
  readonly id: string;
  /** Whether it is a button. */
  readonly playable: boolean;
  readonly tabStop: boolean;
  readonly mark: Mark | undefined;
}

export interface CardState extends ElementState, Sprite {
  readonly compact: boolean;
  readonly fourColour: boolean;
  /** How far below its own foot its ring reaches, so as to go round the cards on it too. A lit card's stops short. */
  readonly reach: number;
  readonly held: boolean;
  /** Whether its pips are out of sight, and will stay so if the held card leaves. */
  readonly covered: boolean;
  /** Whether it is deep in a squared pile. The bottom card is not, since it casts the pile's shadow. */
  readonly unpainted: boolean;
}

export interface SlotState extends ElementState, Pick<PileView, 'kind' | 'suit' | 'faceDown'> {
  readonly label: string;
  /** The word above it. */
  readonly caption: string;
  /** Only for the stock of a game with redeals. */
  readonly redealsLeft: number | undefined;
  /** Whether it is an empty stock that a tap fills again. */
  readonly refills: boolean;
  /** The ids of its cards' elements, which lie elsewhere so that they can glide from pile to pile. */
  readonly owns: string;
}

/** Above any layer that play can reach. */
const RAISED: number = 1e9;

/** The rings to draw, by the key of the card or empty place that wears each. A held card's hide a hint's. */
export function marksOf(
  piles: readonly PileView[],
  targets: readonly PileView[],
  view: View,
  hint?: Move,
  lastMove?: Move,
): RenderContext['marks'] {
  const topOf = (pile: PileView): string => keyOf({ pile, card: pile.cards.at(-1) });
  if (targets.length > 0) return Object.fromEntries(targets.map((pile) => [topOf(pile), 'target']));
  const { card, target } = hint ? endsOf(hint, view) : {};
  const pile = piles.find(({ id }) => id === target);
  const moved = lastMove && endsOf(lastMove).card;
  if (!pile) return moved ? { [moved]: 'last' } : {};
  if (card) return { [card]: 'hint', [topOf(pile)]: 'hint-target' };
  return { [pile.faceDown > 0 ? faceDownKey(pile.id, pile.faceDown - 1) : pile.id]: 'hint' };
}

export function cardStates(sprites: readonly Sprite[], context: RenderContext, lifted: Lifted): CardState[] {
  const [held, dragged] = [lifted.held, lifted.dragged].map((card) => sprites.find(({ key }) => key === card));
  const carries = (base: Sprite | undefined, { pile, level }: Sprite, below: number = 0): boolean =>
    base?.pile === pile && level >= base.level - below;
  return sprites.map((sprite) => {
    const marked = context.marks[sprite.key];
    const lit = sprite.showing > 0 && context.lit.some((card) => card === (sprite.card ?? sprite.revealed));
    const mark = lit && (marked ?? 'last') === 'last' ? 'lit' : marked;
    const top = mark && sprites.find(({ pile, depth }) => pile === sprite.pile && depth === 0);
    const underHeld = carries(held, sprite, 1) && !carries(held, sprite);
    return {
      ...sprite,
      id: `${context.uid}-${sprite.key}`,
      layer: sprite.layer + (carries(dragged, sprite) ? RAISED : 0),
      playable: context.playable && sprite.card !== undefined,
      tabStop: context.tabStop === sprite.key,
      mark,
      reach: mark === 'lit' ? sprite.showing - context.layout.card.height : (top ?? sprite).y - sprite.y,
      compact: context.layout.compact,
      fourColour: context.fourColour,
      held: carries(held, sprite),
      covered: sprite.depth > (sprite.showing > 0 ? 0 : 1) && !underHeld,
      unpainted: sprite.showing === 0 && sprite.depth > 1 && sprite.level > 0,
    };
  });
}

export function slotStates(sprites: readonly Sprite[], context: RenderContext): SlotState[] {
  const spoken = sprites.filter(({ card, revealed, showing }) => showing > 0 && (card ?? revealed));
  spoken.sort((a, b) => a.level - b.level);
  const { piles, layout, redealsLeft } = context;
  const refills = Boolean(redealsLeft) && piles[0].faceDown === 0 && piles[1].cards.length > 0;
  const captionOf = ({ id, kind }: PileView): string =>
    kind !== 'cell' ? id : slotOf(layout, id).y === slotOf(layout, 'c1').y ? kind : '';
  return piles.map((pile) => ({
    ...slotOf(layout, pile.id),
    key: pile.id,
    id: `${context.uid}-${pile.id}`,
    playable: context.playable && pile.cards.length === 0,
    tabStop: context.tabStop === pile.id,
    mark: context.marks[pile.id],
    kind: pile.kind,
    suit: pile.suit,
    faceDown: pile.faceDown,
    label: pileLabel(pile, redealsLeft),
    caption: captionOf(pile),
    redealsLeft: pile.kind === 'stock' ? redealsLeft : undefined,
    refills: pile.kind === 'stock' && refills,
    owns: spoken
      .filter((sprite) => sprite.pile === pile.id)
      .map(({ key }) => `${context.uid}-${key}`)
      .join(' '),
  }));
}
