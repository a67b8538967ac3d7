import { newGame } from '@patience/engine';
import { klondike, somerset, withHouseRules } from '@patience/rules';
import { dailyDeal, solve } from '@patience/solver';
import { expect, it } from 'vitest';
import { desk } from './cli.js';

const DATE = '2025-03-05';
const winOf = (deal: number) => solve(somerset, newGame(somerset, deal).point.position).moves;

it("plays a date's deal, keeps its name when resumed, and shows par and a result to share", () => {
  const { run } = desk();
  const [first, ...rest] = winOf(dailyDeal(somerset, DATE).deal);
  expect(run(`play somerset --daily ${DATE}`, first).stderr).toContain('Somerset, daily 5 Mar 2025: playing');
  const { stdout } = run('play --resume', [...rest, 'share'].join('\n'));
  const moves = rest.length + 1;
  expect(stdout).toContain(`You won in ${moves} moves! Par is ${moves}.`);
  expect(stdout).toContain(
    `Patience · Somerset · daily 5 Mar 2025\nWon in ${moves} moves · level with par\n` +
      `http://localhost:4173/play/somerset/?daily=${DATE}\n`,
  );
});

it('tells a program the date and par once it has won a daily deal', () => {
  const moves = winOf(dailyDeal(somerset, DATE).deal);
  const { json } = desk().run(`play somerset --daily ${DATE} --json`, ['share', ...moves].join('\n'));
  expect(json[0]).not.toHaveProperty('daily');
  expect(json[1].error).toMatch(/once the game is won/);
  expect(json.at(-1)).toMatchObject({ status: 'won', daily: DATE, par: moves.length, played: moves.length });
});

it('deals draw 3 a daily deal of its own', () => {
  const { json } = desk().run(`play klondike --daily ${DATE} --rule draw-count=3 --json`, 'resign');
  expect(json[1].deal).toBe(dailyDeal(withHouseRules(klondike, 'draw-count=3'), DATE).deal);
});

it("takes today from the player's time zone, with the game before or after --daily", () => {
  const { run, env } = desk();
  for (const [timeZone, command] of [
    ['Pacific/Kiritimati', 'play somerset --daily --json'],
    ['Pacific/Pago_Pago', 'play --json --daily somerset'],
  ]) {
    env.TZ = timeZone;
    const today = () => new Date().toLocaleDateString('sv', { timeZone });
    const [before, { game, daily }] = [today(), run(command, 'resign').json[1]];
    expect(game).toBe('somerset');
    expect([before, today()]).toContain(daily);
  }
});

it.each([
  ['somerset --daily 9999-12-31', /not out yet/],
  ['somerset --daily 2025-02-30', /the calendar has no/],
  ['somerset --daily 5.3.2025', /a date is written like/],
  ['somerset 2 --daily', /--daily chooses the deal/],
  ['--daily --resume', /cannot be used with/],
])('refuses play %s', (rest, message) => {
  expect(desk().run(`play ${rest}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
