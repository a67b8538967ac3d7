// What a player does around the table, and what befalls the device.
import { MAIN_GAMES, houseRulesIn } from '@patience/rules';
import { deleteRow, inStore, rows } from '../store.js';
import { button, link, openOptions, saved, test } from '../table.js';
import { check, notesOn } from './checks.js';
import type { Player } from './player.js';
import { PLAYING, deal, togglePause } from './playing.js';

export interface Step {
  /** How likely it is, among the steps that can be taken. */
  readonly weight: number;
  readonly when?: (player: Player) => boolean;
  readonly run: (player: Player) => Promise<unknown>;
}

const [MINUTE, DAY] = [60_000, 86_400_000];

const at = (path: string) => (player: Player) => player.path === path;
/** Two tabs that cannot save may each play on from one position. Those copies are not modelled. */
const canSave = ({ device }: Player) => !device.full;

/** Goes to a page by the app's own links, or by its address. */
export async function visit(player: Player, name: 'History' | 'Statistics') {
  const [{ page }, path] = [player, `/${name.toLowerCase()}/`];
  if (player.oneIn(3) || player.path === path) await page.goto(path);
  else if (!player.attempt) await player.press(page.getByRole('navigation').getByRole('link', { name }));
  else {
    await button(page, 'Menu').click();
    await player.press(link(page, name));
  }
  await player.arriveAt(path);
}

async function travel(player: Player, by: 1 | -1) {
  const address = await player.page.evaluate((offset) => {
    const { navigation } = window as unknown as {
      navigation: { entries(): { url: string }[]; currentEntry: { index: number } };
    };
    return navigation.entries()[navigation.currentEntry.index + offset]?.url;
  }, by);
  player.note(address ?? 'nowhere to go');
  if (!address) return;
  await (by < 0 ? player.page.goBack() : player.page.goForward());
  await player.arriveAtAddress(address);
}

/** Turns to the other tab. Windows that lie side by side both stay in sight. */
async function switchTabs(player: Player, sideBySide: boolean) {
  if (sideBySide) player.note('side by side');
  // No hand is quicker than the write of the clock's last second. This request queues behind it.
  if (player.attempt) await inStore(player.page, 'games', 'getAllKeys');
  await player.hide(player.tabs[0], !sideBySide);
  player.tabs.reverse();
  await player.hide(player.tabs[0], false);
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
}

/** A replay does not follow the notes that another tab writes, so only one tab at a time writes them. */
const mayStudy = (player: Player) => canSave(player) && !player.tabs[1]?.page.url().includes('/replay/');

/** Adds a comment to the deal of the game on the replay page, or deletes its first. */
async function changeNotes(player: Player) {
  const { page, model } = player;
  const notes = model.find(new URL(page.url()).searchParams.get('game'))?.notes;
  if (!notes) return;
  await check(player.tabs[0], model);
  if (notes.length > 0 && player.oneIn(3)) {
    player.note(`delete ${notes.shift()}`);
    await notesOn(page).first().click();
    await player.press(button(page, 'Delete comment').first());
  } else {
    notes.push(`Note ${player.diary.length}`);
    await page.getByLabel('Comment', { exact: true }).fill(notes.at(-1)!);
    await player.press(button(page, 'Add'));
  }
  // This request queues behind the write.
  await inStore(page, 'study', 'getAllKeys');
}

