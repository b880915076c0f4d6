// What a class would find by dividing the numbers on screen.
import { describe, expect, test } from 'vitest';
import { requireDesign } from '../../core/catalogue.ts';
import { SAMPLED_DESIGNS } from '../../test-support/designs.ts';
import { defaultMessageBytes } from '../../core/simulation/examples.ts';
import { stimulusActions } from '../../core/simulation/simulation.ts';
import { usableMhz } from '../../core/figures/measured/figures.ts';
import { engine, open } from '../../test-support/simulate.ts';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { loadClockDomain, slacks } from './clockDomain.ts';
import { snapshotToDraw } from './snapshotToDraw.ts';
import {
  comparison,
  frontSentence,
  otherEnd,
  pathSentence,
  publishedClock,
  registerInFull,
  slackSentence,
  withoutBit,
} from './captions.ts';

const numberBefore = (unit, text) => Number(new RegExp(`([\\d.]+) ${unit}`).exec(text)?.[1]);
/** To the three digits that a rate has. */
const expectAlike = (one, other) => expect(Math.abs(one / other - 1)).toBeLessThan(0.005);
const roundsDomain = (id) =>
  loadClockDomain(engine, requireDesign(id), requireDesign(id).clocks[0]);

describe.each(
  SAMPLED_DESIGNS.flatMap((design) => design.clocks.map((clock) => [design.id, clock])),
)('%s, %s', (id, clock) => {
  const design = requireDesign(id);

  test('the heading’s times give the clock of the other views, at which nothing fails', async () => {
    const domain = await loadClockDomain(engine, design, clock);
    const heading = pathSentence(domain);
    const mhz = numberBefore('MHz', heading);
    const cycles = numberBefore('fast ones', heading) || 1 / (/1\/(\d+)/.exec(heading)?.[1] ?? 1);
    expectAlike(1000 / (cycles * numberBefore('ns', heading)), mhz);
    expectAlike(1000 / domain.usableNs, usableMhz(requireDesign(id), clock) ?? mhz);
    expect(numberBefore('MHz', publishedClock(domain))).not.toBeLessThanOrEqual(mhz);

    expect(slackSentence(domain, domain.usableNs)).toMatch(/to spare\. .*no flip-flop misses/);
    expect(slackSentence(domain, 0.999 * domain.usableNs)).toMatch(/late(?!.*no flip-flop)/);
    expect(slacks(domain.estimate, domain.pathNs)[0].slackNs).toBe(0);
    expect(frontSentence(domain, domain.usableNs)).toMatch(/estimated ([\d,]+) of \1 /);
  });

  test('a scaled estimate says so, and does not hide where the measured path ends', async () => {
    const domain = await loadClockDomain(engine, design, clock);
    const sentence = slackSentence(domain, 0.9 * domain.pathNs);
    expect(sentence.includes('scaled')).toBe(domain.provenance !== 'estimated');
    const [latest] = slacks(domain.estimate, domain.pathNs);
    expect(otherEnd(domain) ?? registerInFull(design, latest.name)).toContain(
      registerInFull(design, domain.path.at(-1).signal),
    );
  });

  test.runIf(design.drawing)(
    'the cycle drawn gives the path’s last register a new value',
    async () => {
      const { path } = await loadClockDomain(engine, design, clock);
      const { cycle } = await snapshotToDraw(engine, design, path);
      // Set-up and the first load are over.
      expect(cycle).toBeGreaterThan(1);
      const end = withoutBit(path.at(-1).signal);
      // These change only when the counter overflows, or is set.
      if (/(spent|start_count)_q$/.test(end) || !path.at(-1).source) return;
      const { stimulus } = readStimulus({}, defaultMessageBytes(design), design);
      const simulation = await open(design, stimulusActions(design, stimulus));
      await simulation.runAhead({ until: cycle });
      const [before, after] = await simulation.frames(cycle - 1, cycle, [end]);
      expect(after.hex(end)).not.toBe(before.hex(end));
    },
  );
});

test('a clock that the other clock holds back says so when it is set too fast', async () => {
  const domain = { ...(await roundsDomain('unroll-5')), pathNs: 80, usableNs: 125, limit: 'other' };
  expect(slackSentence(domain, 100)).toBe(
    'At 10 MHz this path has 20.00 ns to spare, but the fast clock’s is late above 8 MHz.',
  );
});

test('paths of one length are not “1 times as long”', async () => {
  const [one, other] = await Promise.all(['pipe-20', 'pipe-21'].map(roundsDomain));
  const compared = (pathNs) => comparison({ ...one, pathNs }, { ...other, pathNs: 20 });
  expect(compared(20.05)).toContain(
    '“Pipelined, 20 stages” takes about as long as that of “Pipelined, 21',
  );
  expect(compared(30)).toContain('takes 1.5 times as long');
});

test('a comparison says when a path is the fast clock’s', async () => {
  const unrolled = requireDesign('unroll-2');
  const fast = await loadClockDomain(engine, unrolled, unrolled.clocks[1]);
  const other = await roundsDomain('pipe-4');
  for (const pathNs of [1, 100])
    expect(comparison({ ...fast, pathNs }, other)).toMatch(/2 rounds” on its fast clock/);
  expect(comparison(await roundsDomain('unroll-2'), other)).not.toContain('fast clock');
});
