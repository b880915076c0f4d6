/** Recognises a file by its content, and opens it. */
import { readAt, TraceError } from './bytes.ts';
import type { Bytes } from './bytes.ts';
import type { Container, Format, OpenContext } from './container.ts';
import { Unrecognised, WrongKind } from './faults.ts';
import { foreignKind } from './formats/foreign.ts';
import { hdf5Format } from './formats/hdf5/index.ts';
import { lecroyFormat } from './formats/lecroy.ts';
import { matlabFormat } from './formats/matlab/index.ts';
import { npyFormat, npzFormat } from './formats/numpy/index.ts';
import { textFormat } from './formats/text/index.ts';
import { trsFormat } from './formats/trs.ts';

const HEAD_BYTES = 4096;

/** Those with the surest signatures come first. */
const FORMATS: Format[] = [
  npyFormat,
  npzFormat,
  matlabFormat,
  hdf5Format,
  lecroyFormat,
  trsFormat,
  textFormat,
];

async function formatOf(bytes: Bytes): Promise<Format> {
  if (bytes.size === 0) throw new TraceError(`${bytes.name} is empty: it has 0 bytes.`);
  const head = await readAt(bytes, 0, HEAD_BYTES);
  const foreign = foreignKind(head);
  if (foreign) throw new WrongKind(`${bytes.name} is ${foreign}`);
  for (const format of FORMATS) if (await format.recognises(head, bytes)) return format;
  throw new Unrecognised(bytes.name);
}

export async function openContainer(bytes: Bytes, context: OpenContext): Promise<Container> {
  return (await formatOf(bytes)).open(bytes, context);
}
