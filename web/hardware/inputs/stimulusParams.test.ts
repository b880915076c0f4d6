import { expect, test } from 'vitest';
import { parseInputs, readStimulus, writeStimulus } from './stimulusParams.ts';

test('a stimulus is written clean, and reads back the same', () => {
  const inputs = { ...readStimulus({}, 64).inputs, counter: '0x10', form: 'hex', message: 'AB:CD' };
  const { stimulus } = parseInputs(inputs);
  const query = writeStimulus({ zeros: '5', cycle: '2' }, inputs, stimulus, 64);
  expect(query).toEqual({ cycle: '2', counter: '16', hex: 'abcd' });
  expect(readStimulus(query, 64).stimulus).toEqual(stimulus);
});

test('a damaged field of a stimulus leaves the others standing', () => {
  const { stimulus, damaged } = readStimulus({ key: '12', counter: '5', zeros: '65537' }, 64);
  expect(damaged).toEqual(['key', 'zeros']);
  expect([stimulus.key[31], stimulus.counter, stimulus.message.length]).toEqual([31, 5, 64]);
});
