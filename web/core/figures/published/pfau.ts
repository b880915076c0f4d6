/** Table I of Pfau et al., as printed. Its rates are for ChaCha8, in powers of two. */
import { printedRows } from './printed.ts';

export const PFAU_SOURCE =
  'J. Pfau, M. Reuter, T. Harbaum, K. Hofmann and J. Becker, “A hardware perspective on the ChaCha ' +
  'ciphers”, 2019, Table I. Their own cores: Vivado 2018.3, on a Virtex-7 XC7VX485T-2.';

// prettier-ignore
const FIELDS = ['name', 'target', 'usesDsp', 'depth', 'mhz', 'luts', 'flipFlops', 'brams', 'dsps', 'slices', 'gibps', 'mibpsPerSlice'] as const;

export type PfauCore = Record<(typeof FIELDS)[number], string>;

/** With one core each. */
// prettier-ignore
export const PFAU_CORES: readonly PfauCore[] = printedRows(FIELDS, [
  ['chacha_reg', 'Virtex-7', 'yes', '1', '256.3', '1693', '1502', '0', '20', '682', '3.82', '5.74'],
  ['chacha_reg', 'Virtex-7', 'yes', '2', '312.5', '1738', '2025', '0', '20', '713', '4.66', '6.69'],
  ['chacha_reg', 'Virtex-7', 'no', '1', '362.5', '2369', '2152', '0', '0', '896', '5.40', '6.17'],
  ['chacha_reg', 'Virtex-7', 'no', '2', '393.7', '2392', '2873', '0', '0', '852', '5.87', '7.06'],
  ['chacha_mem', 'Virtex-7', 'yes', '1', '275.0', '862', '1162', '4', '8', '487', '4.10', '8.62'],
  ['chacha_mem', 'Virtex-7', 'yes', '2', '268.7', '871', '1260', '4', '8', '476', '4.00', '8.61'],
  ['chacha_mem', 'Virtex-7', 'no', '1', '343.8', '1366', '1831', '4', '0', '633', '5.12', '8.25'],
  ['chacha_mem', 'Virtex-7', 'no', '2', '375.0', '1387', '2210', '4', '0', '680', '5.59', '8.42'],
  ['chacha_pipe', 'Virtex-7', 'yes', '1', '281.2', '4556', '13484', '0', '144', '2867', '134.09', '47.89'],
  ['chacha_pipe', 'Virtex-7', 'yes', '2', '356.3', '5633', '15707', '0', '144', '2819', '169.87', '61.71'],
  ['chacha_pipe', 'Virtex-7', 'no', '1', '368.7', '9138', '18004', '0', '0', '2982', '175.82', '60.38'],
  ['chacha_pipe', 'Virtex-7', 'no', '2', '356.3', '10101', '25680', '0', '0', '4075', '169.87', '42.69'],
]);

// prettier-ignore
export const PFAU_PEERS: readonly PfauCore[] = printedRows(FIELDS, [
  ['Xiphera [8]', 'UltraScale+', '', '', '', '< 4000', '', '', '', '', '0.50', '> ~0.26'],
  ['At et al. [11]', 'Virtex-6', '', '', '356.3', '', '', '2', '', '49', '0.60', '12.54'],
  ['Strömbergson [10]', 'Artix-7', '', '', '100.0', '3837', '1949', '', '', '1076', '5.96', '5.67'],
  ['Silitonga et al. [6], AES', 'Zynq-7000', '', '', '', '11704', '8512', '', '', '', '43.90', '~7.68'],
  ['Soltani et al. [1], AES', 'Virtex-6', '', '', '', '', '', '', '', '35328', '260.15', '7.54'],
]);
