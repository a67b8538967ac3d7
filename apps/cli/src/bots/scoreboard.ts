import { intervalOf } from '@patience/solver';
import { count, percent, plain } from '../terminal/words.js';
import type { Fault } from './bot-process.js';
import { pairedInterval } from './intervals.js';
import type { Played } from './referee.js';

/** What the text calls each of two players. */
export const LABELS: string = 'AB';

function describeShare(won: number, games: number): string {
  const [low, high] = intervalOf({ winnable: won, unwinnable: games - won, unknown: 0 });
  return `${won} of ${games} (${percent(won / games)}), 95% interval ${percent(low)} to ${percent(high)}`;
}

function points(share: number): string {
  return `${share > 0 ? '+' : ''}${(share * 100).toFixed(2)}`;
}

function describeComparison(firstOnly: number, secondOnly: number, both: number, deals: number): string[] {
  const neither = deals - both - firstOnly - secondOnly;
  const [low, high] = pairedInterval(firstOnly, secondOnly, deals);
  const better = low > 0 ? 'A' : high < 0 ? 'B' : undefined;
  return [
    `Only A won ${count(firstOnly, 'deal')}, only B ${secondOnly}, both ${both}, neither ${neither}`,
    `A less B: ${points((firstOnly - secondOnly) / deals)} points, paired 95% interval ${points(low)} to ${points(high)}`,
    better ? `${better} is the better player.` : 'These deals do not tell the two apart.',
  ];
}

/** The totals of one player, or of two on the same deals. */
export class Scoreboard {
  private deals: number = 0;
  private wonByAll: number = 0;
  private readonly sides: readonly { won: number; readonly faults: Map<Fault, number> }[];

  constructor(private readonly players: readonly string[]) {
    this.sides = players.map(() => ({ won: 0, faults: new Map() }));
  }

  /** Takes each player's game of one deal. */
  add(games: readonly Played[]): void {
    this.deals++;
    if (games.every(({ status }) => status === 'won')) this.wonByAll++;
    games.forEach(({ status, fault }, index) => {
      const side = this.sides[index];
      if (status === 'won') side.won++;
      if (fault) side.faults.set(fault, (side.faults.get(fault) ?? 0) + 1);
    });
  }

  describe(): string[] {
    const { deals, players, wonByAll: both } = this;
    if (deals === 0) return [];
    const shares = this.sides.map(({ won, faults }) => {
      const forfeits = [...faults].map(([fault, games]) => `${fault} ${games}`).join(', ');
      return [`Won ${describeShare(won, deals)}`, ...(forfeits ? [`Forfeited: ${forfeits}`] : [])];
    });
    if (players.length === 1) return shares[0];
    const [firstOnly, secondOnly] = this.sides.map(({ won }) => won - both);
    const totals = shares.map((lines, side) => [`${LABELS[side]}: ${plain(players[side])}`, ...lines].join('\n  '));
    return [...totals, ...describeComparison(firstOnly, secondOnly, both, deals)];
  }
}
