// What a player does at the table.
import { expect, type Page } from '@playwright/test';
import { lineOf, whyNot } from '@patience/engine';
import { endsOf, legalMoves, viewOf, type Move } from '@patience/rules';
import { firstStep, recentViews } from '@patience/session';
import { hint, isDeadEnd, solve, viewsNeeded } from '@patience/solver';
import { button, card, doubleTap, drag, link, said, openOptions } from '../table.js';
import type { Attempt } from './model.js';
import type { Player } from './player.js';
import type { Step } from './steps.js';

const legalIn = ({ rules, game, status }: Attempt) =>
  status === 'playing' ? legalMoves(rules, game.point.position) : [];
const isStuck = ({ rules, game }: Attempt) => isDeadEnd(rules, viewOf(game.point.position));
const isLive = ({ attempt }: Player) => attempt?.status === 'playing' && !isStuck(attempt);
const can = ({ attempt }: Player, type: 'restart' | 'resign' | 'finish') =>
  !!attempt && !whyNot(attempt.game, { type });

/** Plays moves by their keys, which work whatever lies over the table. A round trip for each would be too slow. */
function type(page: Page, moves: readonly Move[]) {
  return page.evaluate(async (all) => {
    for (const move of all) {
      const [name, to] = move.split('-');
      if (to) document.querySelector<HTMLElement>(`[data-card="${name}"]`)!.focus();
      const key = to?.at(-1) ?? 'd';
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      await new Promise((drawn) => setTimeout(drawn));
    }
  }, moves);
}

/** Plays the moves that `next` gives, until it has none or the game is over. */
async function playOn(player: Player, next: (count: number) => Move | undefined) {
  const [attempt, moves] = [player.attempt!, [] as Move[]];
  for (let move; attempt.status === 'playing' && (move = next(moves.length)); moves.push(move)) {
    player.model.perform(attempt, { type: 'move', move });
  }
  await type(player.page, moves);
}

const wasStuck = ({ rules, game }: Attempt) => lineOf(game).some(({ position }) => isDeadEnd(rules, viewOf(position)));

/** Whether no notice or button lies over the cards. */
const isClear = (player: Player) =>
  isLive(player) && !wasStuck(player.attempt!) && !player.device.full && !can(player, 'finish');

async function makeMove(player: Player) {
  const { page, model } = player;
  const attempt = player.attempt!;
  const legal = legalIn(attempt);
  const move = player.pick(legal);
  const name = endsOf(move).card;
  const isOnTop = viewOf(attempt.game.point.position).columns.some(({ cards }) => cards.at(-1) === name);
  const isOnlyMove = legal.filter((other) => endsOf(other).card === name).length === 1;
  player.note(move);
  if (!isClear(player) || player.oneIn(2)) await type(page, [move]);
  else if (name && isOnTop && isOnlyMove) await doubleTap(card(page, name), 'mouse');
  else await drag(page, move);
  model.perform(attempt, { type: 'move', move });
}

async function fromMenu(player: Player, type: 'restart' | 'resign') {
  const { page } = player;
  await player.press(button(page, 'Menu'));
  await player.press(button(page, type === 'restart' ? 'Restart' : 'Resign'));
  if (type === 'resign') await player.press(button(page, 'Resign'));
  player.model.perform(player.attempt!, { type });
}

function winFrom({ rules, game }: Attempt) {
  return [...solve(rules, game.point.position, { nodes: 200_000 }).moves];
}

/** Plays to a win, if the solver finds one. With autoplay off, `stopsShort` leaves the last cards for later. */
async function win(player: Player, stopsShort: boolean) {
  const attempt = player.attempt!;
  if (winFrom(attempt).length === 0 && can(player, 'restart')) await fromMenu(player, 'restart');
  let plan = winFrom(attempt);
  await playOn(player, () => {
    if (can(player, 'finish')) return undefined;
    // Autoplay may have taken cards that the plan meant to move.
    while (plan.length > 0 && whyNot(attempt.game, { type: 'move', move: plan[0] })) {
      plan = plan[0].endsWith('-f') ? plan.slice(1) : winFrom(attempt);
    }
    return plan.shift();
  });
  if (can(player, 'finish') && !stopsShort) await finish(player);
  player.note(attempt.status === 'won' ? 'won' : attempt.win ? 'all but won' : 'not won');
}

async function finish(player: Player) {
  await player.press(button(player.page, 'Finish the game'));
  player.model.perform(player.attempt!, { type: 'finish' });
}

/** Plays at random until no move is left, if that happens soon. */
async function playBadly(player: Player) {
  const attempt = player.attempt!;
  await playOn(player, (count) => (count < 40 ? player.pick(legalIn(attempt)) : undefined));
  player.note(attempt.status);
}

