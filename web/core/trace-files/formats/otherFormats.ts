/** The formats other than NumPy's. Their code is loaded only when a file needs it. */
import type { Format } from '../container.ts';
import { hdf5Format } from './hdf5/index.ts';
import { isfFormat } from './instruments/isf.ts';
import { keysightFormat } from './instruments/keysight.ts';
import { lecroyFormat } from './instruments/lecroy.ts';
import { wfmFormat } from './instruments/wfm.ts';
import { matlabFormat } from './matlab/index.ts';
import { sqliteFormat } from './sqlite/index.ts';
import { textFormat } from './text/index.ts';
import { trsFormat } from './trs.ts';

/** Tried in order, so those with the most reliable signatures come first. */
export const OTHER_FORMATS: Format[] = [
  sqliteFormat,
  wfmFormat,
  isfFormat,
  keysightFormat,
  matlabFormat,
  hdf5Format,
  lecroyFormat,
  trsFormat,
  textFormat,
];
