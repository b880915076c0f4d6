/** Which signal of Ascon plays which part. A shared signal has share 0 lowest. */
const CONTROL = 'u_core.u_control';
const ROUND = 'u_core.u_round';
const INPUT = 'u_preprocessor';

export const ASCON_ROLES = {
  port: { key: `${INPUT}.key_q`, output: 'do_data_o', phase: 'phase_o' },
  nonce: `${INPUT}.nonce_q`,
  setUp: {
    toKey: `${INPUT}.to_key`,
    toNonce: `${INPUT}.to_nonce`,
    bytesLeft: `${INPUT}.u_parser.bytes_left`,
  },
  decrypt: 'decrypt',
  state: 'u_core.state_q',
  control: {
    /** What the controller would do next, and what the edge does. They differ while it waits. */
    wanted: `${CONTROL}.state_q`,
    operation: 'u_core.operation',
    part: `${CONTROL}.part_q`,
    round: `${CONTROL}.round_q`,
    step: `${CONTROL}.step_q`,
    byte: `${CONTROL}.byte_q`,
    hasInput: 'u_core.has_input',
    firstPad: 'u_core.first_pad',
    inputValid: 'u_core.in_valid_i',
    inputEmpty: `${CONTROL}.is_empty`,
  },
  byteIn: `${INPUT}.block_o`,
  byteOut: 'u_core.out_block_o',
  and: {
    left: `${ROUND}.u_and.x_q`,
    right: `${ROUND}.u_and.y_q`,
    product: `${ROUND}.u_and.product_q`,
  },
  /** The first four of a round's five. */
  products: `${ROUND}.products_q`,
  ending: { finished: 'finished', authentic: 'u_postprocessor.authentic' },
};

export type AsconRoles = typeof ASCON_ROLES;
