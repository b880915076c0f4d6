/** NumPy's .npy and .npz. */
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Container, Format } from '../../container.ts';
import { WrongKind } from '../../faults.ts';
import { counted } from '../../messages.ts';
import { startsWith } from '../../signature.ts';
import { isZip, zipMemberBytes, zipMembers } from '../zip.ts';
import { arrayContents, dataBytes, joinedContents, numericContents } from './array.ts';
import { NPY_MARK, readHeader } from './header.ts';
import { appendedRecords } from './records.ts';

async function openArray(bytes: Bytes, name: string): Promise<Container> {
  const header = await readHeader(bytes, 0);
  if (!header) throw new WrongKind(`${bytes.name} is not a NumPy array.`);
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
  recognises: (head) => startsWith(head, NPY_MARK),
  open: (bytes) => openArray(bytes, ''),
};

export const npzFormat: Format = {
  recognises: isZip,
  async open(bytes) {
    const arrays: Container[] = [];
    const skipped: string[] = [];
    for (const member of await zipMembers(bytes)) {
      const inner = await zipMemberBytes(bytes, member);
      try {
        arrays.push(await openArray(inner, member.path.replace(/\.npy$/i, '')));
      } catch (error) {
        if (!(error instanceof WrongKind)) throw error;
        skipped.push(error.message);
      } finally {
        await inner.close();
      }
    }
    if (arrays.length === 0) throw new TraceError(skipped[0] ?? `${bytes.name} holds no files.`);
    return {
      format: 'NumPy .npz',
      ...joinedContents(arrays),
      warnings: [...skipped, ...arrays.flatMap((array) => array.warnings)],
      async close() {
        for (const array of arrays) await array.close();
        await bytes.close();
      },
    };
  },
};
