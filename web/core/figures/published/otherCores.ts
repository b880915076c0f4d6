/** Tables 9 and 10 of the thesis, as printed, with the authors of its numbered references. */
import { printedRows } from './printed.ts';

const FIELDS = [
  'name',
  'target',
  'slices',
  'brams',
  'luts',
  'flipFlops',
  'mhz',
  'gbps',
  'mbpsPerSlice',
] as const;

export type OtherCore = Record<(typeof FIELDS)[number], string>;

// prettier-ignore
export const CHACHA_CORES: readonly OtherCore[] = printedRows(FIELDS, [
  ['Cuppens [7]', 'Artix-7', '', '0', '14110', '13961', '115', '0.71', ''],
  ['comb-4qr', 'Artix-7', '953', '0', '2483', '2285', '77', '1.71', '1.79'],
  ['Strömbergson [32]', 'Artix-7', '1076', '0', '3837', '1949', '100', '2.23', '2.07'],
  ['pipe-21', 'Artix-7', '4363', '0', '16318', '11150', '88', '5.62', '1.29'],
  ['Xiphera [34]', 'UltraScale+', '< 1923', '', '< 4000', '', '', '0.50', '> 0.26'],
  ['At et al. [2]', 'Virtex-6', '49', '2', '', '', '362', '0.27', '5.43'],
  ['Serrano et al. [29]', 'Virtex-7', '3034', '0', '10808', '3731', '166', '0.95', '0.31'],
  ['Pfau et al. [25]', 'Virtex-7', '680', '4', '1387', '2210', '375', '2.24', '3.37'],
  ['Pfau et al. [25]', 'Virtex-7', '852', '0', '2392', '2873', '394', '2.35', '2.82'],
  ['Henzen et al. [14]', '180 nm', '', '', '', '', '132', '6.80', ''],
]);

// prettier-ignore
export const AES_CORES: readonly OtherCore[] = printedRows(FIELDS, [
  ['Hoang et al. [16]', 'Artix-7', '554', '76', '', '', '177', '0.12', '0.21'],
  ['comb-4qr', 'Artix-7', '953', '0', '2483', '2285', '77', '1.71', '1.79'],
  ['Rodríguez et al. [28]', 'Artix-7', '4300', '40', '', '', '', '4.00', '0.93'],
  ['pipe-21', 'Artix-7', '4363', '0', '16318', '11150', '88', '5.62', '1.29'],
  ['Good, Benaissa [12]', 'Spartan-II', '124', '2', '', '', '67', '< 0.01', '0.01'],
  ['Chodowiec, Gaj [5]', 'Spartan-II', '222', '3', '', '', '60', '0.17', '0.75'],
  ['Zhang, Wang [39]', 'Spartan-III', '25107', '0', '', '', '196', '25.00', '1.00'],
  ['Good, Benaissa [12]', 'Spartan-III', '17425', '0', '', '', '196', '25.10', '1.44'],
  ['Zodpe, Sapkal [40]', 'Spartan-6', '3788', '0', '', '', '232', '29.73', '7.84'],
  ['Farooq, Aslam [10]', 'Spartan-6', '', '0', '9375', '256', '887', '113.50', ''],
  ['Elbirt et al. [8]', 'Virtex', '10992', '0', '', '', '32', '1.94', '0.18'],
  ['Chodowiec et al. [6]', 'Virtex', '12600', '0', '', '', '130', '12.20', '0.97'],
  ['Zambreno et al. [37]', 'Virtex-II', '3766', '100', '', '', '179', '22.93', '6.09'],
  ['Swankoski et al. [33]', 'Virtex-II Pro', '20249', '0', '', '', '151', '19.28', '0.95'],
  ['Yoo et al. [36]', 'Virtex-II Pro', '6541', '0', '', '', '222', '29.77', '4.55'],
  ['Murugan et al. [1]', 'Virtex-4', '1132', '0', '', '', '112', '14.38', '12.71'],
  ['Farashahi et al. [9]', 'Virtex-4', '3425', '0', '5271', '2132', '576', '73.73', '21.53'],
  ['Kumar et al. [21]', 'Virtex-5', '4879', '0', '14210', '18542', '733', '93.85', '19.24'],
  ['Henzen, Fichtner [15]', 'Virtex-5', '14799', '0', '', '', '233', '119.30', '8.06'],
  ['Zhang et al. [38]', 'Virtex-6', '2252', '244', '', '', '471', '60.29', '26.77'],
  ['Liu et al. [22]', 'Virtex-6', '3900', '0', '', '', '573', '73.39', '18.81'],
  ['Soltani, Sharifian [30]', 'Virtex-6', '10280', '0', '', '', '764', '97.80', '9.51'],
  ['Soltani, Sharifian [30]', 'Virtex-6', '35328', '0', '', '', '508', '260.15', '7.36'],
  ['Rodríguez et al. [28]', 'Virtex-7', '5145', '40', '', '', '', '16.00', '3.11'],
]);
