/** How much each masked design and its unprotected twin switch in a block: the stand-in for energy. */
import { readFileSync } from 'node:fs';
import { nodeRecorder } from '../../web/core/power/node.ts';
import type { Design } from '../../web/core/design.ts';
import type { Schedule } from '../../web/core/schedule.ts';
import { FULL_SCALE } from '../../web/core/power/recorder.ts';
import { defaultSetup } from '../../web/core/power/setup.ts';
import type { Model } from '../../web/core/power/setup.ts';
import { PAIRS } from '../../web/core/figures/protectionPairs.ts';
import type { Activity } from '../../web/core/figures/protectionPairs.ts';
import { filesUnder, inProject } from '../support/paths.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';

/** About half are of the random class. Their mean is then good to a part in a thousand. */
const TRACES = 256;
/** So few clipped samples are the tail of one cycle's spread, and lose far less than that part. */
const MOST_CLIPPED = TRACES / 16;

/** The mean over random blocks, in the period of the schedule that ends with the first block's last word. */
async function transitions(design: Design, schedule: Schedule, model: Model): Promise<number> {
  const last = schedule.firstPeriod.at(-1) ?? 0;
  const recorder = await nodeRecorder({
    ...defaultSetup(design),
    model,
    noise: 0,
    ports: true,
    span: { kind: 'cycles', first: last - schedule.periodCycles + 1, last },
  });
  const isRandom = recorder.labels({ start: 0, end: TRACES });
  let [total, clipped] = [0, 0];
  for (const [start, label] of isRandom.entries()) {
    for (const counts of label ? recorder.samples({ start, end: start + 1 }) : []) {
      clipped += counts.filter((count) => count === FULL_SCALE).length;
      for (const count of counts) total += count;
    }
  }
  recorder.free();
  if (clipped > MOST_CLIPPED) throw new Error(`${design.id} switches more than a sample can hold.`);
  return Math.round(total / isRandom.reduce((sum, label) => sum + label));
}

const fileOf = ({ id }: Design): string => `build/activity/${id}.json`;

export async function buildActivity(): Promise<void> {
  const read = (file: string): string => readFileSync(inProject(file), 'utf8');
  const designs = [...new Set(PAIRS.flatMap(({ plain, masked }) => [plain, masked]))];
  // Not the whole module, which changes with every port protocol: the schedule stands for those.
  const counting = ['wasm/crates/power/src', 'wasm/crates/simulation/src'].flatMap((folder) =>
    filesUnder(folder, /protocol/),
  );
  for (const design of designs) {
    const { schedule } = design.figures;
    const target = {
      name: `activity-${design.id}`,
      inputs: ['scripts/build/activity.ts', `build/netlists/${design.id}.netlist`, ...counting],
      settings: [schedule, defaultSetup(design)],
      outputs: [fileOf(design)],
    };
    await whenStale(target, () =>
      step(`Counting the switching of ${design.id}`, async () => {
        const activity: Activity = {
          registers: await transitions(design, schedule, 'distance'),
          gates: await transitions(design, schedule, 'glitch'),
        };
        writeFile(fileOf(design), JSON.stringify(activity));
      }),
    );
  }
  const entries = designs.map((design) => `"${design.id}":${read(fileOf(design))}`);
  writeFile('build/activity.json', `{${entries.join(',')}}`);
}
