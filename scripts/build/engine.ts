/** Compiles the Rust workspace to WebAssembly: the engine, and the modules that views load later. */
import { dirname } from 'node:path';
import { filesUnder, inProject } from '../support/paths.ts';
import { packageProgram, run } from '../support/process.ts';
import { step, whenStale } from '../support/steps.ts';
import { tool } from '../toolchain/tools.ts';
import { crateGraph, foldersOf } from './crates.ts';
import type { CrateGraph } from './crates.ts';

interface WasmModule {
  /** Its crate's folder in `wasm/bindings`, and its own in `build`. */
  name: string;
  title: string;
  /** Whether wasm-opt runs on it. */
  shrink: boolean;
}

const MODULES: WasmModule[] = [
  {
    name: 'engine',
    title: 'the engine',
    shrink: true,
  },
  {
    name: 'references',
    title: 'the reference ciphers',
    shrink: true,
  },
  {
    name: 'statistics',
    title: 'the statistics',
    // It would save a tenth of the size, and cost a quarter of the kernels' speed.
    shrink: false,
  },
  {
    name: 'power',
    title: 'the oscilloscope',
    shrink: false,
  },
  {
    name: 'gadgets',
    title: 'the masking lab',
    shrink: true,
  },
  {
    name: 'attack',
    title: 'the attack',
    shrink: false,
  },
  {
    name: 'software',
    title: 'the software experiments',
    shrink: false,
  },
  {
    name: 'decoding',
    title: 'the file readers',
    shrink: false,
  },
];

const WORKSPACE_FILES = ['wasm/.cargo', 'wasm/Cargo.toml', 'wasm/Cargo.lock'];

const wasmOf = (name: string): string => `build/${name}/${name}_bg.wasm`;
const filesOf = (name: string): string[] => [wasmOf(name), `build/${name}/${name}.js`];

export const ENGINE_WASM = wasmOf('engine');
export const POWER_WASM = wasmOf('power');
export const ENGINE_FILES = MODULES.flatMap(({ name }) => filesOf(name));

async function buildModule({ name, title, shrink }: WasmModule, graph: CrateGraph): Promise<void> {
  const crate = `bindings/${name}`;
  const folders = [...WORKSPACE_FILES, ...foldersOf(`wasm/${crate}`, graph)];
  const inputs = [
    ...folders.flatMap((folder) => filesUnder(folder, /\/tests$/)),
    'scripts/build/engine.ts',
  ];
  await whenStale({ name, inputs, outputs: filesOf(name) }, async () => {
    const cargo = await tool('cargo');
    const { command } = await tool('wasm-pack');
    const bindgen = await tool('wasm-bindgen');
    const wasmPack = { ...cargo, command, path: [dirname(bindgen.command), ...(cargo.path ?? [])] };
    const output = [
      '--target=web',
      '--no-pack',
      `--out-dir=${inProject('build', name)}`,
      `--out-name=${name}`,
    ];

    await step(`Compiling ${title} to WebAssembly`, async () => {
      const args = ['build', crate, '--release', '--mode=no-install', ...output, '--', '--locked'];
      await run(wasmPack, args, { cwd: inProject('wasm'), limitMinutes: 20 });
      if (shrink) await run(packageProgram('wasm-opt'), ['-O2', wasmOf(name), '-o', wasmOf(name)]);
    });
  });
}

export async function buildEngine(): Promise<void> {
  const graph = await crateGraph();
  for (const module of MODULES) await buildModule(module, graph);
}
