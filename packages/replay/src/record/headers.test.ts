import { newGame } from '@patience/engine';
import { defineGame, gameNamed, klondike, layOut, somerset, withHouseRules } from '@patience/rules';
import { expect, test } from 'vitest';
import { faultIn } from '../../test/games.js';
import { formatRecord, readGame } from '../index.js';

const seahaven = gameNamed('seahaven-towers');
const spelled = formatRecord(newGame(seahaven, layOut(seahaven, 1)));

test('a deal that is spelled out lists the cards in its cells', () => {
  expect(spelled).toContain('[Cells "2H 6H"]\n');
  expect(readGame(spelled.replace('Cells "2H 6H', 'cells "- 2h, 6♥ –')).start.cards).toEqual(layOut(seahaven, 1));
});

test.each([
  ['[Game "klondike"][Deal "1"][DrawCount "3"]', '1:28 house rules are written like [Rules "draw-count=3"]'],
  ['[Game "klondike"][Deal "1"][Draw "3"]', '[Rules "draw-count=3"]'],
  ['[Game "klondike"][Deal "1"][Rules "redeals=0"][draw-count "3"]', '[Rules "draw-count=3"]'],
  ['[Game "eastcliff"][Deal "1"][Redeals "2"]', '[Rules "redeals=2"]'],
  ['[Game "freecell"][Deal "1"][Cells "2"]', '[Rules "cells=2"]'],
  ['[Game "freecell"][Deal "1"][FreeCells "2"]', '[Rules "cells=2"]'],
  ['[Game "eight-off"][Deal "1"][Cells "2H"]', 'beside Columns'],
  [`${spelled}[CELLS ""]`, 'the header CELLS is given twice'],
  [spelled.replace(/\[Cells.*/, ''), 'the deal lacks 2H'],
])('%j is refused: %s', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});

const TAGS = { Cells: 'grey', DrawCount: '3', Redeals: 'none' };
const onePass = defineGame(withHouseRules(klondike, 'redeals=0'));

test.each([somerset, onePass])('a game of $title that the first release could play keeps any tag', (rules) => {
  const game = readGame(formatRecord(newGame(rules, 1, TAGS)));
  expect(game).toMatchObject({ rules, start: { tags: TAGS } });
});

test("a caller's own game keeps a name that has since been built in", () => {
  for (const rules of [onePass, defineGame({ name: 'klondike', columns: [4, 4, 4] })]) {
    expect(readGame('[Game "klondike"][Deal "1"][DrawCount "1"]', { rules }).rules).toEqual(rules);
    expect(readGame('[Deal "1"][Rules "draw=last-resort"]', { rules }).rules.draw).toBe('last-resort');
  }
});
