/** Figure 21 of the thesis: fixed-against-random t-tests of power measured on an FPGA. */

export const FIGURE_21_TRACES = 100_000;

/** `peak` is the largest |t| as section 4.2 gives it. For `ti-4qr` it gives only the bounds. */
export const FIGURE_21 = [
  {
    design: 'comb-4qr',
    name: 'Unprotected',
    peak: '135',
    leaks: true,
    remark: 'beyond ±4.5 throughout',
  },
  {
    design: 'ti-4qr',
    name: 'Threshold',
    peak: 'within ±4.5',
    leaks: false,
    remark: 'at every point',
  },
  {
    design: 'lc-4qr',
    name: 'Low-cost',
    peak: '11.6',
    leaks: true,
    remark: 'beyond ±4.5 at some points',
  },
] as const;
