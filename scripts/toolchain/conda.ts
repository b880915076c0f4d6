/** The whole toolchain as one pinned conda-forge environment. */
import { join } from 'node:path';
import { inCache, inProject } from '../support/paths.ts';
import { run, which } from '../support/process.ts';
import type { Program } from '../support/process.ts';
import { fillOnce, fingerprint, step } from '../support/steps.ts';

const ENVIRONMENT_FILE = 'scripts/toolchain/environment.yml';

let environment: Promise<string> | undefined;

async function create(
  title: string,
  prefix: string,
  command: string[],
  contents: string[],
): Promise<void> {
  const manager =
    which('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!manager) throw new Error('micromamba, mamba and conda are not on the PATH');
  const args = [...command, '--yes', '--quiet', '--prefix', prefix, ...contents];
  const env = { CONDA_PKGS_DIRS: process.env.CONDA_PKGS_DIRS ?? inCache('conda-packages') };
  await step(`Installing ${title} from conda-forge`, () =>
    run(manager, args, { env, limitMinutes: 20 }),
  );
}

function programIn(prefix: string, command: string): Program {
  const bin = join(prefix, 'bin');
  return { command: join(bin, command), path: [bin] };
}

export async function fromConda(command: string): Promise<Program> {
  const prefix = inCache(`conda-${fingerprint([ENVIRONMENT_FILE]).slice(0, 8)}`);
  const contents = ['--file', inProject(ENVIRONMENT_FILE)];
  environment ??= fillOnce(prefix, () =>
    create('Rust, wasm-pack, Yosys and Verilator', prefix, ['env', 'create'], contents),
  );
  return programIn(await environment, command);
}

/** In an environment of its own, for a tool that the build does not need. */
export async function aloneFromConda(name: string, version: string): Promise<Program> {
  const prefix = inCache(`${name}-${version}`);
  const contents = ['--override-channels', '--channel=conda-forge', `${name}=${version}`];
  await fillOnce(prefix, () => create(name, prefix, ['create'], contents));
  return programIn(prefix, name);
}
