/** Compiles the Rust workspace to WebAssembly: the engine, and the modules that views load later. */
import { dirname } from 'node:path';
import { filesUnder, inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { step, whenStale } from '../support/steps.ts';
import { BINDGEN_FILES } from '../toolchain/registries.ts';
import { tool } from '../toolchain/tools.ts';
import { crateGraph, foldersOf } from './crates.ts';
import type { CrateGraph } from './crates.ts';

/** By the name of its crate's folder in `wasm/bindings`, which is also that of its own in `build`. */
const TITLES = {
  engine: 'the engine',
  references: 'the reference ciphers',
  statistics: 'the statistics',
  power: 'the oscilloscope',
  gadgets: 'the masking lab',
  attack: 'the attack',
  software: 'the software experiments',
  decoding: 'the file readers',
};

type ModuleName = keyof typeof TITLES;

export const MODULES = Object.keys(TITLES) as ModuleName[];
/** The netlists are made with these. */
export const FIRST_MODULES: ModuleName[] = ['engine', 'references'];
export const OTHER_MODULES = MODULES.filter((name) => !FIRST_MODULES.includes(name));

const WORKSPACE_FILES = ['wasm/.cargo', 'wasm/Cargo.toml', 'wasm/Cargo.lock'];

const wasmOf = (name: string): string => `build/${name}/${name}_bg.wasm`;
const filesOf = (name: string): string[] => [wasmOf(name), `build/${name}/${name}.js`];

export const ENGINE_WASM = wasmOf('engine');
export const POWER_WASM = wasmOf('power');
export const ENGINE_FILES = MODULES.flatMap(filesOf);

async function buildModule(name: ModuleName, graph: CrateGraph): Promise<void> {
  const crate = `bindings/${name}`;
  const folders = [...WORKSPACE_FILES, ...foldersOf(`wasm/${crate}`, graph)];
  const inputs = [
    ...folders.flatMap((folder) => filesUnder(folder, /\/tests$/)),
    ...BINDGEN_FILES,
    'scripts/build/engine.ts',
  ];
  await whenStale({ name, inputs, outputs: filesOf(name) }, async () => {
    const cargo = await tool('cargo');
    const { command } = await tool('wasm-pack');
    const output = [
      '--target=web',
      '--no-pack',
      `--out-dir=${inProject('build', name)}`,
      `--out-name=${name}`,
    ];

    await step(`Compiling ${TITLES[name]} to WebAssembly`, async () => {
      const options = { cwd: inProject('wasm', crate), limitMinutes: 20 };
      const compile = ['build', '--release', '--locked', '--target=wasm32-unknown-unknown'];
      // wasm-pack would compile it too, but not while wasm-bindgen is being compiled for the first time.
      const [bindgen] = await Promise.all([tool('wasm-bindgen'), run(cargo, compile, options)]);
      const wasmPack = {
        ...cargo,
        command,
        path: [dirname(bindgen.command), ...(cargo.path ?? [])],
      };
      await run(wasmPack, ['build', '--release', '--mode=no-install', ...output], options);
    });
  });
}

export async function buildModules(names: ModuleName[]): Promise<void> {
  const graph = await crateGraph();
  for (const name of names) await buildModule(name, graph);
}
