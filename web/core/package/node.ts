/** Where the package's files are, under Node. */
import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Node finds a package by its own name, from the sources and the bundled command alike. */
export const PACKAGE_ROOT = dirname(
  createRequire(import.meta.url).resolve('chacha-lab/package.json'),
);
