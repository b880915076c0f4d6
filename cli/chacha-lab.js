#!/usr/bin/env node
import { existsSync } from 'node:fs';

const bundle = new URL('../build/cli/main.js', import.meta.url);
if (existsSync(bundle)) {
  /** @type {unknown} */
  const loaded = await import(bundle.href);
  await /** @type {typeof import('./main.ts')} */ (loaded).main(process.argv.slice(2));
} else {
  console.error('chacha-lab has not been built. Run `npm run build` in its folder.');
  process.exitCode = 1;
}
