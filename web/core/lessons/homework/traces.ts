/** The traces of a student's hidden key. */
import { requireDesign } from '../../catalogue.ts';
import { defaultSetup } from '../../power/setup.ts';
import type { Setup } from '../../power/setup.ts';
import { npyFile, npyHeader } from '../../trace-files/formats/numpy/write.ts';
import type { Draw } from './draw.ts';
import type { HiddenTraces } from './schema.ts';

/** In a row of the oscilloscope's inputs, the counter and nonce follow the key. */
const PUBLIC = { start: 32, end: 48 };

export function hiddenSetup({ design, noise }: HiddenTraces, draw: Draw): Setup {
  const usual = defaultSetup(requireDesign(design));
  const fixed = { ...usual.fixed, key: draw.hiddenKey };
  return { ...usual, campaign: 'attack', noise, seed: draw.traceSeed, fixed };
}

/** The oscilloscope's file of inputs has the key in every row. This one has only each counter and nonce. */
export function publicInputs(file: Uint8Array, count: number): Uint8Array {
  const table = file.subarray(npyHeader('|u1', [count]).length);
  const width = table.length / count;
  const rows = Array.from({ length: count }, (_, row) =>
    table.subarray(row * width + PUBLIC.start, row * width + PUBLIC.end),
  );
  return npyFile('|u1', [count, PUBLIC.end - PUBLIC.start], rows);
}
