/** The catalogue's designs for which a paper gives figures on a Virtex-7. */
import { PFAU_CORES } from './pfau.ts';

export const GBPS_PER_GIBPS = 2 ** 30 / 1e9;

export interface Virtex7Figures {
  slices: number;
  luts: number;
  flipFlops: number;
  mhz: number;
  /** In powers of ten. */
  mbps: number;
  /** What the paper prints, as a sentence. */
  printed: string;
}

/** The rows with one register in a cell and no DSP blocks, as ours are built. */
const FIGURES = new Map(
  PFAU_CORES.filter(({ usesDsp, depth }) => usesDsp === 'no' && depth === '1').map(
    ({ name, slices, luts, flipFlops, mhz, gibps, brams }): [string, Virtex7Figures] => [
      `${name.replace('chacha_', 'pfau-')}-8`,
      {
        slices: Number(slices),
        luts: Number(luts),
        flipFlops: Number(flipFlops),
        mhz: Number(mhz),
        mbps: 1000 * GBPS_PER_GIBPS * Number(gibps),
        printed: `The paper prints ${gibps} Gibit/s${brams === '0' ? '' : `, and ${brams} block RAMs besides`}.`,
      },
    ],
  ),
);

export function findOnVirtex7(id: string): Virtex7Figures | undefined {
  return FIGURES.get(id);
}
