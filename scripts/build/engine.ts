/** Compiles the Rust workspace to WebAssembly: the engine, and the modules that views load later. */
import { dirname } from 'node:path';
import { filesUnder, inProject } from '../support/paths.ts';
import { packageProgram, run } from '../support/process.ts';
import { step, whenStale } from '../support/steps.ts';
import { tool } from '../toolchain/tools.ts';

interface WasmModule {
  name: string;
  title: string;
  crate: string;
  /** The other folders under `wasm/` that go into it. */
  uses: string[];
  /** Whether wasm-opt runs on it. */
  shrink: boolean;
}

const MODULES: WasmModule[] = [
  {
    name: 'engine',
    title: 'the engine',
    crate: 'bindings',
    uses: ['cipher', 'netlist', 'sim', 'timing'],
    shrink: true,
  },
  {
    name: 'leakage',
    title: 'the statistics',
    crate: 'leakage-bindings',
    uses: ['leakage'],
    // It would save a tenth of the size, and cost a quarter of the kernels' speed.
    shrink: false,
  },
  {
    name: 'scope',
    title: 'the oscilloscope',
    crate: 'scope-bindings',
    uses: ['cipher', 'netlist', 'scope', 'sim'],
    shrink: false,
  },
  {
    name: 'masking',
    title: 'the masking lab',
    crate: 'masking-bindings',
    uses: ['masking'],
    shrink: true,
  },
  {
    name: 'attack',
    title: 'the attack',
    crate: 'attack-bindings',
    uses: ['attack'],
    shrink: false,
  },
  {
    name: 'software',
    title: 'the software experiments',
    crate: 'software-bindings',
    uses: ['cipher', 'leakage', 'software'],
    shrink: false,
  },
];

const wasmOf = (name: string): string => `build/${name}/${name}_bg.wasm`;
const filesOf = (name: string): string[] => [wasmOf(name), `build/${name}/${name}.js`];

export const ENGINE_WASM = wasmOf('engine');
export const SCOPE_WASM = wasmOf('scope');
export const ENGINE_FILES = MODULES.flatMap(({ name }) => filesOf(name));

async function buildModule({ name, title, crate, uses, shrink }: WasmModule): Promise<void> {
  const folders = ['.cargo', 'Cargo.toml', 'Cargo.lock', crate, ...uses];
  const inputs = [
    ...folders.flatMap((folder) => filesUnder(`wasm/${folder}`, /\/tests$/)),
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
  for (const module of MODULES) await buildModule(module);
}
