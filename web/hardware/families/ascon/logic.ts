const ROUND = 'u_core.u_round';
const AND = `${ROUND}.u_and`;

/** The wire that each piece of drawn logic drives. Pressing the piece shows it and its source. */
export const ASCON_LOGIC = {
  nextState: 'u_core.state_d',
  permutation: 'u_core.after_round',
  byteSum: 'u_core.gen_share[0].sum',
  tag: 'u_core.gen_share[0].tag',
  firstXors: `${ROUND}.mixed`,
  operands: `${ROUND}.left`,
  productXors: `${ROUND}.gen_share[0].chi`,
  lastXors: `${ROUND}.substituted`,
  rotations: `${ROUND}.next_o`,
  and: `${AND}.product_d`,
};

export const PROTECTED_ASCON_LOGIC = {
  resharing: `${AND}.gen_hybrid.u_reshare_x.shares_o`,
  thresholdAnd: `${AND}.gen_hybrid.u_and.r_o`,
  backToTwo: `${AND}.z_o`,
  freshBits: `${AND}.random_i`,
};
