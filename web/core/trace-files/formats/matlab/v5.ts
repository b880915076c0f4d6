/** MATLAB version 5: a series of variables, each perhaps compressed. */
import { readAt } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Dataset, Range } from '../../container.ts';
import { inflatedBytes } from '../../io/inflate.ts';
import { memoryBytes } from '../../io/wrappers.ts';
import { readInPasses } from '../bands.ts';
import type { Variable } from '../variables.ts';
import { readArray } from './arrays.ts';
import { variablesOf } from './cells.ts';
import { COMPRESSED, Elements } from './elements.ts';
import type { Element } from './elements.ts';
import { HEADER_BYTES } from './header.ts';

/** Variables up to this size are inflated at once, which also checks them. */
const SMALL_BYTES = 2 ** 16;

const whole = (bytes: Bytes): Range => ({ start: 0, end: bytes.size });

async function inflated(file: Elements, element: Element): Promise<Bytes> {
  const { bytes, bigEndian } = file;
  const unsized = inflatedBytes(bytes, element, bytes.name);
  const { end } = await new Elements(unsized, bigEndian, whole(unsized))
    .next()
    .finally(() => unsized.close());
  const sized = inflatedBytes(bytes, element, bytes.name, { size: end });
  if (end > SMALL_BYTES) return sized;
  return memoryBytes(bytes.name, await readAt(sized, 0, end).finally(() => sized.close()));
}

/** Verifies the checksum at the variable's end, since damaged data may still inflate. */
function checked(dataset: Dataset, verify: () => Promise<unknown>): Dataset {
  const read: Dataset['read'] = async (rows, columns) => {
    const block = await dataset.read(rows, columns);
    const isNearEnd =
      columns.end === dataset.columns && (dataset.columnMajor || rows.end === dataset.rows);
    if (isNearEnd) await verify();
    return block;
  };
  return { ...dataset, read, verify };
}

/** The traces' reader plans its own passes, and reads through `readWith`. */
function withFewPasses(dataset: Dataset): Dataset {
  if (!dataset.sequential || !dataset.columnMajor || dataset.rows === 1) return dataset;
  return { ...readInPasses(dataset, 'rows'), readWith: dataset.readWith };
}

/** `opened` collects what must be closed. */
export async function v5Variables(
  bytes: Bytes,
  bigEndian: boolean,
  opened: Bytes[],
): Promise<Variable[]> {
  const file = new Elements(bytes, bigEndian, { start: HEADER_BYTES, end: bytes.size });
  const variables: Variable[] = [];
  while (!file.done) {
    const element = await file.next();
    const source = element.type === COMPRESSED ? await inflated(file, element) : bytes;
    const range = source === bytes ? { start: element.start - 8, end: element.end } : whole(source);
    if (source !== bytes) opened.push(source);
    const place = { file: bytes.name, name: undefined, depth: 0 };
    const value = await readArray(new Elements(source, bigEndian, range), place);
    let verified: Promise<unknown> | undefined;
    const verify = (): Promise<unknown> => (verified ??= readAt(source, source.size - 1, 1));
    for (const { dataset, ...rest } of variablesOf(value)) {
      const sound = dataset?.sequential && source !== bytes ? checked(dataset, verify) : dataset;
      variables.push({ ...rest, dataset: sound && withFewPasses(sound) });
    }
    if (source !== bytes) await source.close();
  }
  return variables;
}
