/** Processor time on one core, for us and for a peer in Python. */
import { inProject } from '../../support/paths.ts';
import { run } from '../../support/process.ts';
import type { Program } from '../../support/process.ts';
import { pythonWithRequirements } from '../../toolchain/registries.ts';
import type { Files } from './files.ts';

/** Each is repeated for this long. V8 compiles in the background at first, which counts as CPU time. */
export const REPEAT_SECONDS = 2;

export interface Timing {
  seconds: number;
  /** The statistic, for comparing with the peer's. */
  t: ArrayLike<number>;
}

export async function bestOf(work: () => Timing['t'] | Promise<Timing['t']>): Promise<Timing> {
  const best: Timing = { seconds: Infinity, t: [] };
  for (let spent = 0; spent < REPEAT_SECONDS;) {
    const before = process.cpuUsage();
    best.t = await work();
    const { user, system } = process.cpuUsage(before);
    const seconds = (user + system) / 1e6;
    best.seconds = Math.min(best.seconds, seconds);
    spent += seconds;
  }
  return best;
}

/** Python with SCALib and the readers of trace files, on one thread. */
export async function peerPython(): Promise<Program> {
  const python = await pythonWithRequirements('scripts/bench/tvla/requirements.txt');
  // These pin OpenBLAS to an older processor on some machines, which would handicap NumPy.
  delete process.env.OPENBLAS_CORETYPE;
  delete process.env.OPENBLAS_L2_SIZE;
  return { ...python, env: { SCALIB_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' } };
}

/** The script is given the two files, the time to repeat for and `more`. Its JSON starts with `versions`. */
export async function runPeer<Answer>(
  script: string,
  { traces, labels }: Files,
  more: string[] = [],
): Promise<Answer> {
  const args = [inProject(script), traces, labels, String(REPEAT_SECONDS), ...more];
  const output = await run(await peerPython(), args);
  return JSON.parse(output.slice(output.indexOf('{"versions"'))) as Answer;
}
