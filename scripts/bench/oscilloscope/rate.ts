/** The oscilloscope on one core, beside native Verilator on the same RTL. */
import { requireDesign } from '../../../web/core/catalogue.ts';
import { nodeRecorder } from '../../../web/core/power/node.ts';
import { DEFAULT_PROBE } from '../../../web/core/power/probe.ts';
import { defaultSetup } from '../../../web/core/power/setup.ts';
import type { Setup } from '../../../web/core/power/setup.ts';
import { atLeast, printResults, round } from '../report.ts';
import { verilatorRate } from './verilator.ts';

const TRACES = 102_400;
const REPEAT_SECONDS = 3;
const TIMES_VERILATOR = { 'comb-4qr': { least: 1, aim: 2 }, 'ti-4qr': { least: 2, aim: 5 } };

/** Recorded samples a second of processor time, from reading the netlist to the last noisy sample. */
async function ourRate(setup: Setup): Promise<number> {
  let best = 0;
  for (let spent = 0; spent < REPEAT_SECONDS;) {
    const before = process.cpuUsage();
    const recorder = await nodeRecorder(setup);
    let count = 0;
    for (const samples of recorder.samples({ start: 0, end: TRACES })) count += samples.length;
    recorder.free();
    const { user, system } = process.cpuUsage(before);
    const seconds = (user + system) / 1e6;
    best = Math.max(best, count / seconds);
    spent += seconds;
  }
  return best;
}

export async function benchOscilloscopeRate(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [id, { least, aim }] of Object.entries(TIMES_VERILATOR)) {
    const design = requireDesign(id);
    const theirs = await verilatorRate(design, REPEAT_SECONDS);
    const span = { kind: 'rounds', first: 1, last: design.cipher.rounds } as const;
    // A random key leaves the least to be folded into constants.
    for (const campaign of ['counter', 'key'] as const) {
      const ours = await ourRate({ ...defaultSetup(design), span, ports: true, campaign });
      rows[`${id}, random ${campaign}`] = {
        oscilloscope: round(ours / 1e6),
        Verilator: round(theirs / 1e6),
        target: `${least}, aiming for ${aim}`,
        ratio: atLeast(ours / theirs, aim),
      };
    }
  }
  printResults(
    `Millions of cycles a second on one core: ${TRACES} whole encryptions, every flip-flop counted`,
    rows,
  );
}

export async function benchProbeRate(): Promise<void> {
  const probe = { ...DEFAULT_PROBE, jitter: 4, wander: 2, drift: 50 };
  const rows: Record<string, object> = {};
  for (const id of ['seq32-4qr', 'ti-4qr']) {
    const setup = defaultSetup(requireDesign(id));
    const [plain, probed] = [await ourRate(setup), await ourRate({ ...setup, probe })];
    rows[id] = {
      'without the probe': round(plain / 1e6),
      'with it': round(probed / 1e6),
      'time a trace, as a ratio': round((probe.samplesPerCycle * plain) / probed),
    };
  }
  printResults(`Millions of samples a second on one core: ${TRACES} traces of two rounds`, rows);
}
