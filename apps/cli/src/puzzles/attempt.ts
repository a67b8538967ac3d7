import { isRefusal, newGame, perform, type Game, type Move } from '@patience/engine';
import { PatienceError, quote } from '@patience/rules';
import { explainLoss, judgeMove, type Alternative, type Why } from '@patience/solver';
import { RULINGS, quickRuling, type Ruling } from '@patience/solver/puzzles';
import { expandMove } from '../play/short-moves.js';
import type { Chosen } from './choose.js';
import { recordTry } from './progress.js';

export interface Tried {
  readonly move: Move;
  readonly ruling: Ruling;
  /** For a wrong move, what it makes impossible. */
  readonly why: Why | null;
}

export interface Answer {
  /** Why the tempting move loses. */
  readonly why: Why;
  readonly alternative: Alternative;
}

/** One player at one puzzle. Their results are recorded as they come. */
export class Attempt {
  /** The puzzle, with the waiting moves that have been made. */
  game: Game;

  constructor(readonly puzzle: Chosen) {
    this.game = newGame(puzzle.rules, puzzle.position);
  }

  /** Judges a move as a player types it. Only a waiting move stays on the table. @throws PatienceError */
  play(text: string): Tried {
    const { rules, point } = this.game;
    const input = expandMove(this.game, text);
    if (!input) throw new PatienceError('bad-syntax', `${quote(text)} is not a move`);
    const after = perform(this.game, { type: 'move', move: input });
    if (isRefusal(after)) throw new PatienceError('illegal', after.message);
    const move = after.point.move as Move;
    const ruling = quickRuling(this.puzzle, point, move) ?? RULINGS[judgeMove(rules, point.position, move)];
    if (ruling === 'waiting') this.game = after;
    else if (ruling !== 'undecided') this.record(ruling === 'right');
    const loss = ruling === 'wrong' ? explainLoss(rules, point.position, move) : null;
    return {
      move,
      ruling,
      why: loss && { text: loss.text, ifPlayed: loss.ifPlayed, cards: loss.cards, claim: loss.claim },
    };
  }

  restart(): void {
    this.game = newGame(this.puzzle.rules, this.puzzle.position);
  }

  /** To see the answer before solving the puzzle is to miss it. */
  answer(): Answer | null {
    const { rules, position, tempting } = this.puzzle;
    const loss = explainLoss(rules, position, tempting);
    this.record(false);
    if (!loss) return null;
    const { alternative, ...why } = loss;
    return { why, alternative };
  }

  private record(right: boolean): void {
    if (this.puzzle.number) recordTry(this.puzzle.rules, this.puzzle.number, right);
  }
}
