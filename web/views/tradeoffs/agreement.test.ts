/** Every scene and panel against brute force, for any source and limits. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHACHA_DESIGNS } from '../../core/catalogue.ts';
import { readParams, writeParams } from '../../ui/params.ts';
import { printedThroughput } from './clocks.ts';
import { lengthSentence } from './length/sentence.ts';
import { drawnPoints } from './length/standings.ts';
import { FPGAS, isLimited, whyOutside } from './limits.ts';
import { METRICS, SOURCES } from './metrics.ts';
import { limitsOf, limitsSetAside, PARAMS, switchedTo } from './params.ts';
import { pinnedPoints, pinsSetAside, withPin } from './pins.ts';
import { outcomeOf, describePoint, suggested, verdict } from './plot/outcome.ts';
import { plotTable } from './plot/plotTable.ts';
import { sumsOf } from './plot/sums.ts';
import { POINTS } from './points.ts';
import { judge } from './tables/judged.ts';

const HIGHER = ['mhz', 'mbps', 'efficiency'];
const SOUND_THRESHOLD = ['ti-1qr', 'ti-4qr', 'ti-prefix-4qr'];
const byId = (sentence) => sentence.replace(/“[^”]+” \(([\w-]+)\)/g, '$1');
const idOf = ({ design }) => design.id;
const score = ({ figures }, id) => (HIGHER.includes(id) ? figures[id] : -figures[id]);
const numbersIn = (text) =>
  [...text.matchAll(/(?<![\w-])\d[\d,]*(\.\d+)?/g)].map(([digits]) =>
    Number(digits.replaceAll(',', '')),
  );
const choicesOf = (query) => readParams(PARAMS, query).values;

/** A link, whose limits are at or near some design's own figures, as they are and as they are shown. */
const links = fc.constantFrom(...SOURCES).chain((figures) => {
  const metric = fc.constantFrom(...METRICS[figures]);
  const near = fc.constantFrom(
    (v) => v,
    (v) => Number(v.toPrecision(3)),
    Math.ceil,
    (v) => 3 * v,
    (v) => v / 3,
  );
  const bound = fc
    .tuple(metric, fc.constantFrom(...POINTS[figures]), near)
    .map(([{ id }, point, moved]) => [id, String(moved(point.figures[id]))]);
  const rest = fc.record(
    {
      protection: fc.constantFrom('any', 'any', 'masked', 'threshold'),
      rounds: fc.constantFrom('8', '12', '20'),
      fits: fc.constantFrom(...FPGAS[figures].map(({ name }) => name)),
      pins: fc
        .shuffledSubarray(
          CHACHA_DESIGNS.map(({ id }) => id),
          { maxLength: 4 },
        )
        .map(String),
    },
    { requiredKeys: [] },
  );
  return fc.record({
    query: fc
      .tuple(fc.array(bound, { maxLength: 3 }), rest)
      .map(([bounds, others]) => ({ figures, ...Object.fromEntries(bounds), ...others })),
    x: metric,
    y: metric,
    bytes: fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 65_536 })),
  });
});

/** From the link's text alone. */
function allowed(query) {
  const part = FPGAS[query.figures].find(({ name }) => name === query.fits);
  return POINTS[query.figures].filter(({ design: { id }, figures }) => {
    const rounds = Number(/^pfau-[a-z]+-(8|12)$/.exec(id)?.[1] ?? 20);
    if (rounds < Number(query.rounds ?? (query.figures === 'virtex7' ? 8 : 20))) return false;
    if (query.protection === 'masked' && !/^(ti|lc)-/.test(id)) return false;
    if (query.protection === 'threshold' && !SOUND_THRESHOLD.includes(id)) return false;
    if (figures.slices > part?.slices || figures.luts > part?.luts || figures.ffs > part?.flipFlops)
      return false;
    return Object.entries(figures).every(
      ([name, value]) => !(HIGHER.includes(name) ? value < query[name] : value > query[name]),
    );
  });
}

/** Steps through the words one at a time. */
function nanoseconds({ schedule, figures, design }, bytes) {
  const { firstPeriod, secondPeriod, periodCycles, wordBytes, setUpCycles } = schedule;
  const words = [...firstPeriod];
  for (let later = 0; words.length * wordBytes < bytes; later += periodCycles)
    for (const cycle of secondPeriod) words.push(cycle + later);
  const cycles = setUpCycles + words[Math.ceil(bytes / wordBytes) - 1];
  return (1000 * cycles) / (figures.mhz * design.protocol.clockRatio);
}

function forAnyLink(check) {
  fc.assert(
    fc.property(links, (link) => {
      const choices = choicesOf(link.query);
      check({
        ...link,
        choices,
        source: choices.figures,
        limits: limitsOf(choices),
        wanted: allowed(link.query),
      });
    }),
    { seed: 1, numRuns: 200 },
  );
}

