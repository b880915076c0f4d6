/** The engine under Node: the same WebAssembly and netlists as the site, read from disk. */
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as wasm from '../../../build/engine/engine.js';
import * as references from '../../../build/references/references.js';
import type { Design } from '../design.ts';
import { PACKAGE_ROOT } from '../package/node.ts';
import { EngineService } from './service.ts';

/** Starts the engine and the reference ciphers. */
export function loadWasm(): typeof wasm {
  const read = (path: string): Buffer => readFileSync(join(PACKAGE_ROOT, path));
  wasm.initSync({ module: read('build/engine/engine_bg.wasm') });
  references.initSync({ module: read('build/references/references_bg.wasm') });
  return wasm;
}

export async function readNetlist({ content }: Design): Promise<Uint8Array> {
  if ('netlist' in content) return content.netlist;
  return readFile(join(PACKAGE_ROOT, `build/netlists/${content.builtAs}.netlist`));
}

export function nodeEngine(): EngineService {
  loadWasm();
  return new EngineService(readNetlist);
}
