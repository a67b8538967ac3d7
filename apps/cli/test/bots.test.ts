import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { pairedInterval } from '../src/bots/intervals.js';
import { desk, example, movesIn } from './cli.js';

const GREEDY = `node ${JSON.stringify(example('bots/greedy.js'))}`;

/** A desk with a bot that starts a child of its own, and runs a statement on each `state` that needs an answer. */
function deskWithBot(statement: string) {
  const made = desk({
    'bot.cjs': `const { appendFileSync } = require('fs');
      const child = require('child_process').spawn('sleep', ['300'], { stdio: ['ignore', 'inherit', 'inherit'] });
      child.unref();
      appendFileSync('pids', process.pid + ' ' + child.pid + '\\n');
      appendFileSync('seen', JSON.stringify([process.argv.slice(2), process.env.SUDO_COMMAND]) + '\\n');
      let games = 0;
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        appendFileSync('seen', line + '\\n');
        const state = JSON.parse(line);
        if (state.status !== 'playing') return;
        if (state.played === 0) games++;
        ${statement}
      });`,
  });
  const lines = (name: string) => made.read(name).trim().split('\n');
  const living = () =>
    spawnSync('ps', ['-o', 'stat=', '-p', lines('pids').join().replaceAll(' ', ',')], { encoding: 'utf8' })
      .stdout.split('\n')
      .filter((state) => /^\s*[^Z\s]/.test(state));
  return {
    ...made,
    lines,
    living,
    play: (command: string) => made.run([`autoplay ${command} --bot`, 'node bot.cjs']),
    noneLeft: () => vi.waitFor(() => expect(living()).toEqual([]), 10_000),
  };
}

test('a bot gets the lines of play --json, without the deal, and one process plays game after game', async () => {
  const moves = movesIn('pas-seul.patience');
  const { run, env, play, lines, noneLeft } = deskWithBot(
    `console.log(games > 1 ? '{"command":"resign"}' : JSON.stringify({ move: ${JSON.stringify(moves)}[state.played] }));`,
  );
  env.SUDO_COMMAND = 'patience autoplay --deals 1,7654321';
  const { json, stderr, status } = play('pas-seul --deals 1,7654321 --json');
  expect(json).toEqual([
    { game: 'pas-seul', deal: 1, status: 'won', moves },
    { game: 'pas-seul', deal: 7654321, status: 'resigned', moves: [] },
  ]);
  expect({ stderr, status }).toEqual({ stderr: 'Won 1 of 2 (50.00%), 95% interval 9.45% to 90.55%\n', status: 0 });
  const input = [...moves, '{"command":"new","deal":7654321}', 'resign'].join('\n');
  const played = run('play pas-seul 1 --json', input).json.map((line) => ({ ...line, deal: undefined }));
  expect(lines('seen').map((line) => JSON.parse(line))).toEqual([[[], null], ...played]);
  await noneLeft();
});

test.each([
  ['throw new Error("oops")', 'crash', 'exit code 1'],
  ['process.exit(127)', 'crash', 'exit code 127'],
  ['process.exit(0)', 'crash', 'game after game'],
  ['for (;;);', 'timeout', '2 seconds'],
  ['require("child_process").spawnSync("yes", [""], { stdio: "inherit" })', 'timeout', '2 seconds'],
  ['process.stdout.write("x".repeat(100001))', 'bad-answer', 'at most 100000 bytes'],
  ['console.log("thinking...")', 'bad-answer', 'is not a move'],
  ['console.log("{")', 'bad-answer', 'is not a move'],
  ['console.log("AS-f")', 'illegal-move', 'is illegal'],
])('a bot that does %s loses that game, and a fresh one plays on @long', async (statement, fault, reason) => {
  const { play, lines, noneLeft } = deskWithBot(`if (games === 2) { ${statement} } else console.log('resign');`);
  const { json, status } = play(`klondike --deals 1..3 --json --move-time ${fault === 'timeout' ? 2 : 60}`);
  expect(json).toMatchObject([
    { status: 'resigned' },
    { deal: 2, status: 'lost', fault, reason: expect.stringContaining(reason) },
    { deal: 3, status: 'resigned' },
  ]);
  expect(status).toBe(0);
  expect(lines('pids')).toHaveLength(2);
  await noneLeft();
});

