/** Each heading, count and tick, against the details drawn beside it and against brute force. */
import { describe, expect, test } from 'vitest';
import { PRESET_IDS, presetText } from '../../core/gadgets/presets.ts';
import { markupOf, MISCOUNTED, partsAt, textsIn } from '../../test-support/markup.ts';
import { readParams } from '../../ui/params.ts';
import { DECK, SCENES } from './deck.ts';
import { findingsOf, withVerdicts } from './editor/findings.ts';
import { MODELS, PARAMS } from './params.ts';
import { analyse, lab } from './test-support/analyse.ts';
import {
  arrivalsAt,
  casesOf,
  distance,
  groupBy,
  leakingWires,
  parity,
  probeOn,
  sharingCounts,
} from './test-support/oracle.ts';

async function shown(query) {
  const params = readParams(PARAMS, query).values;
  const { heading, picture } = await SCENES[params.scene].prepare(
    DECK.settingsOf(params),
    lab,
    () => {},
  );
  const markup = markupOf(picture.drawing);
  expect([heading, picture.description, ...textsIn(markup)].join('\n')).not.toMatch(MISCOUNTED);
  return { heading, markup, description: picture.description };
}

const GADGETS = [
  // The largest two have too many cases to take one at a time.
  ...PRESET_IDS.map((id) => [id, presetText(id)]).filter(
    ([id]) => !['prefix-tree', 'ti-free-running'].includes(id),
  ),
  ['wrong but even', 'shares 2; input a, b; output r = a b; r0 = a0; r1 = a1'],
  ['wrong and uneven', 'shares 2; input a, b; output r = a b; r0 = a0 b0 ^ a0 b1; r1 = 0'],
  ['lopsided', 'input a; random u, v; output r = a; r0 = a0 ^ a1 ^ a2 ^ u v; r1 = 0; r2 = u v'],
  ['unmasking', 'shares 2; input a; output r = a; r0 = a0 ^ a1; r1 = 0'],
  ['all tied', 'shares 2; input a; tie a = 10; output r = a; r = a'],
];

test.each(DECK.places(readParams(PARAMS, {}).values).filter(({ scene }) => scene !== 'editor'))(
  '$scene $at counts in good English',
  ({ scene, at }) => shown({ scene, at: `${at}` }),
);

test.each([
  ['cleared', '0', '12 of the 24'],
  ['cleared', '1', '12 of the 24'],
  ['uncleared', '0', '20 of the 24'],
  ['uncleared', '1', 'All 24'],
])(
  'arrivals from %s, together %s: %s orders leak, as each says when pressed',
  async (start, together, count) => {
    const frame = { scene: 'glitches', at: '4', start, together };
    const { markup, description } = await shown(frame);
    const ticks = [...markup.matchAll(/aria-label="Order (.*?): (.*?)"/g)];
    expect(new Set(ticks.map(([, order]) => order)).size).toBe(24);
    expect(textsIn(markup)).toContain(`${count} orders leak`);
    expect(description).toContain(`${count} orders leak`);
    expect(ticks.filter(([, , tick]) => tick === 'leaks')).toHaveLength(Number(/\d+/.exec(count)));

    for (const [, order, tick] of ticks) {
      const shares = order.split(', ');
      const steps =
        together === '1' ? [shares.slice(0, 3), shares.slice(3)] : shares.map((share) => [share]);
      const expected = arrivalsAt(steps, start === 'cleared');
      const pressed = await shown({ ...frame, order: shares.join() });
      expect(tick).toBe(expected.some(({ leaks }) => leaks) ? 'leaks' : 'no leak');
      expect(pressed.heading).toMatch(tick === 'leaks' ? /order leaks\.$/ : /does not leak\.$/);
      const bars = partsAt(pressed.markup, 'data-arrival').map(([, part]) => textsIn(part));
      expect(bars).toHaveLength(steps.length);
      bars.forEach(([zero, label, one, , verdict], at) => {
        const { leaks, meanWhen } = expected[at];
        expect([zero, one].map(Number)).toEqual(
          [0, 1].map((value) => meanWhen(label.split(' = ')[0], value)),
        );
        expect([verdict, zero !== one]).toEqual([leaks ? 'leaks' : 'no leak', leaks]);
      });
    }
  },
);

