/** The functions that a core with its own ports can be checked against. Rust computes them. */
import type { PortMap } from '../../../hdl/catalogue/design.ts';
import { referenceOutput } from '../simulation/reference.ts';
import { listed } from '../text/listed.ts';
import type { Bench, BenchFile } from './bench.ts';
import { widthOf } from './ports.ts';
import { REFERENCES } from './referenceList.ts';

type ByteOrder = NonNullable<Bench['reference']>['order'];
export type Values = Record<string, Uint8Array>;

/** Between a port's bytes, highest first, and the cipher's. It is its own inverse. */
function reorder(bytes: Uint8Array, order: ByteOrder): Uint8Array {
  if (order === 'high') return bytes;
  return order === 'low' ? bytes.toReversed() : bytes.map((_, place) => bytes[place ^ 3] ?? 0);
}

export interface BoundReference {
  title: string;
  order: ByteOrder;
  /** The one output that it gives. */
  output: string;
  compute(inputs: Values, order: ByteOrder): Uint8Array;
}

export function bindReference(file: BenchFile, map: PortMap): BoundReference | undefined {
  if (!file.bench.reference) return undefined;
  const { cipher, order, fields } = file.bench.reference;
  const chosen = REFERENCES.find(({ name }) => name === cipher);
  if (!chosen)
    throw file.error(
      ['reference', 'cipher'],
      `is “${cipher}”. Choose from ${listed(REFERENCES.map(({ name }) => name))}`,
    );
  const odd = Object.keys(fields).find((name) =>
    chosen.fields.every((field) => field.name !== name),
  );
  if (odd !== undefined)
    throw file.error(['reference', 'fields', odd], `is not a field of ${chosen.title}`);

  for (const { name, bits, optional } of chosen.fields) {
    const kind = name === 'output' ? 'outputs' : 'inputs';
    const value = map[kind].find((candidate) => candidate.name === fields[name]);
    if (optional && fields[name] === undefined) continue;
    if (!value || widthOf(value) !== bits)
      throw file.error(
        ['reference', 'fields', name],
        `needs the name of one of the ${kind}, with ${bits} bits`,
      );
  }
  return {
    title: chosen.title,
    order,
    output: fields.output ?? '',
    compute(inputs, tried) {
      const given = chosen.fields
        .filter(({ name }) => name !== 'output')
        .map(({ name, bits }) => {
          const bytes = inputs[fields[name] ?? ''] ?? new Uint8Array(bits / 8);
          // A counter is a number, whatever the order of the others' bytes.
          return [name, reorder(bytes, name === 'counter' ? 'low' : tried)] as const;
        });
      return reorder(
        referenceOutput(chosen.cipher, chosen.rounds, Object.fromEntries(given)),
        tried,
      );
    },
  };
}
