// On a recording of fixtures/two_clocks.sv: nextpnr 0.11.1's report and Yosys 0.69's netlists, cut to the fields read.
import { expect, test } from 'vitest';
import recording from './fixtures/two_clocks.json' with { type: 'json' };
import { areaOf, shortfall } from './route.ts';
import { readTiming } from './timing.ts';

const { report, elaborated, mapped } = recording;
const timing = (ratio = 4, design = mapped) => readTiming(report, elaborated, design, ratio);
const slowPath = ({ paths }) =>
  paths.find(({ fromClock, toClock }) => fromClock === 'clk_slow_i' && toClock === fromClock);

test('the elements of each domain add up to the clock that nextpnr reports', () => {
  const { maximumMhz, paths } = timing();
  expect(Object.keys(maximumMhz).sort()).toEqual(['clk_i', 'clk_slow_i']);
  for (const [clock, { achieved }] of Object.entries(report.fmax)) {
    const { elements } = paths.find((path) => path.fromClock === clock && path.toClock === clock);
    const total = elements.reduce((sum, { logicNs, routingNs }) => sum + logicNs + routingNs, 0);
    expect(1000 / total).toBeCloseTo(achieved, 1);
    expect(maximumMhz[clock]).toBeCloseTo(achieved, 1);
  }
});

test('a path is told in the RTL’s names, with its carry chain as one element', () => {
  const { start, end, elements } = slowPath(timing());
  expect([start, end]).toEqual([
    { register: 'state_q', bit: 3 },
    { register: 'state_q', bit: 2 },
  ]);
  // Bits 3 to 6 of the adder, whose bit 6 is rotated to bit 2.
  expect(elements).toMatchObject([
    { kind: 'launch', scope: '', signal: 'state_q[3]', logicNs: 0.525, routingNs: 0 },
    { kind: 'carry', scope: 'gen_unit.u_mixer', signal: 'gen_unit.u_mixer.sum[6]', bits: 4 },
    { kind: 'lut', scope: 'gen_unit.u_mixer', signal: 'gen_unit.u_mixer.z_o[2]' },
    { kind: 'capture', scope: '', signal: 'state_q[2]', routingNs: 0.13 },
  ]);
});

test('a multiplexer that became a wire does not claim the adder before it', () => {
  const withMux = structuredClone(elaborated);
  const { cells } = withMux.modules.two_clocks;
  const marker = `@${Object.keys(cells).length}`;
  cells.$enable = { type: '$mux' };
  const netnames = { [marker]: mapped.netnames['gen_unit.u_mixer.sum'], ...mapped.netnames };
  expect(slowPath(readTiming(report, withMux, { ...mapped, netnames }, 4))).toEqual(
    slowPath(timing()),
  );
});

test('a cell with no name left is counted to the next, and claims no signal', () => {
  const netnames = Object.entries(mapped.netnames).filter(([name]) => /_q$|z_o$/.test(name));
  const { elements } = slowPath(timing(4, { ...mapped, netnames: Object.fromEntries(netnames) }));
  expect(elements[1]).toMatchObject({ scope: 'gen_unit.u_mixer', anchor: 'z_o' });
  expect(elements[1].signal).toBeUndefined();
});

test('a path between the domains has one fast cycle, and one within the slow domain has them all', () => {
  const delays = { 'clk_i clk_i': 5, 'clk_slow_i clk_slow_i': 40, 'clk_i clk_slow_i': 8 };
  const [launch, ...rest] = report.critical_paths[0].path;
  const critical_paths = Object.entries({ ...delays, '<async> clk_i': 99 }).map(([pair, delay]) => {
    const [from, to] = pair.split(' ').map((clock) => clock.replace('clk', 'posedge clk'));
    return { from, to, path: [{ ...launch, delay }, rest.at(-1)] };
  });
  const usable = (ratio) => readTiming({ critical_paths }, elaborated, mapped, ratio).usableMhz;
  expect(usable(4)).toEqual({ clk_i: 100, clk_slow_i: 25 });
  expect(usable(8)).toEqual({ clk_i: 125, clk_slow_i: 15.63 });
});

test('a design that does not fit says so, and any other failure is no result', () => {
  const outcome = (ending, output) => shortfall(areaOf(mapped, output), { ending, output }, 5);
  expect(outcome('failed', 'Info: \t        TRELLIS_COMB:   90000/  83640   107%')).toEqual({
    outcome: 'too-large',
    area: { luts: 90000, flipFlops: 18, carries: 4 },
  });
  expect(outcome('failed', "ERROR: Unable to place cell 'a', no BELs remaining").outcome).toBe(
    'too-large',
  );
  expect(outcome('timed-out', '')).toMatchObject({ outcome: 'timed-out', limitMinutes: 5 });
  expect(outcome('failed', 'ERROR: Failed to parse JSON file')).toBeUndefined();
});