const AROUND: Record<string, Step> = {
  history: { weight: 5, run: (player) => visit(player, 'History') },
  statistics: { weight: 4, run: (player) => visit(player, 'Statistics') },
  home: {
    weight: 5,
    when: ({ path }) => path !== '/',
    async run(player) {
      await player.press(link(player.page, player.attempt ? 'Home' : 'Patience'));
      await player.arriveAt('/');
    },
  },
  'play or continue': {
    weight: 30,
    when: at('/'),
    async run(player) {
      const rules = player.pick(player.games);
      const inPlay = player.model.inPlay(rules);
      // The home page has room for only some of the other games.
      if (!inPlay && !MAIN_GAMES.some((main) => main === rules)) await link(player.page, 'Games').click();
      await player.press(link(player.page, `${inPlay ? 'Continue' : 'Play'} ${rules.title}`));
      await (inPlay ? player.resume(inPlay) : player.begin(player.model.nextRules(rules)));
    },
  },
  'daily deal': {
    weight: 25,
    when: ({ path, model }) => path === '/' && !!model.dailyGame,
    async run(player) {
      const usual = player.model.dailyGame!;
      const rules = player.model.nextRules(usual);
      await player.press(player.page.getByRole('link', { name: 'Today’s deal' }));
      const won = player.model.dailyWin(usual);
      await (won ? player.resume(won) : player.arriveAtDeal(rules, player.todaysDeal(rules)));
    },
  },
  'deal from the list of games': {
    weight: 15,
    when: at('/'),
    async run(player) {
      const rules = player.pick(player.games);
      await openOptions(player.page, rules.title);
      await deal(player, rules, player.model.inPlay(rules));
    },
  },
  'continue from the history': {
    weight: 40,
    when: at('/history/'),
    async run(player) {
      const open = player.model.history.slice(0, 20).filter(({ status }) => status === 'playing' || status === 'lost');
      const attempt = player.pick(open);
      if (!attempt) return;
      await player.press(player.page.locator(`[data-id="${attempt.id}"]`).getByRole('link', { name: 'Continue' }));
      await player.resume(attempt);
    },
  },
  'go back to the oldest loss': {
    weight: 6,
    when: ({ model }) => !!model.oldestLoss,
    async run(player) {
      const attempt = player.model.oldestLoss!;
      await player.page.goto(`/play/${attempt.rules.name}/?id=${attempt.id}`);
      await player.resume(attempt);
      await check(player.tabs[0], player.model);
      if (attempt.paused) await togglePause(player);
      await PLAYING.undo.run(player);
    },
  },
  delete: {
    weight: 10,
    when: at('/history/'),
    async run(player) {
      const index = player.random(await rows(player.page).count());
      const attempt = player.model.history[index];
      // A table that shows a deleted game offers to save it again, which is not modelled.
      if (!attempt || player.tabs.some((tab) => tab.attempt === attempt)) return;
      await deleteRow(player.page, index);
      player.model.delete(attempt);
    },
  },
  'follow a link to a deal': {
    weight: 6,
    async run(player) {
      const [usual, number] = [player.pick(player.games), 1 + player.random(4)];
      const rules = (player.oneIn(3) && player.vary(usual)?.varied) || usual;
      const query = rules === usual ? '' : `&rules=${houseRulesIn(rules)}`;
      await player.page.goto(`/play/${rules.name}/?deal=${number}${query}`);
      await player.arriveAtDeal(rules, number);
    },
  },
  replay: {
    weight: 4,
    when: (player) => mayStudy(player) && player.model.history.length > 0,
    async run(player) {
      await player.page.goto(`/replay/?game=${player.pick(player.model.history.slice(0, 2)).id}`);
      await player.arriveAt('/replay/');
      await changeNotes(player);
    },
  },
  'change the notes': { weight: 30, when: (player) => mayStudy(player) && at('/replay/')(player), run: changeNotes },
  back: { weight: 8, run: (player) => travel(player, -1) },
  forward: { weight: 4, run: (player) => travel(player, 1) },
  'second tab': {
    weight: 8,
    when: (player) => canSave(player) && player.tabs.length === 1,
    async run(player) {
      const address = player.page.url();
      await player.hide(player.tabs[0], player.oneIn(2));
      await player.openTab(address);
      await player.arriveAtAddress(address);
    },
  },
  'other tab': {
    weight: 20,
    when: (player) => canSave(player) && player.tabs.length === 2,
    run: (player) => switchTabs(player, player.oneIn(2)),
  },
  'close the tab': {
    weight: 3,
    when: (player) => canSave(player) || player.tabs.length === 1,
    async run(player) {
      await player.hide(player.tabs[0], true);
      await (player.tabs.length === 2 ? switchTabs(player, false) : player.openTab('/'));
      await player.tabs.pop()!.page.close();
    },
  },
  'back out of a sheet': {
    weight: 2,
    when: ({ attempt }) => !!attempt,
    async run(player) {
      await player.press(button(player.page, player.attempt!.atStake ? player.pick(['Menu', 'New deal']) : 'Menu'));
      await player.page.getByRole('dialog').waitFor();
      await player.page.goBack();
      await player.page.getByRole('dialog').waitFor({ state: 'hidden' });
    },
  },
  think: { weight: 5, run: (player) => player.wait(MINUTE * (1 + player.random(10))) },
  'look away': {
    weight: 4,
    async run(player) {
      await player.hide(player.tabs[0], true);
      await player.wait(30 * MINUTE);
      await player.hide(player.tabs[0], false);
    },
  },
  midnight: {
    weight: 3,
    async run(player) {
      await player.hide(player.tabs[0], true);
      await player.wait(DAY - ((player.model.now + MINUTE) % DAY));
      await player.hide(player.tabs[0], false);
      await check(player.tabs[0], player.model);
      await player.wait(2 * MINUTE);
    },
  },
  'the store fills up': {
    weight: 4,
    when: canSave,
    async run(player) {
      if (player.attempt) await saved(player.page);
      for (const other of player.tabs.slice(1)) await player.hide(other, true);
      await player.device.setFull(true);
    },
  },
  'room is made': {
    weight: 10,
    when: ({ device }) => device.full,
    async run(player) {
      await player.device.setFull(false);
      // Making room takes the player away from the page for a moment.
      for (const hidden of [true, false]) await player.hide(player.tabs[0], hidden);
      if (player.attempt) await saved(player.page);
    },
  },
  'the network comes or goes': { weight: 3, run: ({ device }) => device.setOffline(!device.offline) },
};

