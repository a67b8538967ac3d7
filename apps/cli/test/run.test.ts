import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync, symlinkSync, lstatSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { CLI, desk, example } from './cli.js';

const PAS_SEUL = '[Game "pas-seul"]\n[Deal "1"]\n';

test('the example scripts win, and are reported in order', () => {
  const files = [example('somerset.patience'), example('pas-seul.patience')];
  const { status, json } = desk().run(['run --json --expect won', ...files]);
  expect(json).toMatchObject(files.map((file) => ({ file, status: 'won', legal: [] })));
  expect(status).toBe(0);
});

test('bare moves on standard input are a script, given the game and the deal', () => {
  const { json } = desk().run(['run - --json --deal 1 --game', 'Pas Seul'], 'draw');
  expect(json).toMatchObject([{ file: '-', status: 'playing', legal: ['QC-3', '2S-4', 'draw'] }]);
});

test('an illegal move gives its place, its cause, the position and the legal moves, and the next file still runs', () => {
  const { run } = desk({ bad: `${PAS_SEUL}draw  QC-4`, good: PAS_SEUL });
  const { status, stderr, json } = run('run bad good --json');
  expect(stderr).toMatch(/^bad:3:7: Q♣ needs a red king; column 4 ends in 3♥\n/);
  expect(stderr).toMatch(/QC +KH +3H +2S +KS\n\nLegal moves: QC-3 2S-4 draw\n1 passed, 1 failed/);
  expect(json).toMatchObject([
    { file: 'bad', line: 3, column: 7 },
    { file: 'good', status: 'playing' },
  ]);
  expect(status).toBe(1);
});

test.each([
  ['run game --expect won', 1, /^game:1:1: expected won, but Pas Seul, deal 1, is playing/],
  ['run game --expect playing', 0, /^$/],
  ['run typo', 2, /^typo:3:1: "drow" is not a move/],
  ['run absent', 2, /^absent: no such file/],
  ['run .', 2, /^\.: this folder holds no /],
  ['replay .', 2, /^\.: this is a folder/],
  ['run wide', 2, /^wide:1:1: this is not UTF-8 text/],
  ['run game --rule draw=last-resort', 1, /^game:3:1: drawing is a last resort/],
  ['run game --rule draw=never', 2, /must be draw=any-time or draw=last-resort/],
  ['run stated --rule worry-back=off', 2, /played with worry-back=on, which --rule cannot change/],
  ['run game --nth 2', 2, /only 1/],
  ['replay game --at 2', 2, /past the end; this game has 1 move/],
  ['replay two', 2, /several games; choose one/],
])('%s exits with %i', (command, status, stderr) => {
  const { run } = desk({
    game: `${PAS_SEUL}draw`,
    typo: `${PAS_SEUL}drow`,
    wide: Buffer.from(`\uFEFF${PAS_SEUL}`, 'utf16le'),
    stated: `${PAS_SEUL}[Rules "worry-back=on"]`,
    two: PAS_SEUL + PAS_SEUL,
  });
  expect(run(command)).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
});

test('a file of several records is several games, and so is its log', () => {
  const { run } = desk({ games: `${PAS_SEUL}draw resign\n\n[Game "somerset"]\n[Deal "2"]\n` });
  const results = [
    { game: 'pas-seul', status: 'resigned' },
    { game: 'somerset', status: 'playing' },
  ];
  expect(run('run games --json --log log').json).toMatchObject(results);
  expect(run('run log --json').json).toMatchObject(results);
  expect(run('replay log --nth 2 --json').json).toMatchObject([{ of: 0 }]);
});

test('a faulty game hides no other in its file, and an unclosed comment is named as the reason for too few', () => {
  const { run } = desk({ games: `${PAS_SEUL}QC-4\n${PAS_SEUL}draw\n${PAS_SEUL}drow\n${PAS_SEUL}{oops\n${PAS_SEUL}` });
  expect(run('run games --json').json).toMatchObject([{ line: 3 }, { played: 1 }, { line: 9 }, { line: 12 }]);
  expect(run('replay games --nth 2 --json')).toMatchObject({ status: 0, json: [{ move: 'draw' }] });
  expect(run('replay games --nth 5').stderr).toMatch(/^games:12:1: this comment has no closing/);
});

