import { cardsOf, locateMove, type Card, type Move, type PileView, type PlacedCard } from '@patience/rules';
import type { TableState } from './controller.svelte.js';
import { pileLabel } from './labels.js';
import { slotOf, type Layout, type Point } from './layout.js';
import type { Sprite } from './sprites.js';
import { pileOfKind, selectionIn, sizeOf, spotAt, spotOf } from './selection.js';

/** A place for the held card; the card that a hint moves; where the hint puts it; the card moved last; a card being talked about. */
export type Mark = 'target' | 'hint' | 'hint-target' | 'last' | 'lit';

/** All that decides how the table looks. */
export interface RenderContext extends TableState {
  /** Sets this table's element ids apart from another's. */
  readonly uid: string;
  readonly playable: boolean;
  readonly fourColour: boolean;
  /** The spot of the card or empty place that Tab reaches. */
  readonly tabStop: string;
  readonly marks: Partial<Record<string, Mark>>;
  readonly lit: readonly Card[];
  readonly plan: readonly Move[];
  /** For each pile, how many of its face-up cards cannot move with those on them. */
  readonly blocked: readonly number[];
}

/** The card that is picked up, and the card that was dragged last. */
interface Lifted {
  readonly held: PlacedCard | undefined;
  readonly dragged: PlacedCard | undefined;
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
  readonly dimmed: boolean;
  /** Whether its pips are out of sight, and will stay so if the held card leaves. */
  readonly covered: boolean;
  /** Whether it is deep in a squared pile. The bottom card is not, since it casts the pile's shadow. */
  readonly unpainted: boolean;
}

