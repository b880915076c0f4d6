import { expect, test, vi } from 'vitest';
import { requireDesign } from '../../core/catalogue.ts';
import { stimulusActions } from '../../core/simulation/simulation.ts';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { withoutCanvas } from '../../test-support/blockDiagram.ts';
import { markupOf, partsAt, textsIn } from '../../test-support/markup.ts';
import { finished } from '../../test-support/simulate.ts';
import { laneAt } from './lanes.ts';
import { RaceFigure } from './RaceFigure.tsx';

withoutCanvas();
vi.mock('../../ui/useSize.ts', () => ({ useSize: () => [null, { width: 1240, height: 592 }] }));
vi.mock('../../ui/display.ts', () => ({ useDisplay: () => ({ labelSize: 18 }) }));
vi.mock('../../ui/address.ts', () => ({ useLinks: () => (path) => path }));
vi.stubGlobal('document', {});
vi.stubGlobal('getComputedStyle', () => ({ getPropertyValue: () => '0.73px' }));

const INPUTS = readStimulus({}, 256);

async function halfway(design) {
  const { stimulus } = INPUTS;
  const simulation = await finished(design, stimulusActions(design, stimulus));
  const { progress } = simulation;
  const run = { simulation, stimulus, progress, output: await simulation.output() };
  return laneAt(run, { mode: 'cycle', source: 'published' }, run.output.byteCycles[128]);
}

test.each(['comb-4qr', 'pfau-reg'])(
  '%s with no drawing keeps its clock and its progress',
  async (id) => {
    const design = requireDesign(id);
    const [drawn, lane] = await Promise.all(
      [design, { ...design, drawing: undefined }].map(halfway),
    );
    expect(lane).toEqual({ ...drawn, design: lane.design, snapshot: undefined });
    expect(lane.bytesOut).toBeGreaterThan(128);

    const markup = markupOf(
      <RaceFigure
        lanes={[lane]}
        standings={{ cycle: [], time: [] }}
        mode="cycle"
        source="published"
        stimulus={INPUTS}
        messageBytes={256}
        hidden={false}
      />,
    );
    expect(partsAt(markup, 'data-bytes-out')[0][0]).toBe(String(drawn.bytesOut));
    expect(textsIn(markup)).toContain(design.title);
  },
);
