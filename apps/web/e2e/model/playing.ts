// What a player does at the table.
import { expect, type Page } from '@playwright/test';
import { lineOf, whyNot, type AnyGame } from '@patience/engine';
import {
  isBuilder,
  legalMoves,
  locateMove,
  movesAt,
  viewOf,
  type AnyRules,
  type Move,
  type PlacedCard,
} from '@patience/rules';
import { firstStep, recentViews } from '@patience/session';
import { hint, isDeadEnd, solve, viewsNeeded } from '@patience/solver';
import { button, card, doubleTap, link, openOptions, pilesIn, pointsIn, said, stroke } from '../table.js';
import type { Attempt } from './model.js';
import type { Player } from './player.js';
import type { Step } from './steps.js';

const legalIn = ({ rules, game, status }: Attempt) =>
  status === 'playing' ? legalMoves(rules, game.point.position) : [];
const isStuck = ({ rules, game }: Attempt) => isDeadEnd(rules, viewOf(game.point.position));
const isLive = ({ attempt }: Player) => attempt?.status === 'playing' && !isStuck(attempt);
const can = ({ attempt }: Player, type: 'restart' | 'resign' | 'finish') =>
  !!attempt && !whyNot(attempt.game, { type });

/** A key, and the selector of the card that it is pressed on. */
type Press = [key: string, selector?: string];

function keysFor(game: AnyGame, move: Move): Press[] {
  const { source, partner } = locateMove(move, pilesIn(game));
  // The table has its own order of cells, so a pile is named only to tell twins apart.
  const on = ({ card, pile }: PlacedCard) => `[data-card="${card}"]${pile.prefix ? `[data-in="${pile.id}"]` : ''}`;
  if (!source) return [['d']];
  if (!partner) return [[move.at(-1)!, on(source)]];
  return [
    [' ', on(source)],
    ['Enter', on(partner)],
  ];
}

/** Keys work whatever lies over the table. A round trip for each would be too slow. */
function type(page: Page, presses: readonly Press[]) {
  return page.evaluate(async (all) => {
    for (const [key, selector] of all) {
      if (selector) {
        // A card that the last move uncovered turns up a moment later.
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        const twins = [...document.querySelectorAll<HTMLElement>(selector)];
        twins.sort((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex))[0].focus();
      }
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      await new Promise((drawn) => setTimeout(drawn));
    }
  }, presses);
}

/** Plays the moves that `next` gives, until it has none or the game is over. */
async function playOn(player: Player, next: (count: number) => Move | undefined) {
  const [attempt, presses] = [player.attempt!, [] as Press[]];
  for (let move, count = 0; attempt.status === 'playing' && (move = next(count)); count++) {
    presses.push(...keysFor(attempt.game, move));
    player.model.perform(attempt, { type: 'move', move });
  }
  await type(player.page, presses);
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
  const { source } = locateMove(move, pilesIn(attempt.game));
  const isOnTop =
    isBuilder(attempt.rules) && source?.pile.kind === 'column' && source.pile.cards.at(-1) === source.card;
  player.note(move);
  if (!isClear(player) || player.oneIn(2)) await type(page, keysFor(attempt.game, move));
  else if (isOnTop && movesAt(source, legal).length === 1) await doubleTap(card(page, source.card), 'mouse');
  else await stroke(page, await pointsIn(page, attempt.game, move));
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
export async function deal(player: Player, usual: AnyRules, over: Attempt | undefined) {
  const { page, model } = player;
  const change = player.vary(model.nextRules(usual, player.attempt));
  if (change) {
    const { rule, value, varied } = change;
    player.note(`${rule.name}=${value}`);
    const choice = page.getByRole('group', { name: rule.variants ? /^(Suits|Cards per draw)/ : rule.question });
    await choice.getByRole('radio', { name: { on: 'Yes', off: 'No' }[value] ?? value.replace('-', ' ') }).check();
    model.chosen.set(usual, varied);
  }
  const number = player.oneIn(3) ? undefined : 1 + player.random(4);
  await page.getByLabel('Deal number').fill(String(number ?? ''));
  await expect(button(page, 'Deal')).toHaveAccessibleDescription(over?.atStake ? /counts as a loss/ : '');
  await player.press(button(page, 'Deal'));
  model.dealOver(over);
  await player.begin(model.nextRules(usual, player.attempt), { deal: number, fresh: true });
}

function dealtAnew(player: Player) {
  const { model, attempt } = player;
  model.dealOver(attempt);
  return player.begin(model.nextRules(attempt!.usual, attempt), { fresh: true });
}

/** Pauses or resumes, by its button or its key. */
export async function togglePause(player: Player) {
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
      await dealtAnew(player);
    },
  },
  'deal from the options': {
    weight: 4,
    when: ({ attempt }) => !!attempt,
    async run(player) {
      await openOptions(player.page);
      await deal(player, player.attempt!.usual, player.attempt);
    },
  },
  'next deal': {
    weight: 20,
    when: (player) => !!player.attempt && !isLive(player),
    async run(player) {
      await player.press(link(player.page, 'Next deal'));
      await dealtAnew(player);
    },
  },
};
