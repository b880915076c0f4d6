/** Compiles the Rust workspace to WebAssembly: the engine, and the modules that views load later. */
import { dirname } from 'node:path';
import { filesUnder, inProject } from '../support/paths.ts';
import { inParallel, run } from '../support/process.ts';
import type { Program } from '../support/process.ts';
import { isFresh, step, whenStale } from '../support/steps.ts';
import type { Target } from '../support/steps.ts';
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

function targetOf(name: ModuleName, graph: CrateGraph): Target {
  const folders = [...WORKSPACE_FILES, ...foldersOf(`wasm/bindings/${name}`, graph)];
  const inputs = [
    ...folders.flatMap((folder) => filesUnder(folder, /\/tests$/)),
    ...BINDGEN_FILES,
    'scripts/build/engine.ts',
  ];
  return { name, inputs, outputs: filesOf(name) };
}

/** wasm-pack takes one crate at a time, which leaves cores idle. After this it finds each one compiled. */
async function compileTogether(names: ModuleName[]): Promise<void> {
  const packages = names.map((name) => `--package=chacha-${name}-bindings`);
  const args = ['build', '--release', '--locked', '--target=wasm32-unknown-unknown', ...packages];
  await run(await tool('cargo'), args, { cwd: inProject('wasm'), limitMinutes: 20 });
}

async function pack(name: ModuleName, bindgen: Program): Promise<void> {
  const cargo = await tool('cargo');
  const { command } = await tool('wasm-pack');
  const wasmPack = { ...cargo, command, path: [dirname(bindgen.command), ...(cargo.path ?? [])] };
  const output = ['--no-pack', `--out-dir=${inProject('build', name)}`, `--out-name=${name}`];
  const args = ['build', '--release', '--mode=no-install', '--target=web', ...output];
  await run(wasmPack, args, { cwd: inProject('wasm/bindings', name), limitMinutes: 20 });
}

export async function buildModules(names: ModuleName[]): Promise<void> {
  const graph = await crateGraph();
  const stale = names.filter((name) => !isFresh(targetOf(name, graph)));
  if (stale.length === 0) return;
  const titles = new Intl.ListFormat('en-GB').format(stale.map((name) => TITLES[name]));
  await step(`Compiling ${titles} to WebAssembly`, async () => {
    const [bindgen] = await Promise.all([tool('wasm-bindgen'), compileTogether(stale)]);
    await inParallel(stale, (name) => whenStale(targetOf(name, graph), () => pack(name, bindgen)));
  });
}
