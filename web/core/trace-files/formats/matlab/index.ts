/** MATLAB's .mat files, in every version. */
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Container, Format } from '../../container.ts';
import { openHdf5 } from '../hdf5/open.ts';
import { contentsOf } from '../contents.ts';
import { HEADER_BYTES, isBigEndian, matlabVersion } from './header.ts';
import { v4Variables } from './v4.ts';
import { v5Variables } from './v5.ts';

export const matlabFormat: Format = {
  recognises: (head) => matlabVersion(head) !== undefined,

  async open(bytes, context): Promise<Container> {
    const head = await readAt(bytes, 0, 4 * HEADER_BYTES);
    const version = matlabVersion(head);
    if (version === 7.3) return openHdf5(bytes, context, true);
    const opened: Bytes[] = [];
    const variables =
      version === 5
        ? await v5Variables(bytes, isBigEndian(head), opened)
        : await v4Variables(bytes);
    if (variables.length === 0) throw new TraceError(`${bytes.name} holds no arrays.`);
    return {
      format: `MATLAB v${version}`,
      ...contentsOf(bytes.name, variables, context),
      async close() {
        for (const variable of opened) await variable.close();
      },
    };
  },
};
