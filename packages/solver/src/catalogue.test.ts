import { readFileSync } from 'node:fs';
import { dealPosition, gameNamed } from '@patience/rules';
import { solve } from '@patience/solver';
import { expect, test } from 'vitest';

const reference = readFileSync(new URL('../fixtures/verdicts-catalogue.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

// `pnpm bench` gives each deal ten seconds. Here the slowest are left undecided.
test.each(['bakers-game', 'eight-off', 'seahaven-towers', 'forecell', 'streets-and-alleys', 'beleaguered-castle'])(
  '%s agrees with Freecell Solver',
  (game) => {
    const rules = gameNamed(game);
    const rows = reference.filter((row) => row[0] === game && row[3] !== 'unknown');
    let decided = 0;
    for (const [, , deal, expected] of rows) {
      const { verdict } = solve(rules, dealPosition(rules, Number(deal)), { shorten: false, nodes: 20_000 });
      if (verdict === 'unknown') continue;
      expect(verdict, `deal ${deal}`).toBe(expected);
      decided++;
    }
    expect(decided).toBeGreaterThan(150);
  },
);
