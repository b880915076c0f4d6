/** Bundles as a user has them: made by the command, and unzipped far from the repository. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { inProject } from '../../../scripts/support/paths.ts';
import { tool } from '../../../scripts/toolchain/tools.ts';

const MAKE_VARIABLES = {
  verilator: 'VERILATOR',
  yosys: 'YOSYS',
  'nextpnr-ecp5': 'NEXTPNR',
  ecppack: 'ECPPACK',
  python: 'PYTHON',
};

export function chachaLab(args, cwd) {
  const bin = inProject('cli/chacha-lab.js');
  return execFileSync(process.execPath, [bin, ...args], { cwd, encoding: 'utf8' });
}

/** Takes Vitest's `afterAll`, since the browser tests import this file too. */
export function scratchFolder(afterAll) {
  const folder = mkdtempSync(join(tmpdir(), 'chacha-bundle-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Returns the one folder that the zip holds. People's folders have spaces in their names. */
function unzipInto(scratch, zip) {
  const parent = mkdtempSync(join(scratch, 'my files '));
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(parent, path)), { recursive: true });
    writeFileSync(join(parent, path), bytes);
  }
  return join(parent, readdirSync(parent)[0]);
}

export function unzipped(scratch, design, board, ...options) {
  const zip = join(scratch, 'bundle.zip');
  chachaLab(['bundle', '--design', design, '--board', board, '--out', zip, ...options]);
  return unzipInto(scratch, readFileSync(zip));
}

/** Replaces text that must be there. */
export function edit(folder, file, from, to) {
  const text = readFileSync(join(folder, file), 'utf8');
  if (!text.match(from)) throw new Error(`${file} has no ${from}`);
  writeFileSync(join(folder, file), text.replace(from, to));
}

/** A running program; `ended` gives its status and all that it printed. */
export function start(command, args, options) {
  const child = spawn(command, args, options);
  const printed = { output: '' };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (printed.output += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...printed }));
  return { child, printed, ended };
}

export async function make(folder, toolNames, args, extraEnv = {}) {
  const tools = await Promise.all(toolNames.map(tool));
  const env = Object.assign({}, process.env, ...tools.map(({ env }) => env), extraEnv);
  env.PATH = [...tools.flatMap(({ path = [] }) => path), process.env.PATH].join(delimiter);
  const named = toolNames.map((name, index) => `${MAKE_VARIABLES[name]}=${tools[index].command}`);
  return start('make', ['--no-print-directory', ...named, ...args], { cwd: folder, env }).ended;
}

/**
 * A `make` for targets that Verilator builds in `build/FOLDER`. These runs are short, so nothing is
 * optimised, and Verilator's own objects, which are most of a build, are compiled only once.
 */
export function quickVerilator(scratch, buildFolder) {
  const runtime = [];
  return async (folder, ...args) => {
    const reuse = runtime.length ? ['VM_GLOBAL_FAST=', `USER_LDLIBS=@${scratch}/runtime`] : [];
    const flags = ['OPT_FAST=-O0', 'OPT_GLOBAL=-O0', 'VM_PARALLEL_BUILDS=0', ...reuse];
    const variable = `VERILATOR_FLAGS=${flags.map((flag) => `-MAKEFLAGS ${flag}`).join(' ')}`;
    const result = await make(folder, ['verilator'], [variable, ...args]);
    if (runtime.length === 0) {
      const built = join(folder, 'build', buildFolder);
      const objects = readdirSync(built).filter((name) => /^verilated.*\.o$/.test(name));
      runtime.push(...objects.map((name) => `"${join(built, name)}"`));
      writeFileSync(join(scratch, 'runtime'), runtime.join('\n'));
    }
    return result;
  };
}
