/** Tools from rustup, crates.io and PyPI, each in its own folder of the cache. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, inCache, inProject } from '../support/paths.ts';
import { run, which } from '../support/process.ts';
import type { Program } from '../support/process.ts';
import { fillOnce, fingerprint, step } from '../support/steps.ts';

export async function fromRustup(version: string): Promise<Program> {
  const rustup = which('rustup');
  if (!rustup) throw new Error('rustup is not on the PATH');
  const env = { RUSTUP_HOME: inCache(`rustup-${version}`), RUSTUP_TOOLCHAIN: version };
  const parts = [
    '--profile=minimal',
    '--component=clippy,rustfmt',
    '--target=wasm32-unknown-unknown',
  ];
  await fillOnce(env.RUSTUP_HOME, () =>
    step(`Installing Rust ${version} with rustup`, () =>
      run(rustup, ['toolchain', 'install', version, '--no-self-update', ...parts], {
        env,
        limitMinutes: 10,
      }),
    ),
  );
  const command = (await run(rustup, ['which', 'cargo'], { env })).trim();
  return { command, path: [join(command, '..')], env };
}

// These commands run only briefly, so the time to compile them matters more than their speed.
const QUICK_BUILD = {
  CARGO_PROFILE_RELEASE_OPT_LEVEL: '0',
  CARGO_PROFILE_RELEASE_LTO: 'false',
  CARGO_PROFILE_RELEASE_CODEGEN_UNITS: '1',
};

async function cargoInstall(
  cargo: Program,
  command: string,
  edition: string,
  source: string[],
): Promise<Program> {
  const root = inCache(`${command}-${edition}`);
  const args = ['install', ...source, '--locked', `--root=${root}`];
  const env = { ...QUICK_BUILD, CARGO_TARGET_DIR: join(root, 'target') };
  await fillOnce(root, () =>
    step(`Compiling ${command} (once)`, async () => {
      await run(cargo, args, { env, limitMinutes: 20 });
      rmSync(env.CARGO_TARGET_DIR, { recursive: true });
    }),
  );
  return { command: join(root, 'bin', command) };
}

export function fromCrates(cargo: Program, crate: string, version: string): Promise<Program> {
  return cargoInstall(cargo, crate, version, [crate, `--version=${version}`]);
}

export const BINDGEN_FOLDER = 'scripts/toolchain/bindgen';
export const BINDGEN_FILES = filesUnder(BINDGEN_FOLDER, /\/target$/);

export function smallBindgen(cargo: Program): Promise<Program> {
  const source = [`--path=${inProject(BINDGEN_FOLDER)}`];
  return cargoInstall(cargo, 'wasm-bindgen', fingerprint(BINDGEN_FILES).slice(0, 8), source);
}

async function inVirtualEnvironment(
  folder: string,
  title: string,
  packages: string[],
  command: string,
): Promise<Program> {
  const python = which('python3', 'python');
  if (!python) throw new Error('python3 is not on the PATH');
  const bin = join(folder, 'bin');
  await fillOnce(folder, () =>
    step(`Installing ${title} from PyPI`, async () => {
      await run(python, ['-m', 'venv', folder]);
      await run(join(bin, 'pip'), ['install', '--quiet', ...packages], { limitMinutes: 10 });
    }),
  );
  return { command: join(bin, command), path: [bin] };
}

export async function fromPyPI(name: string, version: string, command: string): Promise<Program> {
  const folder = inCache(`${name}-${version}`);
  const packages = [`${name}==${version}`];
  const program = await inVirtualEnvironment(folder, `${name} ${version}`, packages, command);
  return { ...program, env: { YOWASP_CACHE_DIR: join(folder, 'compiled') } };
}

const REQUIREMENTS_FILE = 'scripts/toolchain/requirements.txt';

/** Python with the project's pinned packages, whose commands are on its path. */
export function pythonWithRequirements(file: string = REQUIREMENTS_FILE): Promise<Program> {
  const folder = inCache(`python-${fingerprint([file]).slice(0, 8)}`);
  const packages = ['--requirement', inProject(file)];
  return inVirtualEnvironment(folder, 'Python packages', packages, 'python');
}