test('a short --move-time leaves a bot time to start', () => {
  const bot = 'sleep 0.5; echo draw; cat > /dev/null';
  expect(desk().run(['autoplay klondike --deals 1 --move-time 0.1 --json --bot', bot]).json).toEqual([
    {
      game: 'klondike',
      deal: 1,
      status: 'lost',
      moves: ['draw'],
      fault: 'timeout',
      reason: 'no answer came in 0.1 seconds',
    },
  ]);
});

test('a bot can use no command that takes a move back, helps it, or shows a hidden card', () => {
  const { run, write, path } = desk();
  const commands = ['undo', 'u', 'redo', 'restart', 'hint', 'back', 'auto', 'link', 'save out', 'new 6', 'solve'];
  commands.push('{"command":"new","deal":6}', '{"move":"undo"}', '{"type":"jump","to":0}');
  write('answers', `${commands.join('\n')}\n`);
  const bot = 'echo >> runs; echo draw; sed -n "$(($(wc -l < runs)))p" answers; cat > /dev/null';
  const { json } = run([`autoplay klondike --deals 1..${commands.length} --json --bot`, bot]);
  expect(json).toMatchObject(commands.map(() => ({ status: 'lost', fault: 'bad-answer', moves: ['draw'] })));
  expect(existsSync(path('out'))).toBe(false);
});

test('a bot that runs out of moves is told that it has lost, and plays on', () => {
  const { play, lines } = deskWithBot('console.log("draw")');
  const lost = { status: 'lost', fault: 'move-limit', moves: ['draw', 'draw'] };
  expect(play('klondike --deals 1..2 --max-moves 2 --json').json).toMatchObject([lost, lost]);
  expect(JSON.parse(lines('seen').at(-1)!)).toMatchObject({ status: 'lost', legal: [] });
  expect(lines('pids')).toHaveLength(1);
});

test.each(['no-such-bot', './not-executable'])('%s cannot start, which is one error', (bot) => {
  const { run } = desk({ 'not-executable': '' });
  const stderr = expect.stringMatching(/^patience: the bot ".*" cannot be started \(.*(not found|denied)\)\n$/);
  expect(run(`autoplay somerset --deals 1..9 --jobs 3 --bot ${bot}`)).toMatchObject({ status: 2, stdout: '', stderr });
});

test.each([
  ['a missing script', 'node absent.js', /Cannot find module[^]*\npatience: .* cannot be started \(exit code 1\)\n$/],
  ["the exit code of Windows's shell", 'echo unknown >&2; exit 1', /^patience: .* cannot be started \(unknown\)\n$/],
])('a bot that fails before its first answer cannot start either: %s', (_, bot, message) => {
  const result = desk().run(['autoplay somerset --deals 1..9 --bot', bot]);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test("a bot's standard error is passed on, and its command and answers stay text in CSV", () => {
  const { stdout, stderr } = desk().run([
    'autoplay somerset --deals 1 --csv --bot',
    '=1 2>&-; echo oops >&2; echo \x1b',
  ]);
  expect(stdout).toContain(",'=1 2>&-; echo oops >&2; echo \\u001b,lost,0,bad-answer,");
  expect(stderr).toMatch(/^oops\nWon 0 of 1.*\nForfeited: bad-answer 1\n$/);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
] as const)('%s leaves no process behind, and counts no game that it cut short', async (signal, status) => {
  const { start, living, noneLeft } = deskWithBot(`if (games > 1) for (;;); console.log('resign');`);
  const { child, next, ended } = start(['autoplay somerset --deals 1..9 --move-time 99 --json --bot', 'node bot.cjs']);
  expect(await next()).toMatchObject({ deal: 1 });
  expect(living()).toHaveLength(2);
  child.kill(signal);
  expect(await next()).toBeNull();
  expect((await ended).status).toBe(status);
  await noneLeft();
});

test('a closed pipe stops the bots quietly, even among all the deals there are', async () => {
  const { start, noneLeft } = deskWithBot(`console.log('resign');`);
  const { child, next, ended } = start([
    'autoplay somerset --deals 1..2147483647 --jobs 2 --json --bot',
    'node bot.cjs',
  ]);
  await next();
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, stderr: '' });
  await noneLeft();
});

