/** The workspace packages that each package may import. Imports run one way, down this list. */
const MAY_IMPORT = {
  board: ['session', 'replay', 'engine', 'rules'],
  session: ['solver', 'engine', 'rules'],
  solver: ['rules'],
  replay: ['engine', 'rules'],
  engine: ['rules'],
  rules: [],
};

/** Inside the solver, the folders that each folder may not import: the coach uses the models, which use the search. */
const SOLVER_LAYERS = { search: ['models', 'coach'], models: ['coach'], 'coach/why': ['review'] };

/** Folders of the web app's `lib`, from the lowest up. None may import one that comes after it. */
const WEB_LAYERS = [
  ...['games', 'storage', 'solver', 'sound', 'ui', 'lesson', 'history', 'daily'],
  ...['deals', 'puzzles', 'share', 'backup', 'home', 'play'],
];

/** The same for the files of its `storage`. */
const STORAGE_LAYERS = [
  ...['local', 'deleted', 'own-games', 'label', 'summary', 'tabs', 'trouble', 'export-file', 'schema', 'packed'],
  ...['migrate', 'database', 'study', 'merge', 'saver', 'rescue', 'games'],
];

const after = (layers, layer) => layers.slice(layers.indexOf(layer) + 1);

const foldersAbove = (folder) => ({
  regex: String.raw`^(\$lib|\.\.)/(${after(WEB_LAYERS, folder).join('|')})/`,
  message: `${folder}/ may not import ${after(WEB_LAYERS, folder).join(', ')}.`,
});

const throughExports = {
  regex: String.raw`^@patience/[^/]+/(src|dist)/|^(\.\./)+((packages|apps)/)?(rules|engine|replay|solver|session|board|web|cli)/(src|dist)/`,
  message: "Import another package by its name, through its 'exports'.",
};

/** Enforces the import direction, and keeps files, threads and the process out of the packages. */
export function importRules(testFiles) {
  const restrict = (...patterns) => ({
    'no-restricted-imports': ['error', { patterns: [throughExports, ...patterns] }],
  });
  const inPackage = (name) => [
    {
      regex: `^@patience/(?!(${MAY_IMPORT[name].join('|')})(/|$))`,
      message: `@patience/${name} may import ${MAY_IMPORT[name].join(', ') || 'no other package'}.`,
    },
    { regex: '^node:', message: 'Packages run in browsers too: the apps own files, threads and the process.' },
  ];
  return [
    { rules: restrict() },
    ...Object.keys(MAY_IMPORT).map((name) => ({
      files: [`packages/${name}/src/**`],
      ignores: testFiles,
      rules: restrict(...inPackage(name)),
    })),
    // A session is handed its solver, so that a page loads it only when it is needed. Only the worker calls it.
    {
      files: ['packages/session/src/**'],
      ignores: [...testFiles, 'packages/session/src/worker/**'],
      rules: restrict(...inPackage('session'), {
        regex: '^@patience/solver',
        allowTypeImports: true,
        message: 'Outside worker/, import only types from the solver.',
      }),
    },
    // The solver stays out of the board's components and the element. Only the element's second script bundles it.
    { files: ['packages/board/src/element/solver/index.ts'], rules: restrict() },
    ...Object.entries(SOLVER_LAYERS).map(([folder, above]) => ({
      files: [`packages/solver/src/${folder}/**`],
      ignores: testFiles,
      rules: restrict(...inPackage('solver'), {
        regex: `/(${above.join('|')})/`,
        message: `${folder}/ may not import ${above.join(' or ')}.`,
      }),
    })),
    ...WEB_LAYERS.slice(0, -1).map((folder) => ({
      files: [`apps/web/src/lib/${folder}/**`],
      ignores: testFiles,
      rules: restrict(foldersAbove(folder)),
    })),
    ...STORAGE_LAYERS.slice(0, -1).map((file) => ({
      files: [`apps/web/src/lib/storage/${file}.{ts,svelte.ts}`],
      rules: restrict(foldersAbove('storage'), {
        regex: String.raw`^(\.|\$lib/storage)/(${after(STORAGE_LAYERS, file).join('|')})\.`,
        message: `${file} may import only the files that come before it in STORAGE_LAYERS.`,
      }),
    })),
  ];
}
