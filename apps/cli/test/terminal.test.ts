// These need a terminal, which util-linux's `script` lends them. Where it is missing they show as skipped.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, desk } from './cli.js';

const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

const PATIENCE = `"${process.execPath}" "${CLI}"`;

function terminal(place: ReturnType<typeof desk>, command: string, more = {}) {
  return shell(place, `exec ${PATIENCE} ${command}`, more);
}

function shell({ cwd, env }: ReturnType<typeof desk>, line: string, more = {}) {
  const child = spawn('script', ['-qec', line, '/dev/null'], { cwd, env: { ...env, ...more } });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([status]) => ({ status, output }));
  const press = async (keys: string, expected: string | RegExp) => {
    const from = output.length;
    child.stdin.write(keys);
    await expect.poll(() => stripVTControlCharacters(output.slice(from)), { timeout: 60_000 }).toMatch(expected);
  };
  return { press, ended };
}

describe.runIf(hasScript)('on a terminal', () => {
  test('the board is coloured, unless NO_COLOR is set', async () => {
    expect((await terminal(desk(), 'deal somerset 2').ended).output).toContain('\x1b[31m Q♦');
    const { output } = await terminal(desk(), 'deal somerset 2', { NO_COLOR: '1' }).ended;
    expect(output).toContain('QD');
    expect(output).not.toContain('\x1b');
  });

  test('play shows the score, and the Vegas score under its house rules', async () => {
    const { press } = terminal(desk(), 'play klondike --deal 1 --rule redeals=0');
    await press('', 'score 0, Vegas -52');
    await press('ah\r', /score 15,\s+Vegas\s+-47/);
  });

  test('play answers typed moves, and Ctrl-C gives the screen back and keeps the game', async () => {
    const place = desk();
    const { press, ended } = terminal(place, 'play --deal 1');
    await press('', 'Type a card');
    await press('qc\r', 'move 1: QC-3');
    await press('\x03', 'patience play --resume');
    expect((await ended).output).toContain('\x1b[?1049l');
    expect(place.run('play --resume --json').json).toMatchObject([{ played: 1 }]);
  });

  test('the next fair deal is found during a game, and is dealt once', async () => {
    const place = desk();
    const { press, ended } = terminal(place, 'play pas-seul 1');
    const ready = () => readdirSync(place.path('home/next-deals')).filter((name) => !name.includes('.'));
    await expect.poll(ready, { timeout: 60_000 }).toHaveLength(1);
    await press('q\r', '');
    await ended;
    const deal = Number(place.read(`home/next-deals/${ready()[0]}`));
    expect(place.run('play pas-seul --json').json).toEqual(place.run(`play pas-seul ${deal} --json`).json);
    expect(ready()).toEqual([]);
  });

  test('a draw on an empty stock redeals', async () => {
    const { press, ended } = terminal(desk(), 'play klondike 1 --rule draw-count=3');
    await press('', 'Type a card');
    await press('d\r'.repeat(9), 'move 9: redeal');
    await press('q\r', 'To go on');
    await ended;
  });

  test('Ctrl-Z gives the shell its screen, and fg goes on with the game', async () => {
    const { press, ended } = shell(desk(), 'exec bash --norc -i');
    await press(`${PATIENCE} play --deal 1\r`, 'Type a card');
    await press('\x1a', 'Stopped');
    await press('fg\r', 'Type a card');
    await press('qc\r', 'move 1: QC-3');
    await press('q\r', 'To go on');
    await press('exit\r', 'exit');
    expect((await ended).output).toMatch(/1049l[^]*Stopped/);
  });

  test('the table closes up to fit a narrow terminal', async () => {
    const { output } = await shell(desk(), `stty cols 40; ${PATIENCE} deal somerset 2`).ended;
    const lines = stripVTControlCharacters(output).split('\r\n');
    expect(lines).toContain('     J♠  6♥  Q♠  6♦  2♦  9♣ 10♦  J♣  8♣');
    expect(lines.filter((line) => line.length > 40)).toEqual([]);
  });

  test('cells, a draw of three and the redeals left fit a narrow terminal too', async () => {
    const place = desk({ game: '[Game "klondike"] [Deal "1"] [Rules "draw-count=3 redeals=2"] draw draw' });
    const { output } = await shell(place, `stty cols 40; ${PATIENCE} deal eight-off 1; ${PATIENCE} run game`).ended;
    const lines = stripVTControlCharacters(output).split(/ *\r\n/);
    expect(lines).toContain('Cells        6♠   9♣   2♥   6♥   --');
    expect(lines).toContain('             --   --   --');
    expect(lines.find((line) => line.startsWith('Stock'))).toMatch(/^Stock 18 +Waste \.\.\. 4♦ +7♠ +3♠ +10♦/);
    expect(lines).toContain('Draw 3, 2 redeals left');
    expect(lines.filter((line) => line.length > 40)).toEqual([]);
  });

  test('replay steps with the arrow keys, into variations too', async () => {
    const { press, ended } = terminal(
      desk({ game: '[Game "pas-seul"][Deal "1"] draw (2S-4 QC-3) draw' }),
      'replay game',
    );
    await press('', 'move 0 of 2');
    await press('\x1b[C', 'move 1 of 2: draw');
    await press('\x1b[B\x1b[C', 'move 2 of 2 (variation): QC-3');
    await press('\x1b[D\x1b[Dq', 'move 0 of 2');
    expect((await ended).status).toBe(0);
  });

  test('odds shows a progress bar, and after Ctrl-C reports the deals that were done', async () => {
    const { press, ended } = terminal(desk(), 'odds somerset --deals 1..2000000000 --nodes 500');
    await press('', /\] [1-9]\d+\/2000000000 deals/);
    await press('\x03', /deals 1\.\.\d+, with every card known[^]*95% interval/);
    expect((await ended).status).toBe(130);
  });
});
