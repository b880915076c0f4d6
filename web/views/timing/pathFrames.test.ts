import { describe, expect, test } from 'vitest';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { requireDesign } from '../../core/catalogue.ts';
import { SAMPLED_DESIGNS } from '../../test-support/designs.ts';
import { criticalPaths } from '../../core/figures/measured/paths.ts';
import { engine } from '../../test-support/simulate.ts';
import { registerInWords } from './captions.ts';
import { loadClockDomain } from './clockDomain.ts';
import { sceneOf } from './params.ts';
import { delaySplit, pathFrame } from './pathFrames.ts';

const numbersIn = (text) => text.match(/\d+(\.\d+)?(?= (ns|MHz))/g).map(Number);
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each(SAMPLED_DESIGNS)('$id', (design) => {
  test('the frames’ figures add up to the router’s report', async () => {
    const [clock] = design.clocks;
    const domain = await loadClockDomain(engine, design, clock);
    const { delayNs, elements } = (await criticalPaths(design)).find(
      ({ fromClock, toClock }) => fromClock === clock && toClock === clock,
    );
    const [logic, wires] = numbersIn(delaySplit(domain));
    expect(logic + wires).toBeCloseTo(Number(delayNs.toPrecision(4)), 6);
    expect(Math.abs(wires - sum(elements.map(({ routingNs }) => routingNs)))).toBeLessThan(0.11);

    for (const [at, outcome] of [
      [2, 'in time'],
      [3, 'late'],
    ]) {
      const { heading, slackNs, nowNs } = pathFrame(domain, at, 0);
      const [mhz, period, needed] = numbersIn(heading);
      expect(heading).toContain(`it is ${outcome}`);
      expect((mhz * period) / 1000).toBeCloseTo(1, 2);
      expect(needed / delayNs).toBeCloseTo(1, 2);
      expect(slackNs).toBeCloseTo(1000 / mhz - delayNs, 6);
      expect(nowNs).toBeCloseTo(Math.min(1000 / mhz, delayNs), 6);
    }

    const { heading, slackNs } = pathFrame(domain, 4, 0);
    const [, fastest] = numbersIn(heading);
    expect(slackNs).toBe(0);
    expect((fastest * delayNs) / 1000).toBeCloseTo(1, 2);
    expect(heading.includes('fastest safe clock')).toBe(domain.usableNs === delayNs);
    expect(pathFrame(domain, 2, fastest).slackNs).toBe(0);

    // The other ciphers' cores keep the names of their source.
    if (hasOtherCipher(design)) return;
    for (const { signal } of [elements[0], elements.at(-1)])
      expect(registerInWords(design, signal)).not.toContain('_q');
  });
});

test('a rate beyond the slider’s is drawn at its end', async () => {
  const design = requireDesign('comb-4qr');
  const domain = await loadClockDomain(engine, design, design.clocks[0]);
  expect(pathFrame(domain, 2, 10_000).periodNs / domain.pathNs).toBeCloseTo(0.5, 2);
  expect(pathFrame(domain, 2, 0.1).periodNs / domain.pathNs).toBeCloseTo(1.28, 2);
});

test('a user’s register keeps its own name', () => {
  expect(registerInWords({ origin: { source: 'user' } }, 'u_core.state_q[3]')).toBe('state_q');
});

test.each([
  ['/timing', { theme: 'dark' }, false],
  ['/timing/pipe-4', { scene: 'path' }, false],
  ['/timing/pipe-4', {}, true],
  ['/timing', { mhz: '60' }, true],
])('%s with %o is a link to the whole design: %s', (path, query, expected) => {
  expect(sceneOf({ path, query }) === 'design').toBe(expected);
});
