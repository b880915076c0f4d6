// The oscilloscope's samples against counts made from other simulators' registers.
import { describe, expect, test } from 'vitest';
import { DESIGNS, requireDesign } from '../catalogue.ts';
import { replay, sampleRun } from '../../../hdl/tests/lockstep.ts';
import { sourcesOf } from '../../../scripts/build/elaborate.ts';
import { verilatedModel } from '../../../scripts/verilator/model.ts';
import { range } from '../range.ts';
import { loadWasm } from '../simulation/node.ts';
import { stimulusActions } from '../simulation/simulation.ts';
import { wordHex } from '../text/hex.ts';
import { fobosPieces } from './fobos.ts';
import {
  bytes,
  circuitOf,
  counted,
  firstRandom,
  lastCycle,
  open,
  traceOf,
} from '../../test-support/oscilloscope.ts';
import { finished } from '../../test-support/simulate.ts';
import { messagesOf, stimulusOf } from './inputs.ts';
import { defaultSetup, takesVectors } from './setup.ts';

const rounds = (first, last) => ({ kind: 'rounds', first, last });
const inCore = (name) => /^(u_block|u_masks|gen_\w+\.u_(rounds|feeder))\./.test(name);

const inputsIn = (recorder, start) =>
  messagesOf(recorder.inputs({ start, end: start + 1 }), recorder.description)[0];

function actionsOf(recorder, trace, enabled = true) {
  const inputs = inputsIn(recorder, trace);
  const masks = { seed: Buffer.from(inputs.maskSeed).readBigUInt64LE(), enabled };
  return stimulusActions(recorder.setup.design, { ...stimulusOf(inputs), masks });
}

describe('each cycle’s count equals that of Verilator’s waveform', () => {
  const isLong = ({ id, protection }) => protection && !['ti-4qr', 'lc-4qr'].includes(id);

  test.each(DESIGNS.filter((design) => !takesVectors(design)))('$id', async (design) => {
    const span = rounds(1, isLong(design) ? 1 : design.cipher.rounds);
    const whole = await open(design.id, { span, ports: true });
    const trace = firstRandom(whole, 1500);
    const run = sampleRun(
      circuitOf(design.id),
      design.protocol,
      actionsOf(whole, trace),
      lastCycle(whole),
    );
    const rows = replay(run, await verilatedModel(sourcesOf(design)));
    expect(traceOf(whole, trace)).toEqual(counted(run, rows, whole, 'distance', () => true));
    expect(new Set(traceOf(whole, trace)).size).toBeGreaterThan(5);

    for (const model of ['distance', 'weight']) {
      const block = await open(design.id, { model, span: rounds(1, Math.min(2, span.last)) });
      expect(traceOf(block, trace), model).toEqual(counted(run, rows, block, model, inCore));
    }
  });
});

test.each(['ascon', 'ketje-jr-ti'])(
  'each cycle of %s’s messages counts as in Verilator, and FOBOS is given the words that it takes',
  async (id) => {
    const design = requireDesign(id);
    const fixed = { ...defaultSetup(design).fixed, aad: bytes(5), text: bytes(11) };
    const whole = await open(id, { messages: 2, fixed });
    const trace = firstRandom(whole, 0);
    const row = whole.inputs({ start: trace, end: trace + 1 });
    const actions = messagesOf(row, whole.description).flatMap((inputs, place) => {
      const seed = inputs.maskSeed && Buffer.from(inputs.maskSeed).readBigUInt64LE();
      const own = stimulusActions(design, {
        ...stimulusOf(inputs),
        masks: { seed, enabled: true },
      });
      return own.filter(({ kind }) => place === 0 || kind !== 'masks');
    });
    const run = sampleRun(circuitOf(id), design.protocol, actions, lastCycle(whole));
    const rows = replay(run, await verilatedModel(sourcesOf(design)));
    expect(traceOf(whole, trace)).toEqual(counted(run, rows, whole, 'distance', () => true));

    const taken = (port, directions) => {
      const read = (cycle, name) => run.offsets.read(cycle, `${port}_${name}`)[0];
      return rows
        .filter(
          (cycle) => read(cycle, `valid_${directions[0]}`) && read(cycle, `ready_${directions[1]}`),
        )
        .map((cycle) => wordHex(read(cycle, `data_${directions[0]}`)))
        .join('');
    };
    const length = (hex) => (hex.length / 2).toString(16).padStart(4, '0');
    const [pdi, sdi, output] = [taken('pdi', 'io'), taken('sdi', 'io'), taken('do', 'oi')];
    const lines = Buffer.concat([...fobosPieces(whole, 'dinFile.txt', trace + 1)]).toString();
    expect(lines.split('\n')[trace].toLowerCase()).toBe(
      `00c0${length(pdi)}${pdi}00c1${length(sdi)}${sdi}0081${length(output)}00800001`,
    );
  },
);

