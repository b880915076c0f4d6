/** Native Verilator models, the engine's independent oracle. Each is built once and cached. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Sources } from '../build/elaborate.ts';
import { parameterFlags } from '../../web/core/elaboration/yosys.ts';
import { inCache, inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { fillOnce, fingerprint, writeFile } from '../support/steps.ts';
import { tool } from '../toolchain/tools.ts';
import { declarations } from './syntax-tree.ts';
import type { Declaration } from './syntax-tree.ts';

export interface VerilatedModel {
  top: string;
  executable: string;
  declarations: Declaration[];
}

const HARNESS = 'scripts/verilator/replay.cpp';
const RECIPE = [HARNESS, 'scripts/verilator/model.ts', 'scripts/verilator/syntax-tree.ts'];

export function verilatorArgs(sources: Sources): string[] {
  // An unsized 0 or 1 fits a parameter of any width; a plain one is 32 bits, which lint objects to.
  const flags = parameterFlags(sources).map((flag) => flag.replace(/=([01])$/, "='d$1"));
  return ['--top-module', sources.top, ...flags, ...sources.files];
}

/** Ports and registers, by their suffixes. The harness stops at any that this misses. */
function publicSignals(top: string): string {
  const ports = ['*_i', '*_ni', '*_o'].map(
    (name) => `public_flat_rw -module "${top}" -var "${name}"`,
  );
  return ['`verilator_config', ...ports, 'public_flat_rd -module "*" -var "*_q"', ''].join('\n');
}

async function make(folder: string, ...args: string[]): Promise<void> {
  // Test runs are short, so compile time matters more than speed.
  const flags = ['OPT_FAST=-O0', 'OPT_GLOBAL=-O1', 'VM_PARALLEL_BUILDS=0'];
  await run(
    { ...(await tool('verilator')), command: 'make' },
    ['-f', 'Vtop.mk', ...flags, ...args],
    { cwd: folder },
  );
}

let runtime: Promise<string> | undefined;

/** Verilator's own objects are the same for every design, and take longer to compile than most. */
async function runtimeObjects(version: string, generated: string): Promise<string[]> {
  const folder = inCache('verilated', `runtime-${fingerprint(RECIPE, version)}`);
  runtime ??= fillOnce(folder, async () => {
    await make(generated);
    mkdirSync(folder);
    for (const name of objectsIn(generated))
      copyFileSync(join(generated, name), join(folder, name));
  });
  return objectsIn(await runtime).map((name) => join(folder, name));
}

function objectsIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => /^verilated.*\.o$/.test(name));
}

async function build(sources: Sources, version: string, folder: string): Promise<void> {
  const verilator = await tool('verilator');
  const generated = join(folder, 'generated');
  const configuration = join(generated, 'public.vlt');
  writeFile(configuration, publicSignals(sources.top));
  const common = [
    '--Mdir',
    generated,
    '--prefix',
    'Vtop',
    '-Wno-lint',
    '--relative-includes',
    '--no-timing',
    configuration,
    ...verilatorArgs(sources),
  ];

  await run(verilator, ['--json-only', '--flatten', ...common]);
  const tree = readFileSync(join(generated, 'Vtop.tree.json'), 'utf8');
  writeFile(join(folder, 'declarations.json'), JSON.stringify(declarations(tree, sources.top)));

  copyFileSync(inProject(HARNESS), join(generated, 'replay.cpp'));
  await run(verilator, [
    '--cc',
    '--exe',
    '--x-initial',
    '0',
    '--x-assign',
    '0',
    '-o',
    '../replay',
    ...common,
    'replay.cpp',
  ]);
  await make(
    generated,
    'VM_GLOBAL_FAST=',
    'VM_GLOBAL_SLOW=',
    `LIBS=${(await runtimeObjects(version, generated)).join(' ')}`,
  );
  rmSync(generated, { recursive: true });
}

let verilatorIdentity: Promise<string> | undefined;

export async function verilatedModel(sources: Sources): Promise<VerilatedModel> {
  verilatorIdentity ??= tool('verilator').then(
    async (verilator) => verilator.command + (await run(verilator, ['--version'])),
  );
  const version = await verilatorIdentity;
  const folder = inCache(
    'verilated',
    `${sources.top}-${fingerprint([...RECIPE, ...sources.files], [version, sources])}`,
  );
  await fillOnce(folder, () => build(sources, version, folder));
  return {
    top: sources.top,
    executable: join(folder, 'replay'),
    declarations: JSON.parse(
      readFileSync(join(folder, 'declarations.json'), 'utf8'),
    ) as Declaration[],
  };
}
