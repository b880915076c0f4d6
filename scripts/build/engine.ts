/** Compiles the Rust workspace to WebAssembly. */
import { dirname } from 'node:path';
import { filesUnder, inProject } from '../support/paths.ts';
import { packageProgram, run } from '../support/process.ts';
import { step, whenStale } from '../support/steps.ts';
import { tool } from '../toolchain/tools.ts';

export const ENGINE_WASM = 'build/engine/engine_bg.wasm';
export const ENGINE_FILES = [ENGINE_WASM, 'build/engine/engine.js'];

export async function buildEngine(): Promise<void> {
  const inputs = [...filesUnder('wasm', /\/(target|tests)$/), 'scripts/build/engine.ts'];
  await whenStale({ name: 'engine', inputs, outputs: ENGINE_FILES }, async () => {
    const cargo = await tool('cargo');
    const { command } = await tool('wasm-pack');
    const bindgen = await tool('wasm-bindgen');
    const wasmPack = { ...cargo, command, path: [dirname(bindgen.command), ...(cargo.path ?? [])] };
    const output = [
      '--target=web',
      '--no-pack',
      `--out-dir=${inProject('build/engine')}`,
      '--out-name=engine',
    ];

    await step('Compiling the engine to WebAssembly', async () => {
      const args = [
        'build',
        'bindings',
        '--release',
        '--mode=no-install',
        ...output,
        '--',
        '--locked',
      ];
      await run(wasmPack, args, { cwd: inProject('wasm'), limitMinutes: 20 });
      await run(packageProgram('wasm-opt'), ['-O2', ENGINE_WASM, '-o', ENGINE_WASM]);
    });
  });
}
