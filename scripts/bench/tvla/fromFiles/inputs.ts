/** The captures of `tvla-files`. */

export interface Input {
  /** As write.py and files_peer.py name it. */
  format: string;
  fileName: string;
  traces: number;
  samples: number;
  /** The least acceptable ratio of the peer's time to ours. */
  target: number;
}

const TABLE = { traces: 20_000, samples: 5000 };
const MAT = { ...TABLE, fileName: 'traces.mat', target: 0.8 };
/** A fifth of the traces, to show whether the time is linear. */
const SMALL_MAT = { ...MAT, traces: TABLE.traces / 5 };

export const INPUTS: Record<string, Input> = {
  npy: { format: 'npy', fileName: 'traces.npy', traces: 100_000, samples: 5000, target: 2 },
  npz: { format: 'npz', fileName: 'traces.npz', ...TABLE, target: 1 },
  hdf5: { format: 'hdf5', fileName: 'traces.h5', ...TABLE, target: 1 },
  mat5: { format: 'mat5', ...MAT },
  'mat5-small': { format: 'mat5', ...SMALL_MAT },
  'mat5-plain': { format: 'mat5-plain', ...MAT },
  'mat5-plain-small': { format: 'mat5-plain', ...SMALL_MAT },
  mat73: { format: 'mat73', ...MAT },
  'mat73-small': { format: 'mat73', ...SMALL_MAT },
  csv: { format: 'csv', fileName: 'traces.csv', traces: 6000, samples: 5000, target: 1.5 },
  'csv-files': { format: 'csv-files', fileName: 'traces', traces: 5000, samples: 2000, target: 1 },
  short: { format: 'npy', fileName: 'traces.npy', traces: 20_000_000, samples: 4, target: 1 },
};
