/** The catalogue's designs for which a paper gives figures on a Virtex-7. */
import { PFAU_CORES } from './pfau.ts';
import { TLS_CORES } from './serrano.ts';

export const GBPS_PER_GIBPS = 2 ** 30 / 1e9;

export interface Virtex7Figures {
  slices: number;
  luts: number;
  flipFlops: number;
  mhz: number;
  /** In 10^6 bits a second, whatever unit the paper uses. */
  mbps: number;
  /** What the paper prints, as a sentence. */
  printed: string;
}

type Counts = Record<'slices' | 'luts' | 'flipFlops' | 'mhz', string>;

function figuresOf(row: Counts, gbps: number, printed: string): Virtex7Figures {
  return {
    slices: Number(row.slices),
    luts: Number(row.luts),
    flipFlops: Number(row.flipFlops),
    mhz: Number(row.mhz),
    mbps: 1000 * gbps,
    printed: `The paper prints ${printed}.`,
  };
}

/** The rows with one register in a cell and no DSP blocks, as ours are built. */
const PFAU = PFAU_CORES.filter(({ usesDsp, depth }) => usesDsp === 'no' && depth === '1').map(
  (row) => {
    const besides = row.brams === '0' ? '' : `, and ${row.brams} block RAMs`;
    const figures = figuresOf(
      row,
      GBPS_PER_GIBPS * Number(row.gibps),
      `${row.gibps} Gibit/s${besides}`,
    );
    return [`${row.name.replace('chacha_', 'pfau-')}-8`, figures] as const;
  },
);

const SERRANO = TLS_CORES.filter(({ cipher }) => cipher === 'ChaCha20-Poly1305').map((row) => {
  const printed = `${row.gbps} Gb/s, at ${row.standalone} cycles a byte with no bus`;
  return ['aead', figuresOf(row, Number(row.gbps), printed)] as const;
});

const FIGURES = new Map<string, Virtex7Figures>([...PFAU, ...SERRANO]);

export function findOnVirtex7(id: string): Virtex7Figures | undefined {
  return FIGURES.get(id);
}
