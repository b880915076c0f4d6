/** Seeded noise of many shapes, for simulating captures. */
import { createCipheriv } from 'node:crypto';

export type Uniform = () => number;

/** Between 0 and 1, never either. */
export function seededUniform(seed: number): Uniform {
  const stream = createCipheriv('chacha20', Buffer.alloc(32, seed), Buffer.alloc(16));
  const zeros = Buffer.alloc(2 ** 16);
  let bytes = Buffer.alloc(0);
  let offset = 0;
  return () => {
    if (offset === bytes.length) [bytes, offset] = [stream.update(zeros), 0];
    offset += 4;
    return (bytes.readUInt32LE(offset - 4) + 0.5) / 2 ** 32;
  };
}

const exponential = (uniform: Uniform): number => -Math.log(uniform());

export const normal = (uniform: Uniform): number =>
  Math.sqrt(2 * exponential(uniform)) * Math.cos(2 * Math.PI * uniform());

function poisson(uniform: Uniform, mean: number): number {
  let count = 0;
  for (let time = exponential(uniform); time < mean; time += exponential(uniform)) count++;
  return count;
}

/** Each gives a sample from the one before it. */
export const NOISES = {
  Gaussian: normal,
  Exponential: exponential,
  Uniform: (uniform) => uniform(),
  Laplace: (uniform) => exponential(uniform) - exponential(uniform),
  'Student, 3 degrees': (uniform) =>
    normal(uniform) / Math.sqrt((2 * exponential(uniform) + normal(uniform) ** 2) / 3),
  Lognormal: (uniform) => Math.exp(normal(uniform)),
  'Gaussian in steps of 2σ': (uniform) => Math.round(normal(uniform) / 2 + 0.2),
  'Two levels': (uniform) => Math.round(uniform()),
  'Two levels, 3 to 7': (uniform) => Math.round(uniform() - 0.2),
  'Counts with mean 0.05': (uniform) => poisson(uniform, 0.05),
  'Neighbours correlated 0.9': (uniform, before) => 0.9 * before + normal(uniform),
} satisfies Record<string, (uniform: Uniform, before: number) => number>;

/** A long stretch of noise, from which traces are cut at random places. */
export function stretchOf(name: keyof typeof NOISES, uniform: Uniform): Float32Array {
  const values = new Float32Array(2 ** 24);
  for (let index = 0; index < values.length; index++)
    values[index] = NOISES[name](uniform, values[index - 1] ?? 0);
  return values;
}