describe.each(GADGETS)('%s', (_, source) => {
  const own = { gadget: 'own', source };
  const analysis = analyse(source);
  const gadget = analysis.gadget();
  const outputs = gadget.outputs.map(({ name }) => name);
  const findings = findingsOf(gadget, analysis.verdicts());
  const holds = (property) => !findings.find((each) => each.property === property).counterexample;

  test('the uniformity tables, their headings and the editor agree', async () => {
    const { inputs, shareCount } = gadget;
    const last = inputs.at(-1);
    const hasCarryIn = last.name === 'c' && shareCount === 3 && !last.tie;
    const paired = inputs[0].shares.length > 1 ? [[inputs[0].name, outputs[0]]] : [];
    for (const carryIn of hasCarryIn ? ['free', 'zero', 'reshared'] : ['free']) {
      const tie = { sharing: [false, false, false], reshared: carryIn === 'reshared' };
      const tied = carryIn === 'free' ? inputs : inputs.with(-1, { ...last, tie });
      const cases = casesOf({ ...gadget, inputs: tied });
      for (const names of [...outputs.map((name) => [name]), outputs, ...paired]) {
        const expected = sharingCounts(gadget, cases, names);
        const { heading, markup } = await shown({
          ...own,
          scene: 'uniformity',
          carryIn,
          of: names.join(),
        });
        const rows = partsAt(markup, 'data-row');
        expect(rows.map(([row]) => row)).toEqual([...expected.keys()].sort());
        for (const [row, part] of rows) {
          const { counts, isUniform, isCorrect } = expected.get(row);
          const [verdict] = textsIn(partsAt(part, 'data-verdict')[0][1]);
          expect(verdict).toBe(isUniform ? (isCorrect ? 'uniform' : 'wrong value') : 'not uniform');
          const cells = partsAt(part, 'data-count').map(([, cell]) => Number(textsIn(cell)[0]));
          // A grid of pairs has cells only for the right value.
          if (isCorrect || names.length === 1)
            expect(cells.filter(Boolean).sort()).toEqual(counts.toSorted());
        }
        const all = [...expected.values()];
        if (!all.every(({ isCorrect }) => isCorrect)) expect(heading).toContain('is not correct');
        else if (all.every(({ isUniform }) => isUniform))
          expect(heading).toContain(`occurs ${all[0].counts[0]} time`);
        else if (names.length > 1) expect(heading).toContain('not jointly uniform');
        else {
          const [, part] = rows.find(([row]) => !expected.get(row).isUniform);
          const cells = partsAt(part, 'data-count').filter(([kind]) => kind === 'valid');
          expect(heading).toContain(
            ` ${cells.map(([, cell]) => textsIn(cell)[0]).join(', ')}, so the output is not uniform`,
          );
        }
      }
    }

    const cases = casesOf(gadget);
    const rowsOf = (names) => [...sharingCounts(gadget, cases, names).values()];
    expect(analysis.verdicts().caseCount).toBe(cases.length);
    expect(holds('Correct')).toBe(rowsOf(outputs).every(({ isCorrect }) => isCorrect));
    expect(holds('Uniform')).toBe(
      outputs.flatMap((name) => rowsOf([name])).every(({ isUniform }) => isUniform),
    );
    if (outputs.length > 1)
      expect(holds('Jointly uniform')).toBe(rowsOf(outputs).every(({ isUniform }) => isUniform));
  });

  test.each(MODELS)('the %s probe’s marks, count, headings and the editor agree', async (model) => {
    const cases = casesOf(gadget);
    const expected = leakingWires(gadget, cases, model);
    const count = gadget.logic.wires.length;
    const frame = { ...own, scene: 'probe', model };
    const { markup } = await shown(frame);
    const marked = Array.from(markup.matchAll(/wire (\d+), which leaks/g), ([, wire]) =>
      Number(wire),
    );
    expect(new Set(marked)).toEqual(new Set(expected));
    expect(textsIn(markup)).toContain(`leaking wires: ${expected.length} of ${count}`);

    const finding = findings.at(MODELS.indexOf(model) - MODELS.length);
    expect(Boolean(finding.counterexample)).toBe(expected.length > 0);
    if (finding.shown)
      expect((await shown({ ...frame, ...finding.shown.choices })).heading).toContain(
        'it leaks, and',
      );

    const rows = [...groupBy(cases, ({ row }) => row).values()];
    const ends = gadget.outputs.map(({ shares }) => shares[0]);
    for (const wire of new Set([...ends, ...expected.slice(-1)])) {
      const see = probeOn(gadget, wire, model);
      const worst = Math.max(
        ...rows.flatMap((one, at) => rows.slice(at).map((other) => distance(one, other, see))),
      );
      const pressed = await shown({ ...frame, wire: `${wire}` });
      const [, numerator = 0, denominator = 1] =
        /differ by (\d+)(?:\/(\d+))?/.exec(pressed.heading) ?? [];
      expect(numerator / denominator).toBe(worst);
      expect(textsIn(pressed.markup).includes('the same for both')).toBe(worst === 0);
    }
  });

  test('a file saved twice has its verdicts once', () => {
    const saved = withVerdicts(source, findings);
    expect(withVerdicts(saved, findings)).toBe(saved);
  });
});

