import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { open } from '../../../test-support/oscilloscope.ts';
import { EXAMPLE_STIMULUS } from '../../lessons/answers/context.ts';
import { answerHere } from '../../lessons/answers/node.ts';
import { messagesOf } from '../../power/inputs.ts';
import { firstAttackHere } from '../node.ts';
import { setupOf } from '../run.ts';
import { keyOf } from '../score.ts';
import { ranking, TRIAL, trueDigit } from './digit.ts';

/** Its four bits under attack are `digit`. */
function keyWith(digit) {
  const key = createHash('sha256').update(String(digit)).digest();
  key[28] = (key[28] & 0xf0) | digit;
  return key;
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const covariance = (xs, ys) => mean(xs.map((x, at) => x * ys[at])) - mean(xs) * mean(ys);
const pearson = (xs, ys) => covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));

test('every guess’s predictions, averages and score follow from RFC 8439 and the recording', async () => {
  const device = { key: keyWith(9), noise: 4, seed: 1 };
  const traces = { start: 0, end: 400 };
  const recorder = await open(TRIAL.design.id, setupOf(TRIAL, device));
  const { description } = recorder;
  const [inputs, width] = [recorder.inputs(traces), description.fixedInputs.length];
  const [samples] = recorder.samples(traces);
  const rows = Array.from({ length: traces.end }, (_, trace) => {
    const [{ nonce }] = messagesOf(inputs.subarray(trace * width), description);
    const mixed = Buffer.from(nonce).readUInt32LE(8) ^ (0x6b206574 + device.key.readUInt32LE(12));
    const d = (mixed << 16) | (mixed >>> 16);
    return { d, power: samples[trace * description.sampleCount + 6 - description.firstCycle] };
  });
  const power = rows.map((row) => row.power);

  const { tests, predictions } = await firstAttackHere(device, [traces.end]);
  expect(predictions.map(({ measured }) => measured)).toEqual(power);
  expect(tests[0].guesses).toHaveLength(16);
  for (const [guess, { correlation, groups }] of tests[0].guesses.entries()) {
    // The whole word is added, to show that its other bits do not matter.
    const c = (device.key.readUInt32LE(28) & ~15) | guess;
    const toggles = rows.map(({ d }) => (c ^ (c + d)) & 31);
    const flips = toggles.map((bits) => bits.toString(2).replaceAll('0', '').length);
    expect(predictions.map((each) => each.toggles[guess])).toEqual(toggles);
    expect(correlation).toBeCloseTo(pearson(flips, power), 9);
    expect(groups.map((group) => group.toggles)).toEqual([...new Set(flips)].sort());
    for (const group of groups) {
      const members = power.filter((_, trace) => flips[trace] === group.toggles);
      expect([group.traces, group.mean]).toEqual([
        members.length,
        expect.closeTo(mean(members), 9),
      ]);
    }
    if (guess % 5 > 0) continue;
    const stimulus = { ...EXAMPLE_STIMULUS, key: device.key };
    const answer = await answerHere({ of: 'predictedFlips', guess, trace: 7 }, { stimulus });
    expect(answer.value).toBe(flips[6]);
  }
});

test('whatever the four bits are, their guess wins clearly, and the pieces give the key', async () => {
  for (let digit = 0; digit < 16; digit++) {
    const key = keyWith(digit);
    const { tests, whole } = await firstAttackHere({ key, noise: 4, seed: 1 }, [20_000]);
    const [best, next] = ranking(tests[0]);
    expect([best.guess, trueDigit(key)]).toEqual([digit, digit]);
    // In theory, 4/5.
    expect(next.correlation / best.correlation).toBeLessThan(0.92);
    expect(Buffer.from(keyOf(whole.key))).toEqual(key);
  }
}, 60_000);

test('a question’s best guess is what the traces say, even when that is wrong', async () => {
  const best = async (traces, key) =>
    (
      await answerHere(
        { of: 'bestGuess', traces, noise: 4 },
        { stimulus: { ...EXAMPLE_STIMULUS, key } },
      )
    ).value;
  expect(await best(20_000, keyWith(6))).toBe('0110');
  expect(await best(100, EXAMPLE_STIMULUS.key)).not.toBe('1100');
});
