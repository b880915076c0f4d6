/** Captures with known contents, dropped as a browser would drop them. */
import { rowsOf } from '../blocks.ts';
import { openCapture, openTraces } from '../index.ts';

export const ALTERNATE = { classes: { kind: 'alternate', first: 'fixed' } };

export function randomOf(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Values from 0 to 99, which every type holds. */
export function matrix(rows, columns, seed = 1) {
  const random = randomOf(seed);
  return Array.from({ length: rows }, () => Array.from({ length: columns }, () => random(100)));
}

export const TRACES = matrix(12, 70);
export const CLASSES = [1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 1];
export const inputsFor = (classes, width = 16) =>
  matrix(classes.length, width, 7).map((row, at) => (classes[at] ? row : row.map(() => 42)));
export const PLAINTEXTS = inputsFor(CLASSES);

export const dropped = (contents) =>
  Object.entries(contents).map(([path, data]) => {
    const source = new File([data], path);
    return { path, size: source.size, source };
  });

export async function rowsFrom(reader, traces, samples) {
  const rows = [];
  for await (const block of reader.read(traces, samples)) {
    for (const row of rowsOf(block)) rows.push([...row]);
  }
  return rows;
}

/** Opens the files and reads every trace. */
export async function load(contents, choices = {}) {
  const files = Array.isArray(contents) ? contents : dropped(contents);
  const capture = await openCapture({ files, ...choices });
  const reader = await openTraces(capture.spec);
  try {
    const all = [capture.traceCount, capture.sampleCount].map((end) => ({ start: 0, end }));
    return { ...capture, classes: [...capture.classes], traces: await rowsFrom(reader, ...all) };
  } finally {
    await reader.close();
  }
}
