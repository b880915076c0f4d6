/** On which designs an attack recovers the key without knowing the design. */
import { createHash } from 'node:crypto';
import { requireDesign } from '../../../web/core/catalogue.ts';
import { printResults, round } from '../report.ts';
import { inTemporaryFolder } from '../tvla/files.ts';
import { inProject } from '../../support/paths.ts';
import { run } from '../../support/process.ts';

const TRACES = 20_000;
/** One of each kind. Those left out differ only in later rounds or in their ports. */
const DESIGNS =
  `seq8-1qr seq16-1qr seq32-1qr seq32-2qr seq8-4qr seq16-4qr seq32-4qr comb-1qr comb-2qr comb-4qr
  unroll-2 pipe-2 pipe-20 pipe-21-wide pfau-reg pfau-reg-x4 pfau-mem pfau-pipe ti-4qr lc-4qr`.split(
    /\s+/,
  );

interface Answer {
  outcome: string;
  parts: { sure: boolean; correct: boolean }[];
}

const command = (...args: string[]): Promise<string> =>
  run(process.execPath, [inProject('cli/chacha-lab.js'), ...args]);

export function benchCpaDesigns(): Promise<void> {
  return inTemporaryFolder(async (folder) => {
    const rows: Record<string, object> = {};
    for (const id of DESIGNS) {
      const key = createHash('sha256').update(id).digest('hex');
      const [traces, inputs] = [`${folder}/${id}.npy`, `${folder}/${id}-inputs.npy`];
      const span = requireDesign(id).protection ? ['--rounds', '1'] : [];
      const both = ['--inputs', inputs, '--key', key];
      const campaign = ['--design', id, '--campaign', 'attack', '--count', String(TRACES)];
      await command('traces', ...campaign, ...span, '--out', traces, ...both);
      const start = performance.now();
      const output = await command('cpa', traces, '--target', 'chacha', '--json', ...both);
      const { outcome, parts } = JSON.parse(output) as Answer;
      rows[id] = {
        outcome,
        'words right': parts.filter(({ correct }) => correct).length,
        sure: parts.filter(({ sure }) => sure).length,
        'sure but wrong': parts.filter(({ sure, correct }) => sure && !correct).length,
        seconds: round((performance.now() - start) / 1000),
      };
    }
    printResults(`Simulated: cpa on ${TRACES} traces of each design, at noise 4`, rows);
  });
}
