import { statusOf, type AnyGame } from '@patience/engine';
import { MAX_UNMET } from '../limits.js';
import { ReadError, TOP, placeIn, refuse, refuseAt, unlessRefused, type Place } from '../read-error.js';
import { splitGames, unfenced } from '../read.js';
import type { RecordDefaults } from '../record/headers.js';
import type { RecordOptions } from '../record/parse.js';
import { afterTitle, tokenize, type Token } from '../record/tokens.js';
import { STATUSES, parseExpectation, type Solver } from './expectation.js';

/** An expectation that does not hold. Both texts are written as they would be after `expect`. */
export interface Unmet extends Place {
  readonly expected: string;
  readonly found: string;
}

export interface ScriptResult {
  /** Where the record starts. For any other form it is the top of the file. */
  readonly place: Place;
  /** What a `Test` header calls it. */
  readonly name?: string;
  /** The game, if the script could be played to its end. Otherwise `error` is what stopped it. */
  readonly game?: AnyGame;
  readonly error?: unknown;
  /** How many expectations were checked, a `Result` header among them. */
  readonly checked: number;
  readonly unmet: readonly Unmet[];
  readonly passed: boolean;
}

/** The lines above a file's first header are its title, so an expectation there would never be checked. */
function checkTitle(text: string): void {
  for (const { 1: rest, index } of text.slice(0, afterTitle(text)).matchAll(/^[^\S\r\n]*expect\b([^#\r\n]*)/gim)) {
    if (unlessRefused(() => parseExpectation(rest))) refuseAt(text, index, 'an expectation goes below the headers');
  }
}

/** Whether a record has `expect` lines, which a game does not keep. */
export function hasExpectations(text: string): boolean {
  for (const { kind } of tokenize(unfenced(text))) if (kind === 'expect') return true;
  return false;
}

/** Checks games that its user finds and opens. `checkScripts` does it all for one text. */
export class ScriptChecker {
  private text: string = '';
  private place: Place = TOP;
  private headers: readonly Token[] = [];
  private checked: number = 0;
  private unmet: Unmet[] = [];

  constructor(private readonly solver?: Solver) {}

  /** What to give `splitGames` in place of these defaults, so that the checker hears each expectation. */
  listening<Defaults extends RecordDefaults>(defaults: Defaults): Defaults & RecordOptions {
    return { ...defaults, listener: { begin: this.begin.bind(this), expect: this.expect.bind(this) } };
  }

  /** Plays a game that was found with `listening`. Whatever `open` throws becomes the result's `error`. */
  check(open: () => AnyGame): ScriptResult {
    this.place = TOP;
    this.headers = [];
    this.checked = 0;
    this.unmet = [];
    let outcome: Pick<ScriptResult, 'game' | 'error'>;
    try {
      outcome = { game: open() };
    } catch (error) {
      outcome = { error };
    }
    if (outcome.game) this.checkResult(outcome.game);
    const { place, headers, checked, unmet } = this;
    const name = headers.find(({ text }) => /^test$/i.test(text))?.value;
    return { place, name, ...outcome, checked, unmet, passed: outcome.game !== undefined && unmet.length === 0 };
  }

  private begin(text: string, offset: number, tags: readonly Token[]): void {
    this.text = text;
    this.place = placeIn(text, offset);
    this.headers = tags;
    // A title holds no ], so only the first record has none before it.
    if (!text.slice(0, offset).includes(']')) checkTitle(text);
  }

  private expect({ text, offset }: Token, game: AnyGame): void {
    const found = parseExpectation(text)(game, this.solver);
    const isOneTooMany = found && this.unmet.length === MAX_UNMET;
    if (isOneTooMany) refuse(`a script stops after ${MAX_UNMET} unmet expectations`, 'too-large');
    this.checked++;
    if (found) this.unmet.push({ ...placeIn(this.text, offset), expected: text.replace(/^[\s:]+/, '').trim(), found });
  }

  /** Logs and links keep a record's headers as tags, so they are checked too. */
  private checkResult(game: AnyGame): void {
    for (const [name, value] of Object.entries(game.start.tags ?? {})) {
      const status = /^result$/i.test(name) && STATUSES.find((each) => each === value.trim().toLowerCase());
      if (!status) continue;
      this.checked++;
      if (statusOf(game) === status) continue;
      const place = placeIn(this.text, this.headers.find(({ text }) => text === name)?.offset ?? 0);
      this.unmet.push({ ...place, expected: `status ${status}`, found: `status ${statusOf(game)}` });
    }
  }
}

/** Plays each game in a text, and checks what it expects. Text that cannot be read gives a result with an `error`. */
export function* checkScripts(text: string, defaults: RecordDefaults = {}, solver?: Solver): Generator<ScriptResult> {
  const checker = new ScriptChecker(solver);
  try {
    for (const open of splitGames(text, checker.listening(defaults))) yield checker.check(open);
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    yield { place: TOP, error, checked: 0, unmet: [], passed: false };
  }
}