async function takeHint(player: Player) {
  const { page, model } = player;
  const attempt = player.attempt!;
  await player.press(button(page, 'Hint'));
  // A game that has gone on from a dead end is still at one.
  const deadEnd = page.getByRole('region', { name: 'Result' });
  await said(page).filter({ hasNotText: 'Thinking' }).or(deadEnd).first().waitFor();
  if (await deadEnd.isVisible()) return;
  if (!attempt.game.assisted) model.perform(attempt, { type: 'assist' });
  const advice = hint(attempt.rules, ...recentViews(attempt.game, viewsNeeded));
  const isOneMove = advice.move && firstStep(advice.plan).length === 1;
  const isShown = (await said(page).first().innerText()).startsWith(advice.reason);
  if (!isOneMove || !isShown || player.oneIn(2)) return page.keyboard.press('Escape');
  const { move } = advice;
  player.note(move);
  await player.press(button(page, 'Play it'));
  model.perform(attempt, { type: 'move', move });
}

async function stepThrough(player: Player, type: 'undo' | 'redo') {
  const [target, twice] = [button(player.page, type === 'undo' ? 'Undo' : 'Redo'), player.oneIn(3)];
  // These two are meant to be pressed in quick succession.
  await target.click({ force: true, clickCount: twice ? 2 : 1 });
  for (let press = twice ? 2 : 1; press > 0; press--) player.model.perform(player.attempt!, { type });
}

/** Presses Deal in the open dialog, which must say first if that gives up a game. */
export async function deal(player: Player, rules: Attempt['rules'], over: Attempt | undefined) {
  const { page, model } = player;
  const number = player.oneIn(3) ? undefined : 1 + player.random(4);
  await page.getByLabel('Deal number').fill(String(number ?? ''));
  await expect(button(page, 'Deal')).toHaveAccessibleDescription(over?.atStake ? /counts as a loss/ : '');
  await player.press(button(page, 'Deal'));
  model.dealOver(over);
  await player.begin(rules, { deal: number, fresh: true });
}

/** Pauses or resumes, by its button or its key. */
export async function togglePause(player: Player) {
  // A message would lie over the button.
  await player.page.keyboard.press('Escape');
  const attempt = player.attempt!;
  if (player.oneIn(2)) await player.page.keyboard.press('b');
  else await player.press(button(player.page, attempt.paused ? 'Resume' : 'Pause'));
  attempt.paused = !attempt.paused;
}

export const PLAYING: Record<string, Step> = {
  pause: { weight: 6, when: ({ attempt }) => attempt?.status === 'playing', run: togglePause },
  move: { weight: 12, when: ({ attempt }) => attempt?.status === 'playing', run: makeMove },
  undo: { weight: 6, when: ({ attempt }) => !!attempt?.begun, run: (player) => stepThrough(player, 'undo') },
  redo: { weight: 2, when: ({ attempt }) => !!attempt?.begun, run: (player) => stepThrough(player, 'redo') },
  hint: { weight: 3, when: isLive, run: takeHint },
  win: { weight: 5, when: ({ attempt }) => attempt?.status === 'playing', run: (player) => win(player, false) },
  'all but win': {
    weight: 2,
    when: ({ attempt }) => attempt?.status === 'playing',
    run: (player) => win(player, true),
  },
  finish: { weight: 5, when: (player) => can(player, 'finish'), run: finish },
  'play badly': { weight: 4, when: isLive, run: playBadly },
  restart: { weight: 1, when: (player) => can(player, 'restart'), run: (player) => fromMenu(player, 'restart') },
  resign: { weight: 3, when: (player) => can(player, 'resign'), run: (player) => fromMenu(player, 'resign') },
  'new deal': {
    weight: 6,
    when: ({ attempt }) => !!attempt,
    async run(player) {
      await player.press(button(player.page, 'New deal'));
      if (player.attempt!.atStake) await player.press(button(player.page, 'Give up and deal'));
      player.model.dealOver(player.attempt);
      await player.begin(player.attempt!.rules, { fresh: true });
    },
  },
  'deal from the options': {
    weight: 4,
    when: ({ attempt }) => !!attempt,
    async run(player) {
      await openOptions(player.page);
      await deal(player, player.attempt!.rules, player.attempt);
    },
  },
  'next deal': {
    weight: 20,
    when: (player) => !!player.attempt && !isLive(player),
    async run(player) {
      await player.press(link(player.page, 'Next deal'));
      player.model.dealOver(player.attempt);
      await player.begin(player.attempt!.rules, { fresh: true });
    },
  },
};
