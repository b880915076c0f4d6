/** Tables 2 to 4 of Diehl et al., without their ratios, which are computed where they are shown. */

export const DIEHL_SOURCE =
  'W. Diehl, A. Abdulgadir, F. Farahmand, J.-P. Kaps and K. Gaj, “Comparison of cost of protection against ' +
  'differential power analysis of selected authenticated ciphers”, Cryptography 2(3), 26, 2018, Tables 2 to 4. ' +
  'Spartan-6; power and energy at 10 MHz.';

export interface CipherFigures {
  luts: number;
  mhz: number;
  mbps: number;
  meanMilliwatts: number;
  nanojoulesPerBit: number;
}

export interface PublishedCipher {
  name: string;
  /** The name of its cipher in the catalogue. */
  cipherName: string;
  architecture: string;
  /** As its formula for throughput has it. */
  blockBits: number;
  /**
   * The same for both versions. ACORN's is printed as 21, but its throughput and the text both give
   * 2.
   */
  cyclesPerBlock: number;
  randomBitsPerCycle: number;
  plain: CipherFigures;
  masked: CipherFigures;
}

type Printed = readonly [number, number, number, number, number];

// prettier-ignore
const ROWS: readonly (readonly [string, string, string, number, number, number, Printed, Printed])[] = [
  ['AES-GCM', 'aes-gcm', '8-bit 5-stage Pipl. AES, 128-cycle GF multiplier', 128, 218, 40, [1947, 176, 103.4, 10.3, 1.754], [4828, 116.8, 68.57, 23.9, 4.07]],
  ['ACORN', 'acorn', '8-bit 2-cycle folded', 8, 2, 120, [549, 226.6, 906.2, 7.8, 0.195], [2732, 142.7, 570.6, 16.8, 0.419]],
  ['Ascon', 'ascon', '64-bit 7-cycle folded', 64, 49, 192, [2048, 195.5, 255.4, 10.5, 0.805], [6364, 103.1, 134.6, 34.8, 2.664]],
  ['CLOC-AES', 'cloc-aes', '8-bit 5-stage Pipl. AES (two cores)', 128, 206, 40, [2496, 150, 93.2, 12.4, 1.996], [5900, 104.2, 64.7, 33.1, 5.327]],
  ['CLOC-TWINE', 'cloc-twine', '64-bit basic-iterative', 64, 70, 20, [1536, 171.2, 156.5, 10.3, 1.129], [6467, 70.7, 64.7, 71.6, 7.848]],
  ['SILC-AES', 'silc-aes', '8-bit 5-stage Pipl. AES (two cores)', 128, 205, 40, [1975, 163, 101.7, 10.6, 1.698], [4865, 102.8, 64.2, 23.7, 3.796]],
  ['SILC-PRESENT', 'silc-present', '64-bit basic-iterative', 64, 64, 0, [2057, 238.8, 238.8, 9.7, 0.972], [4624, 116.6, 116.6, 25.3, 2.526]],
  ['SILC-LED', 'silc-led', '64-bit basic-iterative', 64, 98, 0, [1990, 203.4, 132.8, 10.9, 1.666], [4780, 92, 60.1, 40.2, 6.162]],
  ['JAMBU-AES', 'jambu-aes', '8-bit 5-stage Pipl. AES', 64, 205, 40, [1073, 163.1, 50.9, 9.4, 3.001], [2869, 122.4, 38.2, 17.8, 5.702]],
  ['JAMBU-SIMON', 'jambu-simon', '48-bit Unrolled x4', 48, 13, 0, [1105, 137.9, 509.3, 19.7, 0.534], [3140, 58.7, 216.7, 96.5, 2.614]],
  ['Ketje Jr.', 'ketje-jr', '32-bit basic-iterative', 32, 2, 200, [1242, 96.9, 1550.4, 22, 0.138], [4800, 59.6, 954, 105.3, 0.658]],
];

function figures([luts, mhz, mbps, meanMilliwatts, nanojoulesPerBit]: Printed): CipherFigures {
  return { luts, mhz, mbps, meanMilliwatts, nanojoulesPerBit };
}

export const CIPHERS: readonly PublishedCipher[] = ROWS.map(
  ([
    name,
    cipherName,
    architecture,
    blockBits,
    cyclesPerBlock,
    randomBitsPerCycle,
    plain,
    masked,
  ]) => ({
    name,
    cipherName,
    architecture,
    blockBits,
    cyclesPerBlock,
    randomBitsPerCycle,
    plain: figures(plain),
    masked: figures(masked),
  }),
);
