/** What each frame says, against what it draws and against plain arithmetic. */
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { markupOf, MISCOUNTED, partsAt, textsIn } from '../../test-support/markup.ts';
import { openssl, seededRandom } from '../../test-support/oracle.ts';
import { readParams } from '../../ui/params.ts';
import { range } from '../../core/range.ts';
import { OTHER_DESIGNS } from './chacha/implementations.ts';
import { DECK, SCENES } from './deck.ts';
import { service } from '../../core/software/service.ts';
import { RFC_SCALAR } from '../../core/software/examples.ts';
import { PARAMS, PROCESSOR_MHZ, WINDOW_METHODS } from './params.ts';

vi.mock('../../ui/plots/labels.ts', () => ({
  textWidth: (text, size) => (text.length * size) / 2,
}));
service.start(new WebAssembly.Module(readFileSync('build/software/software_bg.wasm')));

const reports = [];
const lab = {
  ask: (work) => work(service),
  test(...question) {
    const answer = service.test(...question);
    return typeof answer === 'number' ? lab.test(...question) : (reports.push(answer), answer);
  },
};

async function shown(query, stimulus = seededRandom('summaries').stimulus(64)) {
  const texts = Object.fromEntries(
    Object.entries(query).map(([name, value]) => [name, `${value}`]),
  );
  const settings = DECK.settingsOf(readParams(PARAMS, texts).values);
  const slide = await SCENES[settings.scene].prepare({ settings, stimulus, lab, change() {} });
  const panels = slide.panels.map(markupOf);
  const all = [slide.heading, slide.description, ...panels.flatMap(textsIn)].join('\n');
  expect(all).not.toMatch(MISCOUNTED);
  expect(all).not.toMatch(/NaN|undefined(?! at all|\.|\n|$)/);
  return { ...slide, panels };
}

const tested = (markup, id) =>
  partsAt(markup, 'data-testid').flatMap(([name, part]) =>
    name === id
      ? part.slice(part.indexOf('>') + 1, part.indexOf('</text>')).replace(/<[^>]*>/g, '')
      : [],
  );
const LENGTHS = [0, 1, 2, 10, 11, 63, 64, 65, 1000];
const SCALARS = ['0', '1', '8'.padEnd(64, '0'), 'f'.repeat(64), RFC_SCALAR].map((digits) =>
  digits.padStart(64, '0'),
);

test.each(LENGTHS)(
  'a message of %i bytes shows OpenSSL’s ciphertext, and no byte more',
  async (length) => {
    const stimulus = seededRandom(length).stimulus(length);
    const bytes = openssl(stimulus).match(/../g) ?? ['none: the message is empty'];
    const expected = bytes.slice(0, 10).join(' ') + (length > 10 ? ' …' : '');
    for (const at of range(8)) {
      const { panels, description } = await shown({ at }, stimulus);
      expect(tested(panels[0], 'ciphertext')).toEqual([expected]);
      expect(description).toContain(`ciphertext is ${expected}.`);
      const listed = partsAt(panels[0], 'data-instruction').length;
      const [, count] = /(\d+) instructions/.exec(textsIn(panels[0])[0]);
      // Until it is unrolled, the loop's two are listed apart.
      expect(listed - count).toBe(at < 6 ? 2 : 0);
    }
  },
);

test.each(LENGTHS)(
  'Poly1305 on %i bytes shows their tag, and the totals of its heading',
  async (length) => {
    const random = seededRandom(length);
    const [key, message] = [32, length].map((size) => Buffer.from(random.bytes(size)));
    const number = (bytes) => BigInt(`0x${Buffer.from(bytes).reverse().toString('hex')}`);
    const r = number(key.subarray(0, 16)) & 0x0ffffffc0ffffffc0ffffffc0fffffffn;
    const blocks = range(Math.ceil(length / 16)).map((at) =>
      message.subarray(16 * at, 16 * at + 16),
    );
    const h = blocks.reduce(
      (sum, block) => ((sum + number([...block, 1])) * r) % (2n ** 130n - 5n),
      0n,
    );
    const tag = BigInt.asUintN(128, h + number(key.subarray(16)))
      .toString(16)
      .padStart(32, '0');

    const query = { scene: 'poly1305', otk: key.toString('hex'), data: message.toString('hex') };
    const end = 5 * blocks.length + 1;
    for (const at of range(7)) await shown({ ...query, at: Math.max(0, end + 1 - at) });
    const { heading, panels } = await shown({ ...query, at: end });
    for (const panel of panels)
      expect(tested(panel, 'tag')).toEqual([tag.match(/../g).reverse().join('')]);
    const [bytes, words] = panels.map((panel) => tested(panel, 'operations')[0]);
    expect(heading).toContain(`after ${bytes} operations, and on the right after ${words}.`);
  },
);

