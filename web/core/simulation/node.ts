/** The engine under Node: the same WebAssembly and netlists as the site, read from disk. */
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as wasm from '../../../build/engine/engine.js';
import { EngineService } from './service.ts';

/** Node finds a package by its own name, from the sources and the bundled command alike. */
export const PACKAGE_ROOT = dirname(
  createRequire(import.meta.url).resolve('chacha-lab/package.json'),
);

export function loadWasm(): typeof wasm {
  wasm.initSync({ module: readFileSync(join(PACKAGE_ROOT, 'build/engine/engine_bg.wasm')) });
  return wasm;
}

export function readNetlist(id: string): Promise<Uint8Array> {
  return readFile(join(PACKAGE_ROOT, `build/netlists/${id}.netlist`));
}

export function nodeEngine(): EngineService {
  loadWasm();
  return new EngineService(readNetlist);
}
