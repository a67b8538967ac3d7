// What docs/playing.md says a player's record is. It takes the rules of play from the engine, and nothing from the app.
import { newGame, scoresOf, startGame, statusOf, type AnyGame, type Command } from '@patience/engine';
import { builtInGame, finishingMoves, houseRulesOf, sameRules, type AnyRules } from '@patience/rules';

interface Score {
  moves: number;
  time: number;
  assisted: boolean;
  /** When it was reached. */
  at: number;
}

export class Attempt {
  game: AnyGame;
  begun = false;
  paused = false;
  /** The standard score of the first line that was played to its last card. */
  finalScore?: number;
  /** The standard score when it first counted as won. */
  winningScore?: number;
  /** Milliseconds on its timer. */
  time = 0;
  /** The score after the last thing that the player did to it. */
  last: Score;
  /** "It is won once all that is left is to send the cards home", and nothing later changes that. */
  win?: Score;
  /** When it first had no moves left, was resigned or was dealt over, if that came before any win. */
  lostAt?: number;
  gaveUpAt?: number;
  /** The date whose daily deal it is. */
  daily?: string;
  /** The comments on its deal, written on the replay page. */
  notes: string[] = [];

  constructor(
    readonly id: string,
    readonly rules: AnyRules,
    readonly deal: number,
    now: number,
  ) {
    this.game = newGame(rules, deal);
    this.last = { moves: 0, time: 0, assisted: false, at: now };
  }

  /** Its game without house rules. */
  get usual() {
    return builtInGame(this.rules)!;
  }

  /** The title of its table in the statistics, where each variant of a game has one. */
  get table() {
    const rule = houseRulesOf(this.usual).find(({ variants }) => variants);
    return [this.rules.title, rule?.variants![rule.values.indexOf(rule.valueIn(this.rules))] ?? []].flat().join(', ');
  }

  get status() {
    return statusOf(this.game);
  }

  /** The standard score on the table, in a game that has one. */
  get score(): number | undefined {
    return scoresOf(this.game).standard;
  }

  /** Whether dealing anew gives it up. A game that was given up is taken up again by playing on in it. */
  get atStake() {
    return this.begun && this.status === 'playing' && !this.win && (this.gaveUpAt ?? 0) < this.last.at;
  }
}

export class Model {
  attempts: Attempt[] = [];
  /** Each attempt's first loss and first win, in the order that they happened. */
  readonly allEndings: { attempt: Attempt; won: boolean }[] = [];
  readonly deleted = new Set<string>();
  /** Each game for which the player has chosen house rules, with them. */
  readonly chosen = new Map<AnyRules, AnyRules>();

  constructor(
    public now: number,
    readonly autoplay: boolean,
  ) {}

  get today() {
    return new Date(this.now).toISOString().slice(0, 10);
  }

  /** The rules of a new deal. Those of the table carry over, unless the player has chosen some. */
  nextRules(usual: AnyRules, onTable?: Attempt) {
    return this.chosen.get(usual) ?? onTable?.rules ?? usual;
  }

  /** A timer runs from the first move to the first win, while a move is left and a tab shows the cards. */
  pass(milliseconds: number, inSight: readonly (Attempt | undefined)[]) {
    this.now += milliseconds;
    for (const attempt of new Set(inSight)) {
      if (attempt?.begun && attempt.status === 'playing' && !attempt.win && !attempt.paused)
        attempt.time += milliseconds;
    }
  }

  /** A command that the rules refuse changes nothing. */
  perform(attempt: Attempt, command: Command) {
    const actor = startGame(attempt.rules, { game: attempt.game, autoplay: this.autoplay, autoFinish: 'if-free' });
    actor.send(command);
    const { game } = actor.getSnapshot().context;
    if (game.log.length === attempt.game.log.length) return;
    attempt.game = game;
    if (attempt.status === 'won') attempt.finalScore ??= attempt.score;
    attempt.begun ||= command.type === 'move';
    attempt.last = { moves: game.point.depth, time: attempt.time, assisted: game.assisted, at: this.now };
    if (!attempt.begun || attempt.win) return;
    if (attempt.status === 'lost' || attempt.status === 'resigned') return this.#lose(attempt);
    const rest = attempt.status === 'won' ? [] : finishingMoves(attempt.rules, game.point.position);
    if (!rest) return;
    attempt.win = { ...attempt.last, moves: attempt.last.moves + rest.length };
    attempt.winningScore = attempt.score;
    this.allEndings.push({ attempt, won: true });
  }

