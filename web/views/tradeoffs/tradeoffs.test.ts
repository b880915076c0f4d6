import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHACHA_DESIGNS, requireDesign } from '../../core/catalogue.ts';
import { frontier } from './frontier.ts';
import { crossovers } from './length/crossovers.ts';
import { lengthSentence } from './length/sentence.ts';
import { boundsOf } from './limits.ts';
import { metricOf, METRICS } from './metrics.ts';
import { PARAMS } from './params.ts';
import { overlaps, placeLabels } from './placeLabels.ts';
import { parametersOf, settingsOf, withSetting } from './plot/designParameters.ts';
import { outcomeOf, describePoint, verdict } from './plot/outcome.ts';
import { findPoint, latencyNs, POINTS } from './points.ts';
import { axisOver } from './scales.ts';

const ids = (points) => points.map(({ design }) => design.id);
const point = (id) => findPoint('published', id);

describe('the frontier', () => {
  function bruteForce(points, x, y) {
    const score = ({ figures }, { id, better }) =>
      better === 'higher' ? figures[id] : -figures[id];
    const beats = (a, b) =>
      [x, y].every((metric) => score(a, metric) >= score(b, metric)) &&
      [x, y].some((metric) => score(a, metric) > score(b, metric));
    return new Set(points.filter((candidate) => !points.some((other) => beats(other, candidate))));
  }

  test.each(['published', 'measured'])(
    'of the %s figures is that of brute force, on any axes',
    (source) => {
      for (const x of METRICS[source])
        for (const y of METRICS[source])
          expect(new Set(frontier(POINTS[source], x, y))).toEqual(bruteForce(POINTS[source], x, y));
    },
  );

  test('is that of brute force among many ties', () => {
    const metric = fc.constantFrom(
      ...['slices', 'mbps', 'luts', 'mhz'].map((id) => metricOf('published', id)),
    );
    const small = fc.nat(4);
    const points = fc.array(
      fc.record({ figures: fc.record({ slices: small, mbps: small, luts: small, mhz: small }) }),
    );
    fc.assert(
      fc.property(points, metric, metric, (some, x, y) => {
        const [found, wanted] = [frontier(some, x, y), bruteForce(some, x, y)];
        expect(found.length).toBe(wanted.size);
        expect(found.every((one) => wanted.has(one))).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

describe('limits', () => {
  function under(wanted, { fits = '', protection = 'any' } = {}) {
    const [x, y] = ['slices', 'mbps'].map((id) => metricOf('published', id));
    return outcomeOf(POINTS.published, x, y, {
      bounds: boundsOf('published', wanted, [fits]),
      protection,
      rounds: 20,
    });
  }

  test('2,000 slices and 2.5 Gb/s leave pipe-4 alone', () => {
    expect(verdict(under({ slices: 2000, mbps: 2500 }))).toBe(
      'Only “Pipelined, 4 stages” (pipe-4) meets the limits: 1,752 slices, 2,816 Mb/s.',
    );
  });

  test('a figure equal to its bound is within the limits', () => {
    expect(ids(under({ slices: 776 }).withinLimits)).toEqual(['comb-1qr']);
  });

  test('with no survivor, the nearest is named', () => {
    expect(verdict(under({ slices: 1700, mbps: 2500 }))).toBe(
      'No design meets the limits. The nearest is “Pipelined, 4 stages” (pipe-4), with 1,752 slices.',
    );
  });

  test('a part bounds slices, LUTs and flip-flops, and the tighter bound holds', () => {
    expect(ids(under({}, { fits: 'XC7A35T', protection: 'masked' }).withinLimits)).toEqual([
      'lc-4qr',
      'lc-1qr',
    ]);
    expect(
      under({ slices: 900 }, { fits: 'XC7A12T' }).limits.bounds.map(({ value }) => value),
    ).toEqual([900, 8000, 16_000]);
  });

  test('asking for protection gives the protected designs’ own frontier', () => {
    expect(ids(under({}, { protection: 'threshold' }).frontier)).toEqual(['ti-1qr', 'ti-4qr']);
  });

  test('a beaten design names one that beats it', () => {
    expect(describePoint(point('unroll-4'), under({}))).toMatch(
      /It is beaten on both axes by “Unrolled, 2 rounds” \(unroll-2\)\.$/,
    );
  });

  test.each([
    ['2000', 2000],
    ['2,500', 2500],
    ['2 500.5', 2500.5],
    ['.5', 0.5],
    ['1e3', 1000],
    ...['2,5', '0', '-1', '0x10', 'Infinity', '2 Gb/s', ''].map((text) => [text, undefined]),
  ])('“%s” in a link reads as %s', (text, value) => expect(PARAMS.mbps.parse(text)).toBe(value));
});

describe('parameters', () => {
  const turn = (id, label, setting) => {
    const design = requireDesign(id);
    return withSetting(
      design,
      parametersOf(design).find((parameter) => parameter.label === label),
      setting,
    ).id;
  };

  test.each([
    ['seq8-1qr', 'Adder bits', '32', 'seq32-1qr'],
    ['seq16-1qr', 'Units', '4', 'seq16-4qr'],
    ['comb-1qr', 'Masking', 'threshold', 'ti-1qr'],
    ['lc-4qr', 'Masking', 'none', 'comb-4qr'],
    ['ti-4qr', 'Carries', 'prefix', 'ti-prefix-4qr'],
    ['ti-prefix-4qr', 'Carries', 'ripple', 'ti-4qr'],
    ['comb-4qr', 'Masking', 'threshold', 'ti-4qr'],
    ['pipe-4', 'Family', 'combinatorial', 'comb-4qr'],
    ['unroll-2', 'Unrolling', '20', 'unroll-20'],
  ])('%s with %s at %s is %s', (id, label, setting, wanted) =>
    expect(turn(id, label, setting)).toBe(wanted),
  );

  test('reach every design', () => {
    const reached = new Set([CHACHA_DESIGNS[0]]);
    for (const design of reached)
      for (const parameter of parametersOf(design))
        for (const setting of settingsOf(parameter, design))
          reached.add(withSetting(design, parameter, setting));
    expect(reached.size).toBe(CHACHA_DESIGNS.length);
  });
});

describe('message length', () => {
  test('a cross-over is the first length of a lead that is never lost', () => {
    const found = crossovers(['comb-4qr', 'unroll-2', 'pipe-4', 'pipe-21'].map(point));
    expect(found.length).toBeGreaterThan(0);
    for (const { bytes, winner, loser } of found) {
      const ahead = (length) => latencyNs(winner, length) < latencyNs(loser, length);
      expect(ahead(bytes - 1)).toBe(false);
      expect(Array.from({ length: 65_537 - bytes }, (_, more) => bytes + more).every(ahead)).toBe(
        true,
      );
    }
    expect(crossovers(['seq8-1qr', 'comb-4qr'].map(point))).toEqual([]);
  });

  test('pipe-21 is held back by its port', () => {
    const limits = { bounds: [], protection: 'any', rounds: 20 };
    expect(lengthSentence(POINTS.published, [point('pipe-21')], limits, 1280)).toContain(
      '64 bits × 88 MHz = 5,632 Mb/s',
    );
  });
});

test('labels stay in the plot and off each other and the marks', () => {
  const area = { x: 0, y: 0, width: 500, height: 300 };
  const places = fc.array(fc.tuple(fc.nat(500), fc.nat(300)), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(places, (marks) => {
      const requests = marks.map((at, id) => ({ id: String(id), at, width: 70, height: 20 }));
      const boxes = [
        ...placeLabels(requests, new Set(['0']), {
          area,
          marks,
          markRadius: 8,
          lines: [],
        }).values(),
      ];
      expect(boxes.length).toBeGreaterThan(0);
      for (const box of boxes) {
        expect(Math.min(box.x, box.y, 500 - box.x - 70, 300 - box.y - 20)).toBeGreaterThanOrEqual(
          0,
        );
        expect(boxes.filter((other) => overlaps(box, other))).toEqual([box]);
        expect(
          marks.some(([x, y]) => x > box.x && x < box.x + 70 && y > box.y && y < box.y + 20),
        ).toBe(false);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a label gives up beyond its reach, unless it is needed', () => {
  // The mark is in a slot that has room only far to its right.
  const marks = [
    [10, 10],
    [60, 10],
  ];
  const surroundings = {
    area: { x: 0, y: 0, width: 300, height: 20 },
    marks,
    markRadius: 8,
    lines: [],
  };
  const requests = [{ id: 'a', at: marks[0], width: 70, height: 20, reach: 64 }];
  expect(placeLabels(requests, new Set(), surroundings).size).toBe(0);
  expect(placeLabels(requests, new Set(['a']), surroundings).get('a').x).toBeGreaterThan(68);
});

test('a linear axis writes large numbers in full', () => {
  const { ticks } = axisOver([180_000], 'linear', [0, 400], 50, '');
  expect(ticks.map(({ text }) => text)).toContain('100,000');
});