test.each([
  ['printed', 'lc-xor3', 'a leak'],
  ['sharewise', 'sharewise-xor3', 'no leak'],
])('overwriting with the %s sum shows the true mean toggles', async (sum, id, verdict) => {
  const gadget = analyse(presetText(id)).gadget();
  const [old, next] = [gadget.inputs[0].shares, gadget.outputs[0].shares];
  const toggles = ({ after }) => old.filter((wire, share) => after[wire] !== after[next[share]]);
  const means = [...groupBy(casesOf(gadget), ({ row }) => row)]
    .sort()
    .map(([, cases]) => cases.flatMap(toggles).length / cases.length);
  const { heading, markup } = await shown({ scene: 'overwrite', at: '2', sum });
  expect(partsAt(markup, 'data-mean').map(([, part]) => Number(textsIn(part)[0]))).toEqual(means);
  expect(heading).toContain(verdict);
  expect(new Set(means).size > 1).toBe(verdict === 'a leak');
});

test.each(['s0', 's1', 's2', 'r0', 'r1', 'r2'])(
  'the adder’s %s reads just the shares that can flip it',
  async (select) => {
    const gadget = analyse(presetText('ti-adder')).gadget();
    const { wires } = gadget.logic;
    const sources = gadget.inputs.flatMap(({ shares }) => shares);
    const wire = wires.findIndex(({ name }) => name === select);
    const cases = casesOf(gadget);
    const reads = sources.filter((source) => {
      const rest = ({ after }) => sources.map((other) => other !== source && after[other]).join();
      return [...groupBy(cases, rest).values()].some((pair) =>
        parity(pair.map(({ after }) => after[wire])),
      );
    });
    const names = reads.map((source) => wires[source].name);
    const { heading, markup } = await shown({ scene: 'adder', at: '13', select });
    expect(partsAt(markup, 'data-lit').map(([name]) => name)).toEqual(names);
    expect(heading.match(/\b[abc]\d/g)).toEqual(names);
    expect(names.join()).not.toContain(/never touches share (\d)/.exec(heading)[1]);
  },
);
