/** The workspace packages that each package may import. Imports run one way, down this list. */
const MAY_IMPORT = {
  board: ['replay', 'engine', 'rules'],
  solver: ['rules'],
  replay: ['engine', 'rules'],
  engine: ['rules'],
  rules: [],
};

const throughExports = {
  regex: String.raw`^@patience/[^/]+/(src|dist)/|^(\.\./)+((packages|apps)/)?(rules|engine|replay|solver|board|web|cli)/(src|dist)/`,
  message: "Import another package by its name, through its 'exports'.",
};

/** Enforces the import direction, and keeps files, threads and the process out of the packages. */
export function importRules(testFiles) {
  const restrict = (...patterns) => ({
    'no-restricted-imports': ['error', { patterns: [throughExports, ...patterns] }],
  });
  return [
    { rules: restrict() },
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
      files: [`packages/${name}/src/**`],
      ignores: testFiles,
      rules: restrict(
        {
          regex: `^@patience/(?!(${allowed.join('|')})(/|$))`,
          message: `@patience/${name} may import ${allowed.join(', ') || 'no other package'}.`,
        },
        { regex: '^node:', message: 'Packages run in browsers too: the apps own files, threads and the process.' },
      ),
    })),
  ];
}
