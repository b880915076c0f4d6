import { describe, expect, test } from 'vitest';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { DESIGNS, requireDesign } from '../../core/catalogue.ts';
import { SAMPLED_DESIGNS } from '../../test-support/designs.ts';
import { engine } from '../../test-support/simulate.ts';
import { medianError } from '../../core/figures/delayModel.ts';
import { departureTimes, estimateOf, slacks } from './clockDomain.ts';
import { freeSpot } from './labelPlacement.ts';
import { visitsOf } from './parts.ts';
import { meaningOf } from './registerMeanings.ts';
import { partOfLine, routerOver } from './wireRouter.ts';

const estimate = (id) => estimateOf(engine, requireDesign(id), requireDesign(id).clocks[0]);
const chains = ({ path }) => path.filter(({ kind }) => kind === 'carry').length;

test.each(SAMPLED_DESIGNS)(
  '$id: the estimated path joins two registers, and is the slowest',
  async (design) => {
    for (const clock of design.clocks) {
      const { path, periodNs, registers } = await estimateOf(engine, design, clock);
      expect([path[0].signal, path.at(-1).signal]).toEqual(
        Array(2).fill(expect.stringMatching(/_q\[\d+\]$/)),
      );
      expect(departureTimes(path).at(-1)).toBeCloseTo(periodNs, 9);
      expect(Math.max(...registers.flatMap(({ arrivals }) => arrivals))).toBe(periodNs);
    }
  },
);

test.each([2, 4, 5, 10, 20])('unrolling by %i chains four additions a round', async (unroll) => {
  expect(chains(await estimate(`unroll-${unroll}`))).toBe(4 * unroll);
});

test('an open pipeline chains four, however long it is', async () => {
  expect(chains(await estimate('pipe-21'))).toBe(4);
});

test.each(DESIGNS.filter(hasOtherCipher))(
  '$id: every register is named in words',
  async (design) => {
    const { registers } = await estimate(design.id);
    expect(registers.filter(({ name }) => !meaningOf(design, name))).toEqual([]);
  },
);

test.each([
  ['ascon', 'u_core.state_q', 'cipher state'],
  ['ascon', 'u_core.u_control.state_q', 'cipher control'],
  ['aes-gcm', 'u_core.u_mode.state_q', 'mode control'],
  ['aes-gcm', 'u_core.u_mode.u_hash.key_q', 'hash key'],
  ['silc-present', 'u_core.u_present.key_q', 'round key'],
])('%s: %s is the %s, whatever that name means elsewhere', (id, signal, words) => {
  expect(meaningOf(requireDesign(id), signal)).toBe(words);
});

test('slack lists the worst register first, and counts its late bits', () => {
  const registers = [
    { name: 'early_q', arrivals: [1, 2] },
    { name: 'late_q', arrivals: [3, 5, 6, 7] },
  ];
  expect(slacks({ registers }, 5)).toEqual([
    { name: 'late_q', slackNs: -2, lateBits: 2, bits: 4 },
    { name: 'early_q', slackNs: 3, lateBits: 0, bits: 2 },
  ]);
});

test('the median error is of sizes', () => {
  const median = (...errors) => medianError(errors.map((error) => ({ error })));
  expect([median(), median(-0.5, 0.1, 0.25), median(-0.5, 0.25)]).toEqual([undefined, 0.25, 0.375]);
});

test('a path stops at the parts drawn, whichever unit it is in, and skips the rest', () => {
  const unit = (index) => `u_block.gen_unit[${index}].gen_sequential.u_quarter`;
  const parts = ['a_q', 'sum', 'mixed'].map((name) => ({ signal: `${unit(0)}.${name}` }));
  const path = [
    { kind: 'launch', scope: unit(2), signal: `${unit(2)}.a_q[0]` },
    { kind: 'lut', scope: unit(2) },
    { kind: 'carry', scope: unit(2) },
    { kind: 'lut', scope: 'u_block' },
    { kind: 'capture', scope: unit(2), signal: `${unit(2)}.a_q[7]` },
  ];
  expect(visitsOf(path, parts).map(({ part, first }) => [parts.indexOf(part), first])).toEqual([
    [0, 0],
    [1, 2],
    [0, 4],
  ]);
});

test('a handshake does not pass through the datapath of its module', () => {
  const xor = { signal: 'u_output.mixed' };
  const lut = (name) => ({ kind: 'lut', scope: 'u_output', signal: name && `u_output.${name}[0]` });
  expect(visitsOf([lut(), lut('byte_d')], [xor])).toHaveLength(1);
  expect(visitsOf([lut(), lut('take_o')], [xor])).toEqual([]);
});

describe('a free spot', () => {
  const [size, part] = [
    { width: 60, height: 20 },
    { x: 500, y: 200, width: 40, height: 40 },
  ];
  const above = { x: 0, y: 0, width: 1240, height: 240 };

  test('is near the part, and clear of what is drawn', () => {
    const { x, y } = freeSpot(size, part, { occupied: [above], texts: [] });
    expect(Math.abs(x + 30 - 520)).toBeLessThanOrEqual(3);
    expect(y).toBeGreaterThan(240);
    expect(y).toBeLessThan(275);
  });

  test('steps aside, so that its arrow crosses no text', () => {
    const caption = { x: 500, y: 244, width: 40, height: 14 };
    const { x } = freeSpot(size, part, { occupied: [above, caption], texts: [caption] });
    expect(Math.abs(x + 30 - 520)).toBeGreaterThan(30);
  });

  test('is not found in a full drawing', () => {
    expect(
      freeSpot(size, part, { occupied: [{ ...above, height: 410 }], texts: [] }),
    ).toBeUndefined();
  });
});

describe('a route', () => {
  const box = (x, y) => ({ x: x - 10, y: y - 10, width: 20, height: 20 });
  // prettier-ignore
  const forward = [[0, 0], [400, 0]], back = [[400, 0], [400, 200], [0, 200], [0, 10]];

  test('follows wires downstream, even the long way round', () => {
    expect(routerOver([forward, back])(box(0, 0), box(400, 0)).every(([, y]) => y === 0)).toBe(
      true,
    );
    expect(routerOver([forward, back])(box(400, 0), box(0, 0))).toContainEqual([200, 200]);
  });

  test('is not invented where no wire leads', () => {
    expect(routerOver([forward])(box(400, 0), box(0, 0))).toBeUndefined();
  });

  test('does not arrive by stepping onto a wire that leaves', () => {
    // prettier-ignore
    const alongside = [[400, 0], [400, 30], [30, 30]];
    expect(routerOver([forward, alongside])(box(400, 0), box(0, 0))).toBeUndefined();
  });

  test('can be cut short', () => {
    expect(partOfLine(back, 300 / 790).at(-1)).toEqual([expect.closeTo(300), 200]);
  });
});
