// Holding each page against the model.
import { expect, type Page } from '@playwright/test';
import { MAIN_GAMES, houseRulesIn } from '@patience/rules';
import { scrubber } from '../replay.js';
import { statisticsShown } from '../shown.js';
import { rows } from '../store.js';
import { expectShown, figure, link } from '../table.js';
import { onTimer, type Attempt, type Model } from './model.js';
import { soon, type Tab } from './player.js';

const RESULTS = { playing: 'Unfinished', won: 'Won', lost: 'Lost', resigned: 'Resigned' };
const ROWS_AT_FIRST = 20;

export const notesOn = (page: Page) =>
  page
    .getByRole('list', { name: 'Moves' })
    .getByRole('listitem')
    .filter({ hasText: /Note \d/ });

async function checkTable(page: Page, { game, status, win, time, score, paused }: Attempt) {
  await expect(page.locator('[data-status]')).toHaveAttribute('data-status', status);
  await expect(figure(page, 'Moves')).toHaveText(String(game.point.depth));
  await expect(page.getByRole('timer')).toHaveText(onTimer(win?.time ?? time));
  await expect(figure(page.locator('.heading'), 'Score')).toHaveText(score === undefined ? [] : [String(score)]);
  await (paused ? expect(page.locator('[data-card]')).toHaveCount(0) : expectShown(page, game));
}

function rowOf(attempt: Attempt) {
  const { id, win, status, gaveUpAt, lostAt, last, time, daily } = attempt;
  const score = win ?? { ...last, time };
  return {
    id,
    result: RESULTS[win ? 'won' : status],
    score: `${score.moves} ${score.moves === 1 ? 'move' : 'moves'} · ${onTimer(score.time)}`,
    day: new Date(last.at).getUTCDate(),
    daily: daily !== undefined,
    givenUp: !win && status === 'playing' && gaveUpAt !== undefined,
    loss: !win && status === 'playing' && lostAt !== undefined,
    assisted: score.assisted,
    copy: false,
    houseRules: houseRulesIn(attempt.rules).match(/=/g)?.length,
  };
}

function rowsShown(page: Page) {
  return rows(page).evaluateAll((items: HTMLElement[]) =>
    items.map(({ dataset, innerText: text }) => ({
      id: dataset.id,
      result: /^(\w+) · /m.exec(text.slice(text.indexOf('\n')))?.[1],
      score: /\d+ moves? · [\d:]+/.exec(text)?.[0],
      day: Number(/:\d\d · (\d+) /.exec(text)?.[1]),
      daily: /daily/i.test(text),
      givenUp: text.includes('given up'),
      loss: text.includes('counts as a loss'),
      assisted: text.includes('assisted'),
      copy: text.includes('copy'),
      houseRules: text.match(/\w: /g)?.length,
    })),
  );
}

async function checkHistory(page: Page, { history }: Model) {
  if (history.length === 0) await expect(page.getByText('No games yet')).toBeVisible();
  await soon(() => rowsShown(page)).toEqual(history.slice(0, ROWS_AT_FIRST).map(rowOf));
}

async function checkStatistics(page: Page, model: Model) {
  const tables = model.tables.map((table) => [
    table,
    Object.fromEntries(Object.entries(model.statistics(table)).map(([name, value]) => [name, String(value)])),
  ]);
  await page.locator('main p').last().waitFor();
  await soon(async () => Object.entries(await statisticsShown(page))).toMatchObject(tables);
}

async function checkGames(page: Page, model: Model) {
  for (const rules of new Set([...MAIN_GAMES, ...model.history.map(({ usual }) => usual)])) {
    const inPlay = model.inPlay(rules);
    const way = link(page, `${inPlay ? 'Continue' : 'Play'} ${rules.title}`);
    await expect(way).toHaveAttribute('href', new RegExp(inPlay ? `id=${inPlay.id}$` : `/${rules.name}/`));
  }
}

async function checkHome(page: Page, model: Model) {
  await checkGames(page, model);
  const rules = model.dailyGame;
  if (!rules) return;
  const daily = page.getByRole('link', { name: `Today’s deal ${rules.title}` });
  await expect(daily.getByText('Won')).toHaveCount(model.dailyWin(rules) ? 1 : 0);
}

async function checkReplay(page: Page, model: Model) {
  const attempt = model.find(new URL(page.url()).searchParams.get('game'));
  // What is left of a deleted game's replay is not modelled.
  if (!attempt) return;
  await scrubber(page).waitFor();
  await expect(notesOn(page)).toHaveText(attempt.notes);
}

const CHECKS: Record<string, (page: Page, model: Model) => Promise<void>> = {
  '/': checkHome,
  '/games/': checkGames,
  '/history/': checkHistory,
  '/statistics/': checkStatistics,
  '/replay/': checkReplay,
};

export function check({ page, attempt }: Tab, model: Model) {
  return attempt ? checkTable(page, attempt) : CHECKS[new URL(page.url()).pathname](page, model);
}