describe('each lane equals a single run of its inputs', () => {
  const everyLane = Array.from({ length: 1030 }, (_, trace) => trace);
  const someLanes = [0, 1, 15, 16, 31, 32, 63, 64, 127, 128, 511, 777, 1023, 1024, 99_999];

  test.each([
    ['comb-4qr', { campaign: 'counter', span: rounds(1, 20), ports: true }, everyLane],
    ['pipe-4', { campaign: 'attack', span: rounds(3, 20), ports: true }, someLanes],
    ['pfau-mem-x4', { campaign: 'key', span: rounds(2, 20) }, someLanes],
    ['ti-4qr', { campaign: 'key' }, someLanes],
    ['ti-4qr', { campaign: 'counter', randomness: false }, someLanes],
    ['lc-4qr', { campaign: 'control', span: rounds(1, 1) }, someLanes],
  ])('%s %j', async (id, changes, traces) => {
    const [recorder, circuit] = [await open(id, changes), circuitOf(id)];
    for (const trace of traces) {
      const actions = actionsOf(recorder, trace, changes.randomness);
      const run = sampleRun(circuit, requireDesign(id).protocol, actions, lastCycle(recorder));
      const expected = counted(
        run,
        run.rows,
        recorder,
        'distance',
        changes.ports ? () => true : inCore,
      );
      expect(traceOf(recorder, trace), `trace ${trace}`).toEqual(expected);
    }
  });
});

describe.each(DESIGNS.filter(({ protocol }) => protocol.kind === 'stream'))('$id', (design) => {
  const { rounds: count } = design.cipher;

  test('a round ends in the first cycle by which the cells have given all its words', async () => {
    const recorder = await open(design.id, { span: rounds(1, count) });
    const trace = firstRandom(recorder, 0);
    const { key, nonce, counter } = stimulusOf(inputsIn(recorder, trace));
    const { steps } = loadWasm().traceBlock(key, nonce, counter, count);
    const cells = circuitOf(design.id)
      .outline()
      .signals.flatMap(({ name }) => (name.endsWith('.u_cell.words_o') ? name : []));
    const simulation = await finished(design, actionsOf(recorder, trace));
    const firstGiven = new Map();
    for (const frame of (await simulation.frames(1, lastCycle(recorder), cells)).reverse())
      for (const word of cells.flatMap((cell) => [...frame.words(cell)]))
        firstGiven.set(word, frame.cycle);

    const ends = range(count).map((round) => {
      const { state } = steps.findLast((step) => step.round === round);
      const cycle = Math.max(...state.map((word) => firstGiven.get(word)));
      return { cycle, first: round + 1, last: round + 1 };
    });
    expect(recorder.description.roundEnds).toEqual(ends);
    expect(lastCycle(recorder)).toBe(ends.at(-1).cycle);
  });

  test('a round that its cipher lacks is refused', () =>
    expect(open(design.id, { span: rounds(1, count + 1) })).rejects.toThrow(
      `its cipher has ${count} rounds, so there is no round ${count + 1}`,
    ));
});

test('a design with no drawing and no round counter is recorded whole', async () => {
  const known = requireDesign('comb-4qr');
  const design = { ...known, drawing: undefined, trigger: { core: ['u_block'] } };
  const bare = await open(known.id, { ...defaultSetup(design), noise: 0 });
  const block = await open(known.id, { span: rounds(1, 20) });
  const [trace, skipped] = [firstRandom(bare, 0), 1 - bare.description.firstCycle];
  expect(traceOf(bare, trace).slice(skipped, skipped + 22)).toEqual(traceOf(block, trace));
});

test.each(['distance', 'weight', 'glitch'])(
  'a window crops a %s recording, noise and all',
  async (model) => {
    const [long, short] = [
      await open('seq32-4qr', { model, noise: 4, span: rounds(1, 5) }),
      await open('seq32-4qr', { model, noise: 4, span: rounds(3, 4) }),
    ];
    const [, second, third, fourth] = long.description.roundEnds;
    expect(short.description.roundEnds).toEqual([third, fourth]);
    const trace = firstRandom(long, 0);
    expect(traceOf(short, trace)).toEqual(traceOf(long, trace).slice(second.cycle, fourth.cycle));
  },
);

test.each(['distance', 'weight', 'glitch'])(
  'under %s, a cycle’s parts add up to all that varies in it',
  async (model) => {
    const cycle = 140;
    const whole = await open('ti-4qr', {
      model,
      span: { kind: 'cycles', first: cycle, last: cycle },
    });
    const parts = await open('ti-4qr', { model, span: { kind: 'parts', cycle } });
    const traces = Array.from({ length: 50 }, (_, trace) => trace);
    const totals = traces.map((trace) => traceOf(whole, trace)[0]);
    const rests = traces.map((trace) =>
      traceOf(parts, trace).reduce((rest, part) => rest - part, totals[trace]),
    );
    expect(new Set(totals).size).toBeGreaterThan(10);
    expect(new Set(rests).size).toBe(1);
  },
);

test.each([
  ['counter', ['counter', 'text']],
  ['key', ['key']],
  ['control', []],
  ['attack', ['counter', 'nonce']],
])('the %s campaign draws %j for the random class, and masks for both', async (campaign, drawn) => {
  const recorder = await open('comb-4qr', { campaign });
  const labels = [...recorder.labels({ start: 0, end: 400 })];
  const varying = (label) =>
    ['key', 'counter', 'nonce', 'text', 'maskSeed'].filter((name) => {
      const values = labels.flatMap((found, trace) =>
        found === label ? inputsIn(recorder, trace)[name].join() : [],
      );
      return new Set(values).size > 1;
    });
  expect(varying(1)).toEqual([...drawn, 'maskSeed']);
  expect(varying(0)).toEqual(campaign === 'attack' ? [] : ['maskSeed']);
  // A fair coin changes sides about 200 times; alternation would 399 times, and two batches once.
  const changes = labels.filter((label, trace) => trace > 0 && label !== labels[trace - 1]).length;
  expect(changes).toBeCloseTo(campaign === 'attack' ? 0 : 200, -2);
});
