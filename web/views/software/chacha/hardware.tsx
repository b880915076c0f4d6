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
  'A tile is a block, pale if unfinished. The designs’ cycles are simulated;',
  'the software’s are our count, at one instruction a cycle.',
];
const TIME_NOTES = [
  'The designs’ rates are published, for an Artix-7. The software’s is',
  'estimated, and has no vector instructions, which large processors use.',
];

function standings([, ...designs]: readonly Lane[]): string {
  const best = designs.reduce((one, other) => (other.blocks > one.blocks ? other : one));
  const beaten = designs.filter(({ blocks }) => blocks < 1).length;
  return `${best.name} finishes ${blocksText(best.blocks)} to the software’s one. The software beats ${beaten || 'none'} of the ${designs.length} designs.`;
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
      lanes: implementations.map(({ name, cycles, hasTwoClocks }) => ({
        name,
        detail: `${rounded(cycles)} ${hasTwoClocks ? 'fast-clock ' : ''}cycles a block`,
        blocks: software.cycles / cycles,
      })),
      progress: Math.min(1, at / RACE_FRAMES),
      notes: CYCLE_NOTES,
    };
    const byTime = {
      title: `In the same ${formatNumber(Math.round((1000 * software.cycles) / mhz))} ns`,
      lanes: implementations.map(({ name, mhz, mbps, hasTwoClocks }) => ({
        name,
        detail: `${formatNumber(mhz)} MHz${hasTwoClocks ? ' slow clock' : ''}, ${rounded(mbps)} Mb/s`,
        blocks: mbps / software.mbps,
      })),
      progress: Math.max(0, at / RACE_FRAMES - 1),
      notes: TIME_NOTES,
    };

    let heading = `Optimised, the software takes ${cycles} instructions for a block. Is hardware always faster?`;
    if (at === 2 * RACE_FRAMES)
      heading = `Against a ${formatNumber(mhz)} MHz processor, ${standings(byTime.lanes)}`;
    else if (at > RACE_FRAMES)
      heading =
        'Now each runs at its own clock rate. A whole quarter round in one cycle needs a slow clock.';
    else if (at === RACE_FRAMES) heading = `Cycle for cycle, ${standings(byCycle.lanes)}`;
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
