/** Small captures of one leaking device. The partial results in version1/ were made from these. */
import { randomOf } from '../../web/core/trace-files/test-support/captures.ts';

/** Sample 2 is higher in class 0, by `leak`. */
export function sitting(seed, { count = 400, leak = 60, randomPercent = 50 } = {}) {
  const random = randomOf(seed);
  const classes = Array.from({ length: count }, () => Number(random(100) < randomPercent));
  const traces = classes.map((label) =>
    [0, 1, 2, 3].map((sample) => random(100) + random(100) + (sample === 2 && !label ? leak : 0)),
  );
  return { traces, classes };
}

/** One of two 16-byte inputs for each trace. */
export const twoInputs = (classes, bytes = [0xa1, 0xb2]) =>
  classes.map((label) => Array(16).fill(bytes[label]));

export const [FIRST, SECOND] = [sitting(1000), sitting(2000)];