test('only --force replaces a file, and it writes through a symbolic link', () => {
  const { run, read, path, cwd } = desk({ game: PAS_SEUL, precious: 'keep me' });
  symlinkSync('precious', path('link'));
  for (const command of ['run game --log', 'convert game --out', 'solve game --out', 'play --save']) {
    expect(run(`${command} link`)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('exists') });
  }
  expect(read('precious')).toBe('keep me');
  const before = statSync(path('precious')).ino;
  expect(run('run game --log link --force').status).toBe(0);
  expect(read('precious')).toMatch(/^\{"type":"deal"/);
  // A new inode shows that the file was swapped whole, not written in place.
  expect(statSync(path('precious')).ino).not.toBe(before);
  expect(lstatSync(path('link')).isSymbolicLink()).toBe(true);
  expect(readdirSync(cwd).sort()).toEqual(['game', 'link', 'precious']);
});

test('output comes whole and in order through a full pipe that refuses to wait', async () => {
  const deals = Array.from({ length: 3000 }, (_, index) => index + 1);
  const { cwd } = desk({ games: deals.map((deal) => `[Game "somerset"][Deal "${deal}"]\n`).join('') });
  // Setting up Node's stream makes the pipe non-blocking, as any program that shares it might.
  const flags = ['--import', 'data:text/javascript,process.stdout'];
  const child = spawn(process.execPath, [...flags, CLI, 'run', 'games', 'absent', '--json'], { cwd });
  // Nothing is read until the complaint about the last file shows that the command has written all the rest.
  await once(child.stderr, 'data');
  expect((await text(child.stdout)).match(/(?<="deal":)\d+/g)!.map(Number)).toEqual(deals);
});

test('replay shows any position, and hidden cards only when asked', () => {
  const { run } = desk({ game: `${PAS_SEUL}draw {a note} 2S-4` });
  expect(run('replay game --at 0 --json').json).toMatchObject([{ status: 'playing', legal: ['QC-3', '2S-4', 'draw'] }]);
  expect(run('replay game --json').json).toMatchObject([{ at: 2, move: '2S-4' }]);
  expect(run('replay game --at 1').stdout).toContain('{a note}');
  for (const command of ['replay game', 'replay game --json', 'deal pas-seul 1']) {
    expect(run(command).stdout).not.toMatch(/JD|6H/);
    expect(run(`${command} --reveal`).stdout).toMatch(/JD/);
  }
});

test("control characters in comments, headers and files' names never reach the terminal", () => {
  const hostile = '\x1b]0;owned\x07\x9b31m\u202e';
  const { run } = desk({ [hostile]: `${PAS_SEUL}[Player "${hostile}"] draw {${hostile}}`, bad: hostile });
  for (const command of ['replay', 'replay --json', 'run', 'convert', 'convert --format log', 'run bad', 'deal', '']) {
    const { stdout, stderr } = run([command, hostile]);
    expect(stdout + stderr).toMatch(/owned/);
    expect(stdout + stderr).toMatch(/^[\n\P{C}]*$/u);
  }
});

test('a link opens at its move, as an argument or from a file', () => {
  const { run } = desk();
  const [{ link }] = run(['link --at 12 --site https://example.org/cards/ --json', example('pas-seul.patience')]).json;
  expect(link).toMatch(/^https:\/\/example.org\/cards\/replay\/#v1\./);
  expect(link.length).toBeLessThan(300);
  expect(run(['replay --json', link]).json).toMatchObject([{ at: 12, status: 'playing' }]);
  expect(run('run - --expect won', `${link}\n`).status).toBe(0);
  expect(run(['run', link.slice(0, -9)])).toMatchObject({ status: 2, stderr: expect.stringContaining('cut off') });
});

test('run --json gives the scores that a game has', () => {
  const { run } = desk({ ace: 'AH-f', draw: 'draw' });
  expect(run('run ace --game klondike --deal 1 --json').json).toMatchObject([{ scores: { standard: 15, vegas: -47 } }]);
  const scoresOf = (game: string) => run(`run draw --game ${game} --deal 1 --json`).json[0].scores;
  expect([scoresOf('spider'), scoresOf('golf')]).toEqual([{ standard: 499 }, {}]);
});
