import { expect, test } from 'vitest';
import { requireDesign } from '../catalogue.ts';
import { openssl, seededRandom } from '../../test-support/oracle.ts';
import { engine, finished, open } from '../../test-support/simulate.ts';
import { toHex } from '../text/hex.ts';
import { stimulusActions } from './simulation.ts';

test.each(['seq16-1qr', 'comb-4qr', 'unroll-5', 'unroll-20', 'pipe-5'])(
  '%s: seeking gives what stepping gives, in every signal',
  async (id) => {
    const design = requireDesign(id);
    const random = seededRandom(id);
    const actions = stimulusActions(design, random.stimulus(id.startsWith('seq') ? 70 : 1500));
    const signals = (await engine.outline(requireDesign(id))).signals.map(({ name }) => name);
    const values = (frame) => signals.map((signal) => frame.words(signal).join()).join();

    const stepped = await finished(design, actions);
    const { firstCycle, reachedCycle } = stepped.progress;
    const frames = await stepped.frames(firstCycle, reachedCycle, signals);

    const seeking = await open(design, actions);
    const rows = [
      ...Array.from({ length: 40 }, () => random.below(frames.length)),
      frames.length - 1,
      65,
      64,
      63,
      0,
    ];
    for (const row of rows)
      expect(values(await seeking.frame(firstCycle + row, signals))).toBe(values(frames[row]));
  },
);

test('a 64 KiB message reports progress, stops when cancelled, and resumes', async () => {
  const stimulus = seededRandom('long').stimulus(65536);
  const design = requireDesign('comb-1qr');
  const simulation = await open(design, stimulusActions(design, stimulus));
  const cancel = new AbortController();
  const stopped = await simulation.runAhead({
    signal: cancel.signal,
    onProgress: () => cancel.abort(),
  });
  expect(stopped.finished).toBe(false);
  expect(stopped.reachedCycle).toBeGreaterThan(0);

  expect((await simulation.runAhead()).bytesEncrypted).toBe(65536);
  expect(toHex((await simulation.output()).ciphertext)).toBe(openssl(stimulus));
});

test('a cycle or signal that does not exist is an error that says so', async () => {
  const design = requireDesign('comb-4qr');
  const simulation = await finished(design, stimulusActions(design, seededRandom('').stimulus(4)));
  await expect(simulation.frame(24, ['done_o'])).rejects.toThrow(
    'no cycle 24: the run has cycles -12 to 23',
  );
  await expect(simulation.frame(0, ['nothing'])).rejects.toThrow('no signal named nothing');
});

test('the ciphertext and both clocks can be read back from a value change dump', async () => {
  const stimulus = seededRandom('vcd').stimulus(1024);
  const design = requireDesign('unroll-2');
  const simulation = await finished(design, stimulusActions(design, stimulus));
  const chunks = [];
  for await (const chunk of simulation.vcd()) chunks.push(chunk);
  const [header, body] = Buffer.concat(chunks).toString().split('$enddefinitions $end');
  expect(header).toMatch(/\$scope module u_block \$end[^]*\$var reg 512 \S+ state_q \$end/);
  expect(header.match(/\$scope/g)).toHaveLength(header.match(/\$upscope/g).length);

  const names = Object.fromEntries(
    [...header.matchAll(/\$var \w+ \d+ (\S+) (\w+)/g)].map(([, code, name]) => [code, name]),
  );
  const levels = {};
  const rises = { clk_i: 0, clk_slow_i: 0 };
  const words = [];
  for (const moment of body.split(/^#\d+$/m)) {
    for (const [, vector, level, code] of moment.matchAll(/^(?:b([01]+) |([01]))(\S+)$/gm)) {
      levels[names[code]] = parseInt(vector ?? level, 2);
      if (level === '1' && names[code] in rises) rises[names[code]]++;
    }
    if (levels.clk_i && levels.done_o) words.push(levels.out_o);
  }
  expect(toHex(new Uint8Array(Uint32Array.from(words).buffer))).toBe(openssl(stimulus));
  expect(rises.clk_i).toBe(simulation.progress.reachedCycle + 13);
  expect(rises.clk_slow_i).toBe(Math.ceil((simulation.progress.reachedCycle + 12) / 4));
});
