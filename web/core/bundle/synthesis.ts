/**
 * The optimisations that synthesis must not make, as each tool's options. `npm run measure` and the
 * bundles both read these, so that a bundle builds the hardware that was measured.
 */

/** A state machine keeps its encoding, so that its registers are those that the engine shows. */
export const KEEP_STATE_ENCODINGS = 'setattr -set fsm_encoding "none" w:*';

/** No multiplexers between LUTs, and no DSP blocks. */
export const ECP5_OPTIONS = '-nowidelut -nodsp';

/** No shift registers in LUTs, and no DSP blocks. */
export const XILINX_OPTIONS = {
  yosys: '-nosrl -nodsp',
  /** `-fsm_extraction off` is Vivado's form of `KEEP_STATE_ENCODINGS`. */
  vivado: '-no_srlextract -max_dsp 0 -fsm_extraction off',
};

/** Flattens the `keep_hierarchy` modules. It runs only once all optimisation is over. */
export const FLATTEN = [
  'setattr -mod -unset keep_hierarchy',
  'setattr -unset keep_hierarchy',
  'flatten',
];
