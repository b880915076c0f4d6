/** The peer: native Verilator, fully optimised, with no tracing and no public signals. */
import { execFileSync } from 'node:child_process';
import { randomBytes, randomInt } from 'node:crypto';
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import type { Design } from '../../../web/core/design.ts';
import { BLOCK_BYTES } from '../../../web/core/simulation/stimulus.ts';
import { nodeEngine } from '../../../web/core/simulation/node.ts';
import { stimulusActions, Simulation } from '../../../web/core/simulation/simulation.ts';
import { sourcesOf } from '../../build/elaborate.ts';
import { inCache, inProject } from '../../support/paths.ts';
import { run } from '../../support/process.ts';
import { fillOnce, fingerprint, step } from '../../support/steps.ts';
import { tool } from '../../toolchain/tools.ts';
import { verilatorArgs } from '../../verilator/model.ts';

const HARNESS = 'scripts/bench/oscilloscope/stopwatch.cpp';
const VERILATOR_FLAGS = ['-O3', '--x-assign', 'fast', '--x-initial', 'fast', '--no-assert'];
const COMPILER_FLAGS = '-O3 -march=native -fno-stack-protector';
const PINS = ['rst_ni', 'control_i', 'in_i'];
const ENCRYPTIONS = 8;

async function build(design: Design): Promise<string> {
  const [sources, verilator] = [sourcesOf(design), await tool('verilator')];
  const version = await run(verilator, ['--version']);
  const recipe = [version, sources, VERILATOR_FLAGS, COMPILER_FLAGS, cpus()[0]?.model];
  const folder = inCache('verilated', `fast-${fingerprint([HARNESS, ...sources.files], recipe)}`);
  const generated = join(folder, 'generated');
  await fillOnce(folder, () =>
    step(`Compiling ${design.id} with Verilator`, async () => {
      mkdirSync(generated, { recursive: true });
      copyFileSync(inProject(HARNESS), join(generated, 'stopwatch.cpp'));
      await run(verilator, [
        ...['--cc', '--exe', '--Mdir', generated, '--prefix', 'Vtop', '-o', '../stopwatch'],
        ...['-Wno-lint', ...VERILATOR_FLAGS, ...verilatorArgs(sources), 'stopwatch.cpp'],
      ]);
      // As one unit, so that the compiler sees the whole model at once.
      const flags = [
        `OPT_FAST=${COMPILER_FLAGS}`,
        `OPT_GLOBAL=${COMPILER_FLAGS}`,
        'VM_PARALLEL_BUILDS=0',
      ];
      await run({ ...verilator, command: 'make' }, ['-j2', '-f', 'Vtop.mk', ...flags], {
        cwd: generated,
      });
      rmSync(generated, { recursive: true });
    }),
  );
  return join(folder, 'stopwatch');
}

/** The pins of one encryption of random inputs, from its reset, and the words that must come out. */
async function encryption(design: Design): Promise<{ pins: number[]; words: number[] }> {
  const simulation = await Simulation.open(
    nodeEngine(),
    design,
    stimulusActions(design, {
      key: randomBytes(32),
      nonce: randomBytes(12),
      counter: randomInt(2 ** 31),
      message: randomBytes(BLOCK_BYTES),
      masks: { seed: randomInt(2 ** 47), enabled: true },
    }),
  );
  const { firstCycle, reachedCycle } = await simulation.runAhead();
  const frames = await simulation.frames(firstCycle, reachedCycle, [...PINS, 'done_o', 'out_o']);
  await simulation.close();
  return {
    pins: [
      0,
      0,
      0,
      ...frames.slice(0, -1).flatMap((frame) => PINS.map((pin) => frame.number(pin))),
    ],
    words: frames.filter((frame) => frame.isHigh('done_o')).map((frame) => frame.number('out_o')),
  };
}

/** Cycles a second of processor time. Its set-up cycles count too. */
export async function verilatorRate(design: Design, seconds: number): Promise<number> {
  const executable = await build(design);
  const runs = await Promise.all(Array.from({ length: ENCRYPTIONS }, () => encryption(design)));
  const input = Uint32Array.from(runs.flatMap(({ pins }) => pins));
  const lines = execFileSync(executable, [String(seconds)], { input, encoding: 'utf8' })
    .trim()
    .split('\n');
  const rate = Number(lines.pop());
  if (lines.join() !== runs.flatMap(({ words }) => words).join())
    throw new Error(`Verilator’s ${design.id} gave another ciphertext than the engine’s.`);
  return rate;
}