export interface SlotState extends ElementState, Pick<PileView, 'kind' | 'suit'> {
  readonly label: string;
  /** How many cards a stock has, or how many runs have left. */
  readonly count: string | undefined;
  /** Only for a stock that has a button beside it. */
  readonly drawButton: Point | undefined;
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

/** The cards of a move that has been made. Each is where the move put it, unless it has since gone on. */
function cardsMoved(move: Move, piles: readonly PileView[]): string[] {
  const { target } = locateMove(move, piles);
  const likely = target ? [target, ...piles] : piles;
  return cardsOf(move).flatMap((card) => {
    const pile = likely.find(({ cards }) => cards.includes(card));
    return pile ? spotOf(selectionIn(pile, pile.cards.lastIndexOf(card))) : [];
  });
}

/** The rings to draw, by the spot of the card or empty place that wears each. A held card's hide a hint's. */
export function marksOf(
  piles: readonly PileView[],
  targets: readonly PileView[],
  hint?: Move,
  lastMove?: Move,
): RenderContext['marks'] {
  const topOf = (pile: PileView): string => spotOf(selectionIn(pile));
  if (targets.length > 0) return Object.fromEntries(targets.map((pile) => [topOf(pile), 'target']));
  const { source, target } = hint ? locateMove(hint, piles) : {};
  if (!target) return Object.fromEntries((lastMove ? cardsMoved(lastMove, piles) : []).map((spot) => [spot, 'last']));
  if (source) return { [spotOf(source)]: 'hint', [topOf(target)]: 'hint-target' };
  // A ring on a card that can be paired would suggest that, so a draw is then shown on the stock's button.
  return { [sizeOf(target) > 0 && !target.pairs ? spotAt(target.id, sizeOf(target) - 1) : target.id]: 'hint' };
}

/** Where the card lies that a plan first moves under each name, as far as the table now shows. */
function spotsMoved(plan: readonly Move[], piles: readonly PileView[]): Partial<Record<Card, string>> {
  if (plan.length === 0) return {};
  const { source, target } = locateMove(plan[0], piles);
  if (!source) return {};
  // Once cards have arrived on a pile, a name may mean one of them, so that pile is no longer searched.
  const left = piles
    .filter((pile) => pile !== target)
    .map((pile) => (pile === source.pile ? { ...pile, cards: pile.cards.slice(0, source.index) } : pile));
  return { ...spotsMoved(plan.slice(1), left), [source.card]: spotOf(source) };
}

export function cardStates(sprites: readonly Sprite[], context: RenderContext, lifted: Lifted): CardState[] {
  const [held, dragged] = [lifted.held, lifted.dragged].map(
    (placed) => placed && sprites.find(({ spot }) => spot === spotOf(placed)),
  );
  const planned = spotsMoved(context.plan, context.piles);
  const lit = context.lit.flatMap((name) => {
    const named = sprites.filter(({ card, revealed, showing }) => showing > 0 && name === (card ?? revealed));
    return named.length === 1 ? named : named.filter(({ spot }) => spot === planned[name]);
  });
  // Pairs that have left are dimmed too, or they would look like a second waste.
  const dimmedBelow = Object.fromEntries(
    context.piles.map(({ id, kind, faceDown }, at) => [
      id,
      kind === 'foundation' && context.layout.showsPair ? Infinity : faceDown + context.blocked[at],
    ]),
  );
  const carries = (base: Sprite | undefined, { pile, level }: Sprite, below: number = 0): boolean =>
    base?.pile === pile && level >= base.level - below;
  return sprites.map((sprite) => {
    const marked = context.marks[sprite.spot];
    const mark = lit.includes(sprite) && (marked ?? 'last') === 'last' ? 'lit' : marked;
    const top = mark && sprites.find(({ pile, depth }) => pile === sprite.pile && depth === 0);
    const underHeld = carries(held, sprite, 1) && !carries(held, sprite);
    return {
      ...sprite,
      id: `${context.uid}-${sprite.spot}`,
      layer: sprite.layer + (carries(dragged, sprite) ? RAISED : 0),
      playable: context.playable && sprite.card !== undefined,
      tabStop: context.tabStop === sprite.spot,
      mark,
      reach: mark === 'lit' ? sprite.showing - context.layout.card.height : (top ?? sprite).y - sprite.y,
      compact: context.layout.compact,
      fourColour: context.fourColour,
      held: carries(held, sprite),
      dimmed: sprite.card !== undefined && sprite.level < dimmedBelow[sprite.pile],
      covered: sprite.pinned || (sprite.depth > (sprite.showing > 0 ? 0 : 1) && !underHeld),
      unpainted: sprite.showing === 0 && sprite.depth > 1 && sprite.level > 0,
    };
  });
}

/** The word above a pile. Of cells and foundations that lie in several rows, only the first row has room for one. */
function captionOf({ id, kind, name, at, runLength }: PileView, layout: Layout): string {
  if (kind === 'cell') {
    const { y } = slotOf(layout, id);
    return y === (layout.slots.get('c1')?.y ?? y) ? name.replace(/ \d+$/, '') : '';
  }
  if (kind === 'foundation') return runLength ? 'runs' : name.startsWith(kind) ? '' : name.split(' ')[0];
  return at ? '' : id;
}

function countOf(pile: PileView, cardsInAll: number): string | undefined {
  const [size, { kind, runLength }] = [sizeOf(pile), pile];
  if (runLength) return `${Math.floor(size / runLength)}/${Math.floor(cardsInAll / runLength)}`;
  return kind === 'stock' && size > 0 ? String(size) : undefined;
}

export function slotStates(sprites: readonly Sprite[], context: RenderContext): SlotState[] {
  const spoken = sprites.filter(({ card, revealed, showing }) => showing > 0 && (card ?? revealed));
  spoken.sort((a, b) => a.level - b.level);
  const { piles, layout, redealsLeft, marks } = context;
  // A place in a picture is there only while a card shows in it, or may go to it.
  const shown = piles.filter(({ id, at }) => !at || marks[id] || spoken.some(({ pile }) => pile === id));
  return shown.map((pile) => {
    const isStock = pile.kind === 'stock';
    const drawButton = isStock ? layout.drawButton : undefined;
    return {
      ...slotOf(layout, pile.id),
      key: pile.id,
      id: `${context.uid}-${pile.id}`,
      playable: context.playable && (drawButton !== undefined || (pile.at ? sizeOf(pile) : pile.cards.length) === 0),
      tabStop: context.tabStop === pile.id,
      mark: marks[pile.id],
      kind: pile.kind,
      suit: pile.suit,
      count: countOf(pile, sprites.length),
      drawButton,
      label: pileLabel(pile, redealsLeft),
      caption: captionOf(pile, layout),
      redealsLeft: isStock ? redealsLeft : undefined,
      refills: isStock && Boolean(redealsLeft) && sizeOf(pile) === 0 && sizeOf(pileOfKind(piles, 'waste')) > 0,
      owns: spoken
        .filter((sprite) => sprite.pile === pile.id)
        .map(({ spot }) => `${context.uid}-${spot}`)
        .join(' '),
    };
  });
}