test.each(['pas-seul', 'somerset', 'klondike', 'freecell'])('the example bot plays %s by the rules', (game) => {
  const { run } = desk();
  const { json } = run([`autoplay ${game} --deals 38..40 --jobs 2 --json --bot`, GREEDY]);
  expect(json.map(({ deal, fault }) => fault ?? deal)).toEqual([38, 39, 40]);
  if (game === 'pas-seul') expect(json[2].status).toBe('won');
  const records = json.map(
    ({ deal, status, moves }) =>
      `[Game "${game}"][Deal "${deal}"][Result "${status}"] ${moves.join(' ')} ${status === 'resigned' ? 'resign' : ''}\n`,
  );
  expect(run('run -', records.join('')).stdout).toContain('3 passed, 0 failed; 3 expectations');
});

test("a bot that answers a game's last line is warned that its score is wrong", () => {
  const { run } = desk({
    'bot.cjs': "require('readline').createInterface(process.stdin).on('line', () => console.log('resign'))",
  });
  expect(run(['autoplay golf --deals 1..2 --bot', 'node bot.cjs']).stderr).toContain('more answers than it was asked');
});

test('two players are compared on the same deals', () => {
  const { run } = desk();
  const { json, stderr } = run(['autoplay somerset --deals 1,2 --json --bot', 'yes resign', '--bot', 'hints']);
  expect(json.map(({ deal, player, status }) => [deal, player, status === 'won'])).toEqual([
    [1, 'yes resign', false],
    [1, 'hints', false],
    [2, 'yes resign', false],
    [2, 'hints', true],
  ]);
  expect(stderr).toMatch(/only B 1, both 0, neither 1\nA less B: -50.00 points, .*\nThese deals do not tell/);
});

test.each(['pas-seul', 'tripeaks'])(
  'in %s the greedy player beats the random one, and both play legally @long',
  (game) => {
    const { run } = desk();
    const command = `autoplay ${game} --deals 1..40 --bot greedy --bot random --max-moves 150 --jobs 1 --json`;
    const { json, stdout } = run(command);
    const wins = (name: string) => json.filter(({ player, status }) => player === name && status === 'won').length;
    expect(wins('greedy')).toBeGreaterThan(wins('random'));
    expect(Math.max(...json.map(({ moves }) => moves.length))).toBeLessThanOrEqual(150);
    expect(run('run - --json', stdout).json.map(({ status }) => status)).toEqual(json.map(({ status }) => status));
    expect(run(command).stdout).toBe(stdout);
  },
);

test.each([
  [0.3, 0.1, 0.1],
  [0.45, 0.1, 0],
  [0, 0.05, 0.4],
])('the paired interval holds the true difference about 95 times in 100 (%d %d %d)', (...chances) => {
  const deals = 40;
  const all = [...chances, 1 - chances[0] - chances[1] - chances[2]];
  const factorial = (n: number): number => (n > 1 ? n * factorial(n - 1) : 1);
  let covered = 0;
  for (let both = 0; both <= deals; both++) {
    for (let firstOnly = 0; both + firstOnly <= deals; firstOnly++) {
      for (let secondOnly = 0; both + firstOnly + secondOnly <= deals; secondOnly++) {
        const pairs = { both, firstOnly, secondOnly, neither: deals - both - firstOnly - secondOnly };
        const [low, high] = pairedInterval(firstOnly, secondOnly, deals);
        if (low > all[1] - all[2] || high < all[1] - all[2]) continue;
        covered += Object.values(pairs).reduce((p, n, cell) => (p * all[cell] ** n) / factorial(n), factorial(deals));
      }
    }
  }
  expect(covered).toBeGreaterThan(0.93);
  expect(covered).toBeLessThan(0.99);
});

test('play --json says when the position is a dead end, until that is undone', () => {
  const { run } = desk();
  const replies = run('play somerset 3 --json', '8D-6\n4S-3\n5S-4\n4S-9\nundo\nundo\nredo\nnew 3').json;
  expect(replies.map(({ deadEnd }) => deadEnd)).toEqual([false, false, false, true, true, true, false, true, false]);
  expect(replies[4]).toMatchObject({ status: 'playing', played: 4 });
});
