/** The whole toolchain as one pinned conda-forge environment. */
import { join } from 'node:path';
import { inCache, inProject } from '../support/paths.ts';
import { run, which } from '../support/process.ts';
import type { Program } from '../support/process.ts';
import { fillOnce, fingerprint, step } from '../support/steps.ts';

const ENVIRONMENT_FILE = 'scripts/toolchain/environment.yml';

let environment: Promise<string> | undefined;

async function create(prefix: string): Promise<void> {
  const manager =
    which('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!manager) throw new Error('micromamba, mamba and conda are not on the PATH');
  const args = [
    'env',
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--file',
    inProject(ENVIRONMENT_FILE),
  ];
  const env = { CONDA_PKGS_DIRS: process.env.CONDA_PKGS_DIRS ?? inCache('conda-packages') };
  await step('Installing Rust, wasm-pack, Yosys and Verilator from conda-forge', () =>
    run(manager, args, { env, limitMinutes: 20 }),
  );
}

export async function fromConda(command: string): Promise<Program> {
  const prefix = inCache(`conda-${fingerprint([ENVIRONMENT_FILE]).slice(0, 8)}`);
  environment ??= fillOnce(prefix, () => create(prefix));
  const bin = join(await environment, 'bin');
  return { command: join(bin, command), path: [bin] };
}
