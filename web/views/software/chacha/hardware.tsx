/** The optimised software against the hardware: first by cycles, and then by time. */
import { THESIS_SOURCE } from '../../../core/figures/published/thesis.ts';
import { requireDesign } from '../../../core/catalogue.ts';
import { DesignPicker } from '../../../hardware/DesignPicker.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { formatNumber, rounded } from '../../../core/text/numbers.ts';
import { PROCESSOR_MHZ } from '../params.ts';
import { HALF } from '../scene.ts';
import type { Scene } from '../scene.ts';
import { encryptBlock, OPTIMISATIONS } from './instructionKinds.ts';
import { blocksText, Lanes } from './Lanes.tsx';
import type { Lane } from './Lanes.tsx';
import {
  hardwareImplementation,
  OTHER_DESIGNS,
  COMPARED_DESIGNS,
  softwareImplementation,
} from './implementations.ts';

/** The frames of each race. */
const RACE_FRAMES = 4;

const CYCLE_NOTES = [
  'Each tile is one block, and is pale if unfinished. The cycles are',
  'simulated, and the processor runs one instruction in each.',
];
const TIME_NOTES = [
  'The circuits’ speeds are published, for an Artix-7 FPGA. The software’s',
  'is estimated, without the vector instructions of large processors.',
];

function standings([, ...designs]: readonly Lane[]): string {
  const best = designs.reduce((one, other) => (other.blocks > one.blocks ? other : one));
  const beaten = designs.filter(({ blocks }) => blocks < 1).length;
  return `the best circuit finishes ${blocksText(best.blocks)} while the software does one. The software beats ${beaten || 'none'} of the ${designs.length} circuits.`;
}

function describe(title: string, lanes: readonly Lane[], progress: number): string {
  const lines = lanes.map(
    ({ name, detail, blocks }) =>
      `${name}, ${detail}${progress > 0 ? `: ${blocksText(blocks * progress)}` : ''}.`,
  );
  return `${title}. ${lines.join(' ')}`;
}

export const hardware: Scene = {
  title: 'Against hardware',
  lastFrame: () => 2 * RACE_FRAMES,
  async prepare({ settings: { at, mhz, design }, lab, stimulus, change }) {
    const all = OPTIMISATIONS.map(({ id }) => id);
    const software = softwareImplementation((await encryptBlock(lab, all, stimulus)).total, mhz);
    const implementations = [
      software,
      ...[...COMPARED_DESIGNS, design].map(hardwareImplementation),
    ];
    const cycles = formatNumber(software.cycles);
    const byCycle = {
      title: `In the same ${cycles} cycles`,
      lanes: implementations.map(({ id, name, cycles, hasTwoClocks }) => ({
        id,
        name,
        detail: `${rounded(cycles)} ${hasTwoClocks ? 'fast ' : ''}cycles a block`,
        blocks: software.cycles / cycles,
      })),
      progress: Math.min(1, at / RACE_FRAMES),
      notes: CYCLE_NOTES,
    };
    const byTime = {
      title: `In the same ${formatNumber(Math.round((1000 * software.cycles) / mhz))} ns`,
      lanes: implementations.map(({ id, name, mhz, mbps, hasTwoClocks }) => ({
        id,
        name,
        detail: `${formatNumber(mhz)} MHz${hasTwoClocks ? ' (slow)' : ''}, ${rounded(mbps)} Mb/s`,
        blocks: mbps / software.mbps,
      })),
      progress: Math.max(0, at / RACE_FRAMES - 1),
      notes: TIME_NOTES,
    };

    let heading = `The optimised software takes ${cycles} instructions for a block. Here it races six circuits. Is hardware always faster?`;
    if (at === 2 * RACE_FRAMES)
      heading = `Against a ${formatNumber(mhz)} MHz processor, ${standings(byTime.lanes)}`;
    else if (at > RACE_FRAMES)
      heading =
        'Now each runs at its own clock rate. A circuit that does more in each cycle needs a slower clock.';
    else if (at === RACE_FRAMES)
      heading = `In the same number of clock cycles, ${standings(byCycle.lanes)}`;
    else if (at > 0)
      heading =
        'The processor works on one word at a time. Hardware can work on many, and its rotations are only wires.';
    const races = [byCycle, byTime];
    return {
      heading,
      description: races
        .map(
          ({ title, lanes, progress, notes }) =>
            `${describe(title, lanes, progress)} ${notes.join(' ')}`,
        )
        .join(' '),
      source: `The software’s count is ours. Published rates: ${THESIS_SOURCE}`,
      provenance: ['simulated', 'estimated', 'published'],
      controls: (
        <>
          <Choice
            label="Processor"
            value={mhz}
            options={PROCESSOR_MHZ.map((rate) => [rate, `${formatNumber(rate)} MHz processor`])}
            onChange={(chosen) => change({ mhz: chosen }, 'push')}
          />
          <DesignPicker
            label="Last lane"
            shown={({ title }) => `Last lane: ${title}`}
            design={requireDesign(design)}
            choices={OTHER_DESIGNS.map(requireDesign)}
            onChange={({ id }) => change({ design: id }, 'push')}
          />
        </>
      ),
      widths: [HALF, HALF],
      panels: [<Lanes {...byCycle} />, <Lanes {...byTime} />],
    };
  },
};