/** A sheet has a step in the browser's history, which it gives back a moment after it has closed. */
async function outlastSheet({ page }: Player) {
  await page.waitForFunction(() => !history.state?.['sveltekit:states']?.sheet, undefined, { polling: 20 });
}

/** Takes a step, named or at random, with some seconds before it, and checks every table in sight after it. */
export async function takeStep(player: Player, named?: string) {
  const atTable = player.attempt?.paused ? { resume: { weight: 30, run: togglePause } } : PLAYING;
  const possible = Object.entries<Step>({ ...atTable, ...AROUND }).filter(([, { when }]) => when?.(player) ?? true);
  const weighted = possible.flatMap((entry) => Array<typeof entry>(entry[1].weight).fill(entry));
  const [name, { run }] = possible.find(([each]) => each === named) ?? player.pick(weighted);
  await player.wait(1000 * (1 + player.random(5)));
  player.diary.push(`${player.diary.length + 1}. ${name}`);
  await test.step(name, () => run(player));
  // Most deals get a move at once. In a full store all do: it keeps no deal that was only looked at.
  const isWaiting = player.attempt?.status === 'playing' && !player.attempt.begun && !player.attempt.paused;
  if (isWaiting && (player.device.full || !player.oneIn(4))) {
    await check(player.tabs[0], player.model);
    await PLAYING.move.run(player);
  }
  const { attempt, model } = player;
  // "Today's deal is the daily deal even when it is opened by its number."
  if (attempt && player.isTodays(attempt)) attempt.daily ??= model.today;
  await outlastSheet(player);
  if (player.oneIn(5)) {
    player.note('reload');
    await player.page.reload();
  }
  player.note(`at ${player.page.url().replace(/^.*?\d\//, '/')}`);
  // A list in a window beside a table reads that game's clock again when the player turns to it.
  if (!attempt && player.tabs[1]?.attempt && !player.tabs[1].hidden) {
    await inStore(player.tabs[1].page, 'games', 'getAllKeys');
    await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  }
  for (const tab of player.tabs) if (tab.page === player.page || (tab.attempt && !tab.hidden)) await check(tab, model);
}
