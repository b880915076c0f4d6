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
    crate: 'bindings/engine',
    uses: ['cipher', 'netlist', 'simulation', 'timing'],
    shrink: true,
  },
  {
    name: 'statistics',
    title: 'the statistics',
    crate: 'bindings/statistics',
    uses: ['statistics'],
    // It would save a tenth of the size, and cost a quarter of the kernels' speed.
    shrink: false,
  },
  {
    name: 'power',
    title: 'the oscilloscope',
    crate: 'bindings/power',
    uses: ['cipher', 'netlist', 'power', 'simulation'],
    shrink: false,
  },
  {
    name: 'gadgets',
    title: 'the masking lab',
    crate: 'bindings/gadgets',
    uses: ['gadgets'],
    shrink: true,
  },
  {
    name: 'attack',
    title: 'the attack',
    crate: 'bindings/attack',
    uses: ['attack'],
    shrink: false,
  },
  {
    name: 'software',
    title: 'the software experiments',
    crate: 'bindings/software',
    uses: ['cipher', 'statistics', 'software'],
    shrink: false,
  },
];

const wasmOf = (name: string): string => `build/${name}/${name}_bg.wasm`;
const filesOf = (name: string): string[] => [wasmOf(name), `build/${name}/${name}.js`];

export const ENGINE_WASM = wasmOf('engine');
export const POWER_WASM = wasmOf('power');
export const ENGINE_FILES = MODULES.flatMap(({ name }) => filesOf(name));

async function buildModule({ name, title, crate, uses, shrink }: WasmModule): Promise<void> {
  const folders = [
    '.cargo',
    'Cargo.toml',
    'Cargo.lock',
    crate,
    ...uses.map((used) => `crates/${used}`),
  ];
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
