import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRules } from './imports.js';

const TEST_FILES = ['**/*.test.ts', '**/*.spec.ts', '**/test/**', '**/e2e/**'];

export default defineConfig(
  globalIgnores(['**/dist', '**/build', '**/.svelte-kit', '**/.turbo', '**/test-results', '**/playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TEST_FILES,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  { files: TEST_FILES, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  importRules(TEST_FILES),
);
