import { expect, test } from 'vitest';
import { formatLog, formatRecord, readGame } from '../index.js';
import { checkScripts } from './index.js';

const PAS_SEUL = '[Game "pas-seul"]\n[Deal "1"]\n';
const FREECELL = '[Game "freecell"]\n[Deal "1"]\n';

const check = (text: string) => [...checkScripts(text)][0];

test.each([
  [PAS_SEUL, 'status playing', 'status lost'],
  [`${PAS_SEUL}draw`, 'played 1', 'played 0'],
  [PAS_SEUL, 'column 2 ?? ?? QC', 'column 2 QC'],
  [PAS_SEUL, 'column 2 ?? ?? QC', 'column 2 ... 5H QC'],
  [`${PAS_SEUL}draw`, 'stock 33', 'stock empty'],
  [`${PAS_SEUL}draw draw`, 'waste 9D QD', 'waste QD 9D'],
  [`${PAS_SEUL}draw draw`, 'waste 9D QD', 'waste ... 9D'],
  [PAS_SEUL, 'waste empty', 'waste ... 9D'],
  [PAS_SEUL, 'foundations AD', 'foundations empty'],
  [`${FREECELL}6S-c 9C-c`, 'cells 6S 9C', 'cells 6S'],
  [PAS_SEUL, 'only QC-3 2S-4 draw', 'only QC-3 draw'],
  [PAS_SEUL, 'only QC-3 2S-4 draw', 'only QC-3 2S-4 draw 7C-8H'],
  [PAS_SEUL, 'legal QC-3', 'refused QC-4 QC-3'],
  [PAS_SEUL, 'refused JD-f "J♦ is not face up"', 'legal draw JD-f'],
  [PAS_SEUL, 'refused JD-f "J♦ is not face up"', 'refused JD-f "must wait"'],
  [`${PAS_SEUL}resign`, 'status resigned', 'status playing'],
])('%j meets "%s", which is found in place of "%s"', (script, found, expected) => {
  expect(check(`${script}\nexpect ${found}\nexpect ${expected}`)).toMatchObject({
    checked: 2,
    passed: false,
    unmet: [{ line: 5, column: 1, expected, found }],
  });
});

test.each([
  'EXPECT: Column 2: …q♣.',
  'expect\tcolumn\u00A02 = ??, ??, qc # a note',
  'expect only draw, q♣ – k♥; 2S-4 {a comment}',
  'expect refused 10♦-f “NOT face up”',
  "expect refused TD-f 'not face up'",
  'draw (expect played 0\nQC-3 expect column 3 ... KH QC) expect waste 9D',
])('%j passes', (line) => {
  expect(check(PAS_SEUL + line)).toMatchObject({ passed: true, checked: line.match(/expect/gi)!.length });
});

test.each([
  'expect',
  'exepct stock 34',
  'expects stock 34',
  'expect stok 34',
  'expect constructor',
  'expect stock',
  'expect stock 34 draw',
  'expect stock 34 expect stock 34',
  'expect status wno',
  'expect waste',
  'expect column 2 ...',
  'expect column 2 ... QX',
  'expect column QC',
  'expect column 0 empty',
  'expect column 7 empty',
  'expect cells empty',
  'expect refused',
  'expect refused QX-3',
  'expect refused QC-4 ""',
  'expect refused QC-4 "needs',
  'expect refused QC-4 needs',
  'expect legal',
  `expect legal ${'draw '.repeat(2000)}`,
])('%j is an error at its line', (line) => {
  expect(check(PAS_SEUL + line)).toMatchObject({ passed: false, error: { code: 'bad-syntax', line: 3 } });
});

test('an expectation above the headers is an error, and any other title is a title', () => {
  expect(check(`expect stock 1\n${PAS_SEUL}`)).toMatchObject({ passed: false, error: { line: 1 } });
  expect(check(`Expect a hard game\n${PAS_SEUL}`)).toMatchObject({ passed: true });
});

test('comments and other headers expect nothing', () => {
  const record = `${PAS_SEUL}[Result "1-0"][Expect "stock 1"] {expect stock 1} draw # expect nothing`;
  expect(check(record)).toMatchObject({ passed: true, checked: 0 });
});

test('a script is the same game without its expectations', () => {
  const script = `${PAS_SEUL}expect nonsense\ndraw expect stock 1 {kept} (expect played 9\nQC-3) resign\nexpect status won`;
  expect(formatRecord(readGame(script))).toBe(formatRecord(readGame(`${PAS_SEUL}draw {kept} (QC-3) resign`)));
});

test('each record has a result of its own, and keeps what failed before an illegal move', () => {
  const text = `[Test "one"]${PAS_SEUL}expect stock 1\nQC-4\n${PAS_SEUL}[result "Resigned"] resign`;
  expect([...checkScripts(text)]).toMatchObject([
    { name: 'one', passed: false, unmet: [{ line: 3 }], error: { code: 'illegal', line: 4 } },
    { name: undefined, place: { line: 5 }, passed: true, checked: 1 },
  ]);
  expect([...checkScripts('')]).toMatchObject([{ passed: false }]);
});

test('a slip in one script of a file leaves the later ones to be checked', () => {
  const results = [
    ...checkScripts(`${PAS_SEUL}drwa\n${PAS_SEUL}expect stock 34\n${PAS_SEUL}}\n${PAS_SEUL}expect stock 1`),
  ];
  expect(results.map(({ passed, checked }) => `${passed} ${checked}`)).toEqual([
    'false 0',
    'true 1',
    'false 0',
    'false 1',
  ]);
});

test('an expectation above a log is not taken for its title', () => {
  const [{ error }] = checkScripts(`expect stock 1\n${formatLog(readGame(PAS_SEUL))}`);
  expect(String(error)).toContain('only a record can hold "expect"');
});

test('a script stops after 1,000 unmet expectations', () => {
  const [[within], [past]] = [1000, 1001].map((count) => [
    ...checkScripts(PAS_SEUL + 'expect stock 1\n'.repeat(count)),
  ]);
  expect([within.unmet.length, within.error]).toEqual([1000, undefined]);
  expect([past.unmet.length, past.error]).toMatchObject([1000, { code: 'too-large', line: 1003 }]);
});

test.each([
  ['winnable', 'expect winnable needs a solver'],
  ['winnable no', 'nothing follows winnable'],
])('"expect %s" cannot pass unchecked', (text, cause) => {
  expect(check(`${PAS_SEUL}expect ${text}`)).toMatchObject({ error: { message: expect.stringContaining(cause) } });
});
