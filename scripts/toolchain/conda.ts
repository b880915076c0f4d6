/** Tools from conda-forge. Each group has an environment of its own, so a script installs only what it runs. */
import { join } from 'node:path';
import { inCache } from '../support/paths.ts';
import { run, which } from '../support/process.ts';
import type { Program } from '../support/process.ts';
import { fillOnce, fingerprint, step } from '../support/steps.ts';

const ENVIRONMENTS = {
  rust: ['rust=1.96.0', 'rust-std-wasm32-unknown-unknown=1.96.0', 'wasm-pack=0.14.0'],
  yosys: ['yosys=0.69'],
  verilator: ['verilator=5.052'],
  // Its package expects these libraries of the system, and a server has none of them.
  firefox: ['firefox=157.0', 'gtk3', 'alsa-lib'],
  parallel: ['parallel=20260922'],
};

type Environment = keyof typeof ENVIRONMENTS;

async function create(name: Environment, prefix: string): Promise<void> {
  const manager =
    which('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!manager) throw new Error('micromamba, mamba and conda are not on the PATH');
  const options = ['--yes', '--quiet', '--override-channels', '--channel=conda-forge'];
  const args = ['create', ...options, '--prefix', prefix, ...ENVIRONMENTS[name]];
  const env = { CONDA_PKGS_DIRS: process.env.CONDA_PKGS_DIRS ?? inCache('conda-packages') };
  await step(`Installing ${name} from conda-forge`, () =>
    run(manager, args, { env, limitMinutes: 20 }),
  );
}

/** They share a folder of packages, so one is installed at a time. */
let lastInstall: Promise<unknown> = Promise.resolve();

export async function fromConda(name: Environment, command: string = name): Promise<Program> {
  const prefix = inCache(`conda-${name}-${fingerprint([], ENVIRONMENTS[name]).slice(0, 8)}`);
  const install = lastInstall.then(() => fillOnce(prefix, () => create(name, prefix)));
  lastInstall = Promise.allSettled([install]);
  const bin = join(await install, 'bin');
  return { command: join(bin, command), path: [bin] };
}
