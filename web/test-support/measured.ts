/** Invented measurements, so that no test depends on whether the committed ones are stale. */
import type { MeasuredFigures } from '../core/figures/measured/types.ts';

const area = { luts: 5000, flipFlops: 1800, carries: 700 };
const ecp5 = { area, stale: false, tools: { yosys: '0.69', 'nextpnr-ecp5': '0.11.1' } };
const xilinx = {
  luts: 4000,
  flipFlops: 1603,
  carries: 400,
  stale: false,
  tools: { yosys: '0.69' },
};

/** The counts are fresh, and the clocks stale. */
export const PARTLY_STALE: MeasuredFigures = {
  xilinx,
  ecp5: {
    ...ecp5,
    stale: true,
    outcome: 'routed',
    maximumMhz: { clk_i: 90, clk_slow_i: 25 },
    usableMhz: { clk_i: 90, clk_slow_i: 22.5 },
  },
};

export const TOO_LARGE: MeasuredFigures = { xilinx, ecp5: { ...ecp5, outcome: 'too-large' } };

export const TIMED_OUT: MeasuredFigures = {
  xilinx,
  ecp5: { ...ecp5, outcome: 'timed-out', limitMinutes: 60 },
};
