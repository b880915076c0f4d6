/** The capacity of the parts in the families for which there are clock rates. */

export interface Fpga {
  name: string;
  slices?: number;
  luts: number;
  flipFlops: number;
}

/** A slice has four LUTs and eight flip-flops. */
export const ARTIX_7: readonly Fpga[] = Object.entries({
  XC7A12T: 2000,
  XC7A15T: 2600,
  XC7A25T: 3650,
  XC7A35T: 5200,
  XC7A50T: 8150,
  XC7A100T: 15_850,
}).map(([name, slices]) => ({ name, slices, luts: 4 * slices, flipFlops: 8 * slices }));

/** The part that the papers use. */
export const VIRTEX_7: readonly Fpga[] = [
  { name: 'XC7VX485T', slices: 75_900, luts: 303_600, flipFlops: 607_200 },
];

/** Nominal sizes, with a flip-flop for each LUT4. */
export const ECP5: readonly Fpga[] = Object.entries({
  'LFE5U-12F': 12_000,
  'LFE5U-25F': 24_000,
  'LFE5U-45F': 44_000,
  'LFE5U-85F': 84_000,
}).map(([name, luts]) => ({ name, luts, flipFlops: luts }));
