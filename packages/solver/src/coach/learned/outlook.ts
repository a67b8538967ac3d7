import { STOCK, WASTE, type Board } from '@patience/rules/kernel';
import { heightsOn, stepUp, type Heights } from '../../chains/foundations.js';
import { barsDraw } from '../../chains/last-resort.js';
import { NO_SPOT, bitIn, homeless, spotOf, withRoom, type Spot } from '../../chains/spots.js';

/** The waste from its top card down. Outlooks share what they have in common. */
export interface Waste {
  readonly spot: Spot;
  readonly below: Waste | null;
  readonly height: number;
}

/** A face-up card that lies directly on face-down ones. */
export interface Head {
  readonly spot: Spot;
  readonly hidden: number;
}

/** What a player knows of a `Pool` and its talon: nothing of the unseen cards. Each step makes a new outlook. */
export class Outlook {
  /** For each chain, the face-up cards in the columns, and those of them that are not heads. */
  showing0: number = 0;
  showing1: number = 0;
  loose0: number = 0;
  loose1: number = 0;
  heights: Heights = 0;
  waste: Waste | null = null;
  heads: readonly Head[] = [];
  /** How many columns have no face-down card. */
  open: number = 0;
  stock: number = 0;
  /** How many face-down cards lie in the column whose top one is about to turn up. With 0, the next card is drawn. */
  turning: number = 0;

  /** The board's face-up cards must form a run in each column. */
  static of(board: Board): Outlook {
    const spotAt = (pile: number, index: number): Spot => spotOf(board.cards[(pile << 6) | index]);
    let outlook = new Outlook();
    for (let index = 0; index < board.height[WASTE]; index++) outlook = outlook.seeing(spotAt(WASTE, index));
    for (let column = 0; column < board.columns; column++) {
      const hidden = board.faceDown[column];
      if (hidden === 0) outlook.open++;
      else outlook.heads = [...outlook.heads, { spot: spotAt(column, hidden), hidden }];
      for (let index = hidden; index < board.height[column]; index++) {
        outlook.show(spotAt(column, index), hidden === 0 || index > hidden);
      }
    }
    outlook.heights = heightsOn(board);
    outlook.stock = board.height[STOCK];
    return outlook;
  }

  isShowing(spot: Spot): boolean {
    return ((spot >> 5 ? this.showing1 : this.showing0) & (1 << spot)) !== 0;
  }

  /** How many columns can be empty at once. */
  spaces(): number {
    return this.open - homeless(this.loose0, this.showing0) - homeless(this.loose1, this.showing1);
  }

  /** Whether a parent is free to take this card. */
  welcomes(spot: Spot): boolean {
    const welcome = spot >> 5 ? withRoom(this.loose1, this.showing1) : withRoom(this.loose0, this.showing0);
    return (welcome & (1 << spot)) !== 0;
  }

  /** Whether some arrangement allows a last-resort draw, given each chain's cards that go home next. */
  mayDraw(next0: number, next1: number): boolean {
    const { showing0, showing1, loose0, loose1 } = this;
    const top = this.waste?.spot ?? NO_SPOT;
    const spaces = this.spaces();
    return (
      !barsDraw(showing0, loose0, showing0 & ~loose0, bitIn(0, top), next0, spaces) &&
      !barsDraw(showing1, loose1, showing1 & ~loose1, bitIn(1, top), next1, spaces)
    );
  }

  /** After the waste's top card or a head finds a place in the columns. */
  placing(spot: Spot): Outlook {
    const next = this.lifting(spot);
    next.show(spot, true);
    return next;
  }

  /** After a card goes to its foundation. */
  sending(spot: Spot): Outlook {
    const next = this.lifting(spot);
    if (spot >> 5) next.loose1 &= next.showing1 &= ~(1 << spot);
    else next.loose0 &= next.showing0 &= ~(1 << spot);
    next.heights += stepUp(spot);
    return next;
  }

  /** After the card that is about to be seen turns out to be this one. */
  seeing(spot: Spot): Outlook {
    const next = this.copy();
    if (this.turning === 0) {
      next.waste = { spot, below: this.waste, height: (this.waste?.height ?? 0) + 1 };
      next.stock--;
      return next;
    }
    next.show(spot, this.turning === 1);
    if (this.turning === 1) next.open++;
    else next.heads = [...this.heads, { spot, hidden: this.turning - 1 }];
    return next;
  }

  private lifting(spot: Spot): Outlook {
    const next = this.copy();
    if (spot === this.waste?.spot) next.waste = this.waste.below;
    for (const head of this.heads) {
      if (head.spot !== spot) continue;
      next.heads = this.heads.filter((other) => other !== head);
      next.turning = head.hidden;
    }
    return next;
  }

  private show(spot: Spot, loose: boolean): void {
    if (spot >> 5) {
      this.showing1 |= 1 << spot;
      if (loose) this.loose1 |= 1 << spot;
    } else {
      this.showing0 |= 1 << spot;
      if (loose) this.loose0 |= 1 << spot;
    }
  }

  private copy(): Outlook {
    const next = new Outlook();
    next.showing0 = this.showing0;
    next.showing1 = this.showing1;
    next.loose0 = this.loose0;
    next.loose1 = this.loose1;
    next.heights = this.heights;
    next.waste = this.waste;
    next.heads = this.heads;
    next.open = this.open;
    next.stock = this.stock;
    return next;
  }
}
