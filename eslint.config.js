import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.*', '**/e2e/**', '**/tests/**', '**/test-support/**'];

export default defineConfig(
  globalIgnores(['build', 'dist', 'wasm', 'test-results']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { globals: globals.node, parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowNullish: true },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['web/**'], ignores: TESTS, extends: [reactHooks.configs.flat.recommended] },
  {
    // dependency-cruiser does not follow `new URL`, so a worker must not cross a layer by it.
    files: ['web/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: String.raw`NewExpression[callee.name=URL] > Literal[value=/\.tsx?$/]:not([value=/^\.\x2f\w*[wW]orker\.ts$/])`,
          message: 'A worker’s script is named as one, and sits beside the file that starts it.',
        },
      ],
    },
  },
  {
    // No type checker reads the tests, so nothing else would notice a missing import.
    files: TESTS,
    languageOptions: { globals: globals.browser },
    rules: {
      'no-undef': 'error',
      'no-restricted-properties': [
        'error',
        {
          property: 'waitForFunction',
          message: 'Its retries need eval, which the site forbids. Use expect.poll.',
        },
      ],
    },
  },
  { files: ['public/**'], languageOptions: { globals: globals.browser } },
  {
    files: [...TESTS, 'eslint.config.js', 'public/**'],
    extends: [typescript.configs.disableTypeChecked],
  },
);
