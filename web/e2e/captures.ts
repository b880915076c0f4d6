/** Trace files for the leakage tests, and the textbook t-test to check the page against. */

export function npy(name, array, shape = [array.length]) {
  const type = { Uint8Array: '|u1', Int16Array: '<i2', Float32Array: '<f4' }[
    array.constructor.name
  ];
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.join(', ')},), }`;
  const head = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(0x75)}\n`, 'latin1');
  return file(name, Buffer.concat([head, new Uint8Array(array.buffer)]));
}

export function file(name, content) {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

/** `valueAt(sample, label, noise)` gives each value; the noise is close to a standard normal. */
export function capture(traceCount, sampleCount, valueAt, Type = Int16Array) {
  let state = 12345;
  const random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const noise = () => (random() + random() + random() - 1.5) * 2;
  const labels = Uint8Array.from({ length: traceCount }, () => Math.round(random()));
  const values = new Type(traceCount * sampleCount);
  for (let at = 0; at < values.length; at++)
    values[at] = valueAt(at % sampleCount, labels[Math.floor(at / sampleCount)], noise());
  const fixed = labels.filter((label) => label === 0).length;
  return {
    labels,
    values,
    sizes: `${fixed.toLocaleString('en')} fixed ${(traceCount - fixed).toLocaleString('en')} random`,
    files: (name = 'traces.npy') => [
      npy(name, values, [traceCount, sampleCount]),
      npy('labels.npy', labels),
    ],
    /** Welch's t over the first `count` traces. */
    welch(sample, count = traceCount) {
      const [a, b] = [0, 1].map((side) => {
        const own = [...labels.subarray(0, count).keys()]
          .filter((trace) => labels[trace] === side)
          .map((trace) => values[trace * sampleCount + sample]);
        const mean = own.reduce((sum, value) => sum + value) / own.length;
        const squares = own.reduce((sum, value) => sum + (value - mean) ** 2, 0);
        return { mean, error: squares / (own.length - 1) / own.length };
      });
      return (a.mean - b.mean) / Math.sqrt(a.error + b.error);
    },
  };
}
