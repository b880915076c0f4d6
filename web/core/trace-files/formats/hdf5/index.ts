/** HDF5, as ASCAD, .ets and lascar use it, or with any other layout. */
import type { Format } from '../../container.ts';
import { openHdf5 } from './open.ts';
import { findSuperblock } from './superblock.ts';
import { matlabVersion } from '../matlab/header.ts';

export const hdf5Format: Format = {
  recognises: async (head, bytes) =>
    matlabVersion(head) !== 7.3 && (await findSuperblock(head, bytes)) !== undefined,
  open: (bytes, context) => openHdf5(bytes, context, false),
};
