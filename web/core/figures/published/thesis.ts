/** Tables 7 and 8 of the thesis that the designs are rebuilt from, as printed. */

export const THESIS_SOURCE =
  'Vittorio Dani, “Implementing ChaCha20: analysis on performance, resource utilization and ' +
  'side-channel protection”, master’s thesis, Politecnico di Milano, 2023–2024, Tables 7 and 8. ' +
  'Vivado, on an Artix-7 XC7A100TCSG324-1.';

export interface PublishedDesign {
  /** Our name for it. The catalogue need not have it. */
  id: string;
  family: string;
  adderWidth: number;
  /** Quarter-round units; null where the thesis prints a dash. */
  units: number | null;
  /** Rounds unrolled, or pipeline stages; null where the thesis prints a dash. */
  depth: number | null;
  slices: number;
  luts: number;
  flipFlops: number;
  /** For an unrolled design, this is the slow clock. */
  mhz: number;
  /** For an unrolled design, these are cycles of the fast clock. */
  cyclesPerByte: number;
  mbps: number;
  /** Null where the thesis prints “< 0.01”. */
  mbpsPerSlice: number | null;
}

// prettier-ignore
const ROWS = [
  ['seq8-1qr', 'Sequential', 8, 1, null, 912, 2579, 2860, 211, 46.24, 36.50, 0.04],
  ['seq16-1qr', 'Sequential', 16, 1, null, 923, 2583, 3086, 199, 26.32, 60.41, 0.07],
  ['seq32-1qr', 'Sequential', 32, 1, null, 927, 2645, 3587, 208, 16.29, 102.29, 0.11],
  ['seq8-4qr', 'Sequential', 8, 4, null, 1117, 3220, 3819, 210, 11.66, 143.73, 0.13],
  ['seq16-4qr', 'Sequential', 16, 4, null, 1142, 3302, 4133, 215, 6.62, 259.73, 0.23],
  ['seq32-4qr', 'Sequential', 32, 4, null, 1192, 3138, 4756, 212, 4.11, 412.06, 0.35],
  ['comb-1qr', 'Combinatorial', 32, 1, null, 776, 2122, 2283, 72, 1.30, 444.32, 0.57],
  ['comb-4qr', 'Combinatorial', 32, 4, null, 953, 2483, 2285, 77, 0.36, 1708.70, 1.79],
  ['unroll-2', 'Unrolled', 32, null, 2, 1024, 2971, 3206, 40, 0.69, 1832.44, 1.79],
  ['unroll-4', 'Unrolled', 32, null, 4, 1580, 4014, 3189, 20, 0.38, 1693.10, 1.07],
  ['unroll-5', 'Unrolled', 32, null, 5, 1944, 5813, 3224, 15, 0.63, 1505.88, 0.77],
  ['unroll-10', 'Unrolled', 32, null, 10, 2509, 8121, 3207, 7, 0.75, 1254.94, 0.50],
  ['unroll-20', 'Unrolled', 32, null, 20, 4083, 14543, 3207, 4, 1.00, 1052.63, 0.26],
  ['pipe-2', 'Pipelined', 32, null, 2, 1119, 3821, 2513, 66, 0.28, 1788.14, 1.60],
  ['pipe-4', 'Pipelined', 32, null, 4, 1752, 6273, 3553, 72, 0.20, 2815.83, 1.61],
  ['pipe-5', 'Pipelined', 32, null, 5, 2068, 7385, 4078, 67, 0.19, 2946.62, 1.42],
  ['pipe-10', 'Pipelined', 32, null, 10, 3619, 13358, 6675, 67, 0.16, 3618.12, 1.00],
  ['pipe-20', 'Pipelined', 32, null, 20, 6760, 25036, 11755, 71, 0.14, 3935.05, 0.58],
  ['pipe-21', 'Pipelined', 32, null, 21, 4363, 16318, 11150, 88, 0.13, 5624.40, 1.29],
  ['ti-1qr', 'TI combinatorial', 32, 1, null, 5207, 16054, 16310, 164, 178.56, 7.34, null],
  ['ti-4qr', 'TI combinatorial', 32, 4, null, 5717, 17479, 18977, 171, 45.44, 30.11, 0.01],
  ['lc-1qr', 'LC combinatorial', 32, 1, null, 4648, 13802, 17120, 180, 535.37, 2.69, null],
  ['lc-4qr', 'LC combinatorial', 32, 4, null, 5165, 16055, 20707, 169, 136.00, 9.95, null],
] as const;

export const PUBLISHED: readonly PublishedDesign[] = ROWS.map(
  ([
    id,
    family,
    adderWidth,
    units,
    depth,
    slices,
    luts,
    flipFlops,
    mhz,
    cyclesPerByte,
    mbps,
    mbpsPerSlice,
  ]) => ({
    id,
    family,
    adderWidth,
    units,
    depth,
    slices,
    luts,
    flipFlops,
    mhz,
    cyclesPerByte,
    mbps,
    mbpsPerSlice,
  }),
);

export function findPublished(id: string): PublishedDesign | undefined {
  return PUBLISHED.find((design) => design.id === id);
}