test.each(PROCESSOR_MHZ)(
  'at %i MHz the software beats the lanes that show less than a block',
  async (mhz) => {
    for (const design of OTHER_DESIGNS) {
      for (const [side, at] of [4, 8].entries()) {
        const { heading, panels } = await shown({ scene: 'hardware', at, mhz, design });
        const lanes = partsAt(panels[side], 'data-lane').slice(1);
        const blocks = lanes.map(([, part]) => parseFloat(textsIn(part)[1].replace(',', '')));
        expect(Math.min(...blocks)).toBeGreaterThan(0);
        expect(heading).toContain(
          `beats ${blocks.filter((count) => count < 1).length || 'none'} of the 6`,
        );
        expect(heading).toContain(`finishes ${Math.max(...blocks).toLocaleString('en')} block`);
      }
    }
  },
);

test.each(SCALARS)(
  'the additions for the scalar %s are those that its digits call for',
  async (scalar) => {
    const bits = BigInt(`0x${scalar}`).toString(2).padStart(256, '0');
    const ones = bits.replaceAll('0', '').length;
    for (const window of [1, 3]) {
      const digits = bits.match(new RegExp(`.{1,${window}}?(?=(.{${window}})*$)`, 'g'));
      const whole = digits.filter(({ length }) => length === window);
      for (const method of WINDOW_METHODS) {
        const query = { scene: 'scalar', scalar, window, method };
        for (const at of [1, digits.length + 1]) await shown({ ...query, at });
        const { heading, panels } = await shown({ ...query, at: 999 });
        const added = method === 'skip-zero' ? digits.filter(Number) : digits;
        const additions = [ones, added.length + 2 ** window - 1];
        panels.forEach((panel, side) =>
          expect(tested(panel, 'work')[0]).toContain(` ${additions[side]} addition`),
        );
        const workOf = { 'skip-zero': (digit) => digit.includes('1'), 'stop-early': String }[
          method
        ];
        expect(heading.includes('varies')).toBe(new Set(whole.map(workOf ?? (() => 0))).size > 1);
      }
    }

    for (const at of [0, 1]) await shown({ scene: 'widths', scalar, at });
    const { heading, panels } = await shown({ scene: 'widths', scalar, at: 7 });
    const windows = range(6).map((at) => Math.ceil(256 / (at + 1)) + 2 ** (at + 1) - 1);
    expect(tested(panels[1], 'additions').map(Number)).toEqual([ones, ...windows]);
    const totals = partsAt(panels[0], 'data-testid').map(([, part]) =>
      Number(textsIn(part)[1].replaceAll(',', '')),
    );
    const least = Math.min(...totals.slice(1));
    expect(heading).toContain(`has ${totals.lastIndexOf(least)} bits`);
    expect(heading).toContain(
      `${Math.abs(100 - (100 * least) / totals[0]).toFixed(1)}% ${least > totals[0] ? 'more' : 'fewer'}`,
    );
  },
);

test.each(WINDOW_METHODS)('the t-test of %s says what its plots show', async (method) => {
  for (const scalar of [SCALARS[1], RFC_SCALAR])
    for (const runs of [20, 100])
      for (const [observe, noise] of [
        ['addresses', 0],
        ...[0, 1000, 50_000].map((level) => ['operations', level]),
      ]) {
        const { heading, panels } = await shown({
          scene: 'timing',
          scalar,
          method,
          runs,
          observe,
          noise,
        });
        const outcomes = reports.splice(0).map(({ steps, total, spread }, side) => {
          const crossings = steps.t.filter((t) => Math.abs(t) > 4.5).length;
          const [outcome] = tested(panels[side], 'outcome');
          const text = textsIn(panels[side]).join(' ');
          expect(parseInt(tested(panels[side], 'result')[1] || '0')).toBe(crossings);
          expect(spread.bins.flat().reduce((sum, count) => sum + count)).toBe(runs);
          if (outcome === 'leaks') expect(crossings > 0 || Math.abs(total.peak) > 4.5).toBe(true);
          if (crossings === 0) expect(text).not.toMatch(/t points up|t falls|t rises|still give/);
          else expect(text).not.toContain('no difference');
          return outcome;
        });
        expect(/exposes|leaks\.|cross only|chance crossing/.test(heading)).toBe(
          outcomes[1] === 'leaks',
        );
        expect(heading.includes('inconclusive')).toBe(outcomes[1] === 'inconclusive');
      }
});