test('the plot’s heading, ring, panel and file name the same designs', () => {
  forAnyLink(({ source, limits, wanted, x, y }) => {
    const outcome = outcomeOf(POINTS[source], x, y, limits);
    const inFile = plotTable(source, outcome).rows.filter(
      ({ cells }) => cells.at(-2).text === 'yes',
    );
    expect(inFile.map(({ name }) => name)).toEqual(wanted.map(idOf));
    if (wanted.length === 0) expect(verdict(outcome)).toMatch(/^No design meets the limits/);
    else if (isLimited(limits)) {
      const { best } = outcome;
      expect(wanted).toContain(best);
      expect(score(best, y.id)).toBe(Math.max(...wanted.map((point) => score(point, y.id))));
      expect(suggested(outcome)).toBe(best);
      expect(/(?:Only|The best is) ([\w-]+)/.exec(byId(verdict(outcome)))[1]).toBe(idOf(best));
    } else expect(numbersIn(verdict(outcome))[0]).toBe(wanted.length);

    for (const point of POINTS[source]) {
      const gains = (other) => [x, y].map(({ id }) => score(other, id) - score(point, id));
      const rivals = wanted.filter(
        (other) => Math.min(...gains(other)) >= 0 && Math.max(...gains(other)) > 0,
      );
      const said = describePoint(point, outcome);
      expect(whyOutside(point, limits) === undefined).toBe(wanted.includes(point));
      if (!wanted.includes(point)) expect(said).toMatch(/outside the limits|not ranked/);
      else if (rivals.length === 0) expect(said).toMatch(/on the frontier|within the limits/);
      else
        expect(rivals.map(idOf)).toContain(/beaten on both axes by ([\w-]+)/.exec(byId(said))[1]);
    }
  });
});

test('Length names the quickest of all designs within the limits, and draws it unless others are pinned', () => {
  forAnyLink(({ source, choices, limits, wanted, bytes }) => {
    const drawn = drawnPoints(source, choices.pins, limits);
    const quickest = (length) => {
      const times = wanted.map((point) => nanoseconds(point, length));
      return wanted.filter((_, place) => times[place] <= Math.min(...times) * (1 + 1e-12));
    };
    const said = byId(lengthSentence(POINTS[source], drawn, limits, bytes));
    if (wanted.length === 0) return expect(said).toBe('No design is within the limits.');
    const [, names, rate] = /bytes?, (.*) (?:is|are) fastest.*? at (\S+) Mb/.exec(said);
    const first = quickest(bytes);
    expect(names.replace(/ \(\w+\)/g, '').split(/, | and /)).toEqual(first.map(idOf));
    expect((numbersIn(rate)[0] * nanoseconds(first[0], bytes)) / (8000 * bytes)).toBeCloseTo(
      1,
      1.9,
    );
    expect(said.includes('drawn here')).toBe(!first.some((point) => drawn.includes(point)));
    if (choices.pins.length === 0)
      expect(quickest(65_536).some((point) => drawn.includes(point))).toBe(true);
  });
});

test('a row is struck out by the same limits, and shows a figure that breaks each', () => {
  forAnyLink(({ source, limits, wanted }) => {
    for (const { id } of CHACHA_DESIGNS) {
      const point = POINTS[source].find((each) => idOf(each) === id);
      const { standing: found, reasons } = judge(id, source, limits);
      expect(found).toBe(!point ? 'unknown' : wanted.includes(point) ? 'within' : 'outside');
      expect(reasons.length > 0).toBe(found !== 'within');
      const breaks = (figure, { metric, value }) =>
        HIGHER.includes(metric.id) ? figure < value : figure > value;
      const broken = limits.bounds.filter(
        (bound) => point && breaks(point.figures[bound.metric.id], bound),
      );
      for (const [place, bound] of broken.entries()) {
        const [shown] = numbersIn(reasons[place]);
        expect(breaks(shown, bound), reasons[place]).toBe(true);
        expect(shown / point.figures[bound.metric.id]).toBeCloseTo(1, 1.9);
      }
    }
  });
});

test('in another source each limit and pin applies or is said to be set aside, and all come back', () => {
  forAnyLink(({ query, choices, source }) => {
    const count = (some) =>
      limitsOf({ ...some, fits: [] }).bounds.length + limitsSetAside({ ...some, fits: [] }).length;
    let moved = query;
    for (const next of [...SOURCES, ...SOURCES.toReversed(), source]) {
      moved = writeParams(PARAMS, moved, switchedTo(next, choicesOf(moved)));
      const now = choicesOf(moved);
      expect(count(now)).toBe(count(choices));
      if (query.fits) expect(limitsSetAside(now).join().includes(query.fits)).toBe(next !== source);
      if ((next === 'measured') !== (source === 'measured'))
        expect([now.luts, now.efficiency]).toEqual([0, 0]);
      const accounted = [
        ...pinnedPoints(next, now.pins).map(idOf),
        ...pinsSetAside(next, now.pins),
      ];
      expect(accounted.toSorted()).toEqual(choices.pins.toSorted());
    }
    expect(choicesOf(moved)).toEqual(choices);
  });
});

test('pinning in one source keeps the pins of another', () => {
  const pins = ['comb-4qr', 'unroll-2', 'pipe-4', 'pipe-21'];
  expect(withPin('virtex7', pins, 'aead')).toEqual([...pins, 'aead']);
  expect(withPin('published', ['aead', ...pins], 'pipe-5')).toEqual([
    ...pins.slice(1),
    'pipe-5',
    'aead',
  ]);
});

test('every sum on the Design panel holds as it is shown', () => {
  for (const source of SOURCES)
    for (const point of POINTS[source]) {
      const sums = sumsOf(point, source).map((line) => numbersIn(line.join(' ')));
      const worked = [
        ([cycles, bytes]) => cycles / bytes,
        ([bits, mhz, cycles]) => (bits * mhz) / cycles,
        ([mbps, area]) => mbps / area,
        ([cycles, mhz]) => (1000 * cycles) / mhz,
      ].map((work, line) => work(sums[line]) / sums[line].at(-1));
      for (const ratio of worked) expect(ratio, idOf(point)).toBeCloseTo(1, 1.7);
      if (source === 'measured') expect(sums[1].at(-1) / point.figures.mbps).toBeCloseTo(1, 2);
      else
        expect(
          numbersIn(printedThroughput(point, source)).some(
            (n) => Math.abs(n / point.figures.mbps - 1) < 0.005,
          ),
        ).toBe(true);
    }
});
