/** From file to verdict: the whole command, beside a whole Python process with SCALib. */
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { inProject } from '../../../support/paths.ts';
import { run } from '../../../support/process.ts';
import type { Program } from '../../../support/process.ts';
import { atLeast, printResults, round } from '../../report.ts';
import { inTemporaryFolder } from '../files.ts';
import type { Files } from '../files.ts';
import { peerPython } from '../timing.ts';
import { INPUTS } from './inputs.ts';
import type { Input } from './inputs.ts';

const OPTIONS = {
  rows: { type: 'string', default: Object.keys(INPUTS).join(',') },
  scale: { type: 'string', default: '1' },
  repeats: { type: 'string', default: '3' },
  keep: { type: 'string' },
} as const;

/** The peer rounds floats to 15 bits, which moves t by less than this share. */
const T_TOLERANCE = 1e-3;

interface Cost {
  seconds: number;
  megabytes: number;
  output: string;
}

interface Peak {
  sample: number;
  t: number;
}

export const isFilesOption = (word: string): boolean =>
  Object.keys(OPTIONS).some((name) => word.startsWith(`--${name}=`));

const script = (name: string): string => inProject(`scripts/bench/tvla/fromFiles/${name}`);

/** Unless they are there already. The labels are written last. */
async function writeFiles(python: Program, input: Input, parent: string): Promise<Files> {
  const { format, fileName, traces, samples } = input;
  const folder = join(parent, `${format}-${traces}x${samples}`);
  const files = { traces: join(folder, fileName), labels: join(folder, 'labels.npy') };
  if (existsSync(files.labels)) return files;
  mkdirSync(folder, { recursive: true });
  await run(python, [script('write.py'), format, files.traces, String(traces), String(samples)]);
  return files;
}

async function costOf(python: Program, command: string[]): Promise<Cost> {
  const printed = await run(python, [script('cost.py'), ...command]);
  return JSON.parse(printed.slice(printed.indexOf('{"seconds"'))) as Cost;
}

const quickest = (costs: Cost[]): Cost =>
  costs.reduce((best, cost) => (cost.seconds < best.seconds ? cost : best));

function agreedPeak(ours: Cost, theirs: Cost, traces: number): Peak {
  const [{ peak }] = (JSON.parse(ours.output) as { orders: [{ peak: Peak }] }).orders;
  const peer = JSON.parse(theirs.output) as Peak;
  // SCALib divides a variance by n, not by n − 1.
  const tolerance = T_TOLERANCE + 2 / traces;
  if (peak.sample === peer.sample && Math.abs(peak.t / peer.t - 1) < tolerance) return peak;
  throw new Error(`The command’s peak is ${JSON.stringify(peak)}, and SCALib’s ${theirs.output}`);
}

async function compare(input: Input, folder: string, repeats: number): Promise<object> {
  const python = await peerPython();
  const { traces, labels } = await writeFiles(python, input, folder);
  const flags = [`--labels=${labels}`, '--jobs=1', '--no-curves'];
  const command = [process.execPath, inProject('cli/chacha-lab.js'), 'tvla', traces, ...flags];
  const peer = [python.command, script('files_peer.py'), input.format, traces, labels];
  const [ourRuns, theirRuns]: [Cost[], Cost[]] = [[], []];
  while (ourRuns.length < repeats) {
    theirRuns.push(await costOf(python, peer));
    ourRuns.push(await costOf(python, command));
  }
  const [ours, theirs] = [quickest(ourRuns), quickest(theirRuns)];
  return {
    'traces × samples': `${input.traces} × ${input.samples}`,
    'ours, s': round(ours.seconds),
    'peer, s': round(theirs.seconds),
    ratio: atLeast(theirs.seconds / ours.seconds, input.target),
    target: input.target,
    'ours, MB': round(ours.megabytes),
    'peer, MB': round(theirs.megabytes),
    'peak t': round(agreedPeak(ours, theirs, input.traces).t),
  };
}

export async function benchTvlaFiles(options: string[]): Promise<void> {
  const { values } = parseArgs({ args: options, options: OPTIONS });
  const [scale, repeats] = [Number(values.scale), Number(values.repeats)];
  if (!(scale > 0 && repeats >= 1)) throw new Error('--scale and --repeats must be above 0.');
  const chosen = values.rows.split(',').map((name): [string, Input] => {
    const input = INPUTS[name];
    if (!input) throw new Error(`There is no row “${name}”. Choose from ${OPTIONS.rows.default}.`);
    return [name, { ...input, traces: Math.round(scale * input.traces) }];
  });
  // With this set, Node parses certificates for longer than it takes to start.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const rows: Record<string, object> = {};
  for (const [name, input] of chosen) {
    const measure = async (folder: string): Promise<void> => {
      rows[name] = await compare(input, folder, repeats);
    };
    await (values.keep ? measure(resolve(values.keep)) : inTemporaryFolder(measure));
  }
  printResults(`From file to verdict: processor time with one job, best of ${repeats}`, rows);
}
