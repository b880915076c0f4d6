// Links from one view to another, read with the defaults of the view that they open.
import { describe, expect, test, vi } from 'vitest';
import { CHACHA_DESIGNS, requireDesign } from '../core/catalogue.ts';
import { ARCHITECTURE_PARAMS } from '../views/architectures/params.ts';
import { ATTACK_PARAMS } from '../views/attack/params.ts';
import { setupOf } from '../core/attack/run.ts';
import { trialOf, TRIALS } from '../core/attack/trials.ts';
import { defaultMessageBytes } from '../core/simulation/examples.ts';
import { stimulusActions } from '../core/simulation/simulation.ts';
import { attackQuery } from '../views/oscilloscope/attackQuery.ts';
import { schematicLink } from '../hardware/acquisitions/links.ts';
import { runsOf } from '../hardware/acquisitions/runs.ts';
import { experimentOf, SETTING_PARAMS } from '../views/oscilloscope/params.ts';
import { frameQuery, laneAt } from '../views/race/lanes.ts';
import { MESSAGE_BYTES } from '../views/race/raceParams.ts';
import { open } from '../test-support/oscilloscope.ts';
import { finished } from '../test-support/simulate.ts';
import { parseAddress } from '../ui/address.ts';
import { readStimulus } from '../hardware/inputs/stimulusParams.ts';
import { readParams } from '../ui/params.ts';

vi.mock('../ui/address.ts', async (original) => ({
  ...(await original()),
  currentAddress: () => ({ path: '/oscilloscope', query: {} }),
}));

function inArchitectures(design, query) {
  const { values, damaged } = readParams(ARCHITECTURE_PARAMS, query);
  const linked = readStimulus(query, defaultMessageBytes(design));
  expect([...damaged, ...linked.damaged]).toEqual([]);
  return { ...values, stimulus: linked.stimulus };
}

const ONE_OF_EACH_FAMILY = new Map(
  CHACHA_DESIGNS.map((design) => [design.origin.family.name, design]),
).values();

describe.each([...ONE_OF_EACH_FAMILY])('a lane of $id', (design) => {
  test.each([{}, { text: 'hello' }])('opens the same cycle of its run of %o', async (shared) => {
    const linked = readStimulus(shared, MESSAGE_BYTES);
    const simulation = await finished(design, stimulusActions(design, linked.stimulus));
    const { progress } = simulation;
    const run = {
      simulation,
      stimulus: linked.stimulus,
      progress,
      output: await simulation.output(),
    };
    const lane = await laneAt(run, { mode: 'cycle', source: 'measured' }, Number.MAX_SAFE_INTEGER);
    expect(inArchitectures(design, { ...shared, ...frameQuery(lane, linked) })).toMatchObject({
      stimulus: linked.stimulus,
      cycle: progress.reachedCycle,
    });
  });
});

const { stimulus } = readStimulus({}, 64);

function experimentAt(query) {
  const settings = readParams(SETTING_PARAMS, query).values;
  return experimentOf(settings.design, settings, stimulus, 1);
}

test('a spike opens its own run: the message, the masks, and the register’s unit', async () => {
  const experiment = experimentAt({ design: 'ti-4qr', seed: '7' });
  const [run] = runsOf(experiment.setup, (await open('ti-4qr', experiment.setup)).description);
  const name = 'u_block.gen_unit[2].u_quarter.a_q';
  const { query } = parseAddress(
    schematicLink(experiment.setup, run, 40, { name, isRegister: true }),
  );
  expect(inArchitectures(requireDesign('ti-4qr'), query)).toMatchObject({
    stimulus,
    cycle: 40,
    seed: 7,
    masks: 'on',
    unit: 3,
    register: name,
  });
});

test.each(TRIALS)('traces like those of $id open an attack on the same', (trial) => {
  const masks = trial.randomness ? 'on' : 'off';
  for (const changes of [{}, { noise: '9', seed: '5', traces: '100' }, { traces: '1000000' }]) {
    const query = { design: trial.design.id, masks, campaign: 'attack', rounds: '1-1', ...changes };
    const { setup, count } = experimentAt(query);
    const { values, damaged } = readParams(ATTACK_PARAMS, attackQuery({ setup, count }));
    expect([damaged, values.traces]).toEqual([[], count]);
    expect(setupOf(trialOf(values.target), { ...values, key: stimulus.key })).toEqual(setup);
  }
});

test.each([{ design: 'pipe-4' }, { model: 'weight' }, { traces: '99' }, { traces: '1000001' }])(
  'no attack is promised on traces with %o',
  (changes) => {
    expect(attackQuery(experimentAt({ design: 'comb-4qr', ...changes }))).toBeUndefined();
  },
);
