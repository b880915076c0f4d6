/** Tables 1 and 2 of Serrano et al., as printed. */
import { printedRows } from './printed.ts';

export const SERRANO_SOURCE =
  'R. Serrano, C. Duran, M. Sarmiento, C.-K. Pham and T.-T. Hoang, “ChaCha20–Poly1305 authenticated ' +
  'encryption with additional data for Transport Layer Security 1.3”, Cryptography 6(2), 30, 2022.';

// prettier-ignore
export const AEAD_CORES = printedRows(['name', 'luts', 'flipFlops', 'total', 'standalone', 'system'], [
  ['Serrano et al.', '10808', '3731', '14539', '1.4', '11.56'],
  ['Kanda, Ryoo [16]', '3383', '4921', '8304', '21.26', ''],
  ['Serrano et al., earlier [20]', '7897', '4840', '12737', '', '21.50'],
]);

// prettier-ignore
export const TLS_CORES = printedRows(['name', 'cipher', 'target', 'luts', 'flipFlops', 'slices', 'brams', 'mhz', 'gbps', 'standalone', 'system', 'parallel'], [
  ['Serrano et al.', 'ChaCha20-Poly1305', 'Virtex7 C7VX485T', '10808', '3731', '3034', '0', '166', '0.948', '1.4', '11.56', 'no'],
  ['Rodríguez et al. [24]', 'AES-GCM', 'Virtex7', '', '', '4194', '40', '125', '4', '', '', 'yes'],
  ['Koteshwara et al. [25]', 'AES-GCM', 'Cyclone V 5CSEMA4U23C6', '4572', '2407', '', '0', '36.46', '0.275', '1.058', '19.19', 'no'],
  ['Hoang et al. [26]', 'AES-CCM', 'Artix7 XC7A200TL', '', '', '554', '76', '177', '0.119', '11.89', '', 'no'],
  ['Badillo et al. [27]', 'AES-CCM', 'Virtex4 XC4VLX40', '1995', '0', '1200', '18', '152', '1.951', '0.635', '', 'yes'],
]);
