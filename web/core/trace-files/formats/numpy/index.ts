/** NumPy's .npy and .npz. */
import { counted } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Container, Format } from '../../container.ts';
import { UnsupportedFile } from '../../errors.ts';
import { limitOpen } from '../../io/wrappers.ts';
import { suggestsTraces } from '../../names.ts';
import { startsWith } from '../signature.ts';
import { contentsOf } from '../contents.ts';
import { asRow } from '../variables.ts';
import type { Variable } from '../variables.ts';
import { isZip, zipMemberBytes, zipMembers } from '../zip.ts';
import { arrayContents, dataBytes, numericContents } from './array.ts';
import { NPY_SIGNATURE, readHeader } from './header.ts';
import { appendedRecords } from './records.ts';

/** Each holds a decompressor, and there may be a member for each trace. */
const OPEN_MEMBERS = 16;

async function openArray(bytes: Bytes, name: string): Promise<Container> {
  const header = await readHeader(bytes, 0);
  if (!header) throw new UnsupportedFile(`${bytes.name} is not a NumPy array.`);
  const contents = arrayContents(bytes, header, name);
  const close = (): Promise<void> => bytes.close();
  const end = header.stored.length + dataBytes(header, bytes.name);
  if (end < bytes.size && (await readHeader(bytes, end))) {
    const { dataset, warnings } = await appendedRecords(bytes, header);
    return {
      format: 'NumPy .npy records (FOBOS)',
      ...numericContents({ ...dataset, name: name || dataset.name }),
      labelsMayOutnumber: true,
      warnings,
      close,
    };
  }
  const warnings =
    end < bytes.size
      ? [`${bytes.name} has ${counted(bytes.size - end, 'byte')} after its array, not read.`]
      : [];
  return { format: 'NumPy .npy', ...contents, warnings, close };
}

export const npyFormat: Format = {
  recognises: (head) => startsWith(head, NPY_SIGNATURE),
  open: (bytes) => openArray(bytes, ''),
};

function variablesIn({ datasets, fields }: Container): Variable[] {
  const names = new Set([...datasets, ...fields].map(({ name }) => name));
  return Array.from(names, (name) => {
    const dataset = datasets.find((each) => each.name === name);
    const field = fields.find((each) => each.name === name);
    const size = dataset ? dataset.rows * dataset.columns : field?.count;
    return size === 1 ? { scalar: field } : { dataset: dataset && asRow(dataset), field };
  });
}

export const npzFormat: Format = {
  recognises: isZip,
  async open(bytes, context) {
    const arrays: Container[] = [];
    const skipped: string[] = [];
    const members = await zipMembers(bytes);
    const largest = members.reduce((most, { size }) => Math.max(most, size), 0);
    const tracked = limitOpen(OPEN_MEMBERS);
    let mainFault: UnsupportedFile | undefined;
    for (const member of members) {
      const stored = await zipMemberBytes(bytes, member);
      const inner = stored.sequential ? tracked(stored) : stored;
      try {
        arrays.push(await openArray(inner, member.path.replace(/\.npy$/i, '')));
      } catch (error) {
        if (!(error instanceof UnsupportedFile)) throw error;
        skipped.push(error.message);
        if (member.size === largest || suggestsTraces(member.path)) mainFault ??= error;
      } finally {
        await inner.close();
      }
    }
    if (members.length === 0) throw new TraceError(`${bytes.name} holds no files.`);
    const contents = contentsOf(bytes.name, arrays.flatMap(variablesIn), context);
    // If the main array is unreadable, a smaller one must not be taken for the traces.
    const hasTraces = contents.datasets.some(({ name }) => suggestsTraces(name));
    if (mainFault && (arrays.length === 0 || (context.purpose === 'traces' && !hasTraces)))
      throw mainFault;
    return {
      format: 'NumPy .npz',
      ...contents,
      warnings: [...skipped, ...contents.warnings, ...arrays.flatMap((array) => array.warnings)],
      async close() {
        for (const array of arrays) await array.close();
        await bytes.close();
      },
    };
  },
};
