/** The engine under Node: the same WebAssembly and netlists as the site, read from disk. */
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as wasm from '../../build/engine/engine.js';
import { EngineService } from './service.ts';

/** This file and the bundled command are both two folders below the package. */
export const PACKAGE_ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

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