  #lose(attempt: Attempt) {
    if (attempt.lostAt === undefined) this.allEndings.push({ attempt, won: false });
    attempt.lostAt ??= this.now;
  }

  dealOver(attempt: Attempt | undefined) {
    if (!attempt?.atStake) return;
    attempt.gaveUpAt = this.now;
    this.#lose(attempt);
  }

  delete(attempt: Attempt) {
    this.attempts = this.attempts.filter((other) => other !== attempt);
    this.deleted.add(attempt.id);
  }

  /** Those of the games that have not been deleted. */
  get endings() {
    return this.allEndings.filter(({ attempt }) => !this.deleted.has(attempt.id));
  }

  find(id: string | null) {
    return this.attempts.find((attempt) => attempt.id === id);
  }

  /** The game played last comes first. A deal that was only looked at is left out. */
  get history() {
    const listed = this.attempts.filter(({ begun, status }) => begun || status === 'resigned');
    return listed.sort((a, b) => b.last.at - a.last.at);
  }

  /** The game that Continue leads to. */
  inPlay(usual: AnyRules) {
    return this.history.find((attempt) => attempt.usual === usual && attempt.atStake);
  }

  /** The first loss that can be taken up again, in the game that has the latest result. */
  get oldestLoss() {
    const attempts = this.endings.map(({ attempt }) => attempt);
    return attempts.find(({ table, win, status }) => table === attempts.at(-1)?.table && !win && status !== 'resigned');
  }

  /** The game whose deal of the day the home page offers, once anything has been played. */
  get dailyGame(): AnyRules | undefined {
    return (this.history.find(({ daily }) => daily) ?? this.history[0])?.usual;
  }

  /** The shortest win of today's deal, which the home page leads to. */
  dailyWin(usual: AnyRules) {
    const wins = this.history.filter((each) => each.usual === usual && each.daily === this.today && each.win);
    return wins.sort((a, b) => a.win!.moves - b.win!.moves).at(0);
  }

  /** The tables that the statistics show. The one with the latest result comes first. */
  get tables() {
    const results = this.endings.filter(({ attempt, won }) => won || !attempt.win);
    return [...new Set(results.map(({ attempt }) => attempt.table).reverse())];
  }

  /** "Your unfinished game of that deal". */
  unfinished(rules: AnyRules, deal: number) {
    return this.history.find((each) => sameRules(each.rules, rules) && each.deal === deal && each.status === 'playing');
  }

  statistics(table: string) {
    const endings = this.allEndings.filter(({ attempt }) => attempt.table === table);
    const attempts = [...new Set(endings.map(({ attempt }) => attempt))].filter(({ id }) => !this.deleted.has(id));
    const results = attempts.map(({ win }) => win);
    const scores = attempts.flatMap(({ win, last, finalScore, winningScore, score }) =>
      (win ?? last).assisted ? [] : (finalScore ?? winningScore ?? score ?? []),
    );
    const wins = results.filter((win) => win !== undefined);
    const unassisted = wins.filter(({ assisted }) => !assisted);
    const totalTime = unassisted.reduce((sum, { time }) => sum + time, 0);
    const streaks = endings
      .filter(({ attempt }, index) => endings[index + 1]?.attempt !== attempt)
      .map(({ attempt, won }) => (!won ? ' ' : this.deleted.has(attempt.id) ? '' : 'W'))
      .join('')
      .split(' ')
      .map((streak) => streak.length);
    return {
      Played: results.length,
      Won: wins.length,
      'Win rate': `${Math.round((100 * wins.length) / results.length)}%`,
      Streak: streaks.at(-1)!,
      'Best streak': Math.max(...streaks),
      'Assisted wins': wins.length - unassisted.length,
      'Best time': unassisted.length > 0 ? onTimer(Math.min(...unassisted.map(({ time }) => time))) : '–',
      'Average time': unassisted.length > 0 ? onTimer(totalTime / unassisted.length) : '–',
      ...(attempts[0].score !== undefined && { 'Best score': scores.length > 0 ? Math.max(...scores) : '–' }),
      'Fewest moves': unassisted.length > 0 ? Math.min(...unassisted.map(({ moves }) => moves)) : '–',
    };
  }
}

/** "0:07", "12:30", "26:02:03". */
export function onTimer(milliseconds: number) {
  const [hours, rest] = [Math.floor(milliseconds / 3_600_000), new Date(milliseconds).toISOString().slice(14, 19)];
  return hours > 0 ? `${hours}:${rest}` : rest.replace(/^0/, '');
}
