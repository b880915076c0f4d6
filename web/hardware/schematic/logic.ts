/** The wire that each piece of drawn logic drives. Pressing the piece shows it and its source. */
import type { MaskedAdderRoles, MaskedUnitRoles } from '../../../hdl/catalogue/roles/masked.ts';

/** The path of `name` within the instance that declares the signal `known`. */
function beside(known: string, name: string): string {
  return `${known.slice(0, known.lastIndexOf('.'))}.${name}`;
}

export const LOGIC = {
  readMuxes: 'u_block.u_router.operands_o',
  finalSum: 'u_block.u_final_add.sum_o',
  pipelineSum: 'u_final_add.sum_o',
  stateEncoder: 'u_block.u_encoder.shares_o',
  textEncoder: 'u_encrypt.u_encoder.shares_o',
  textXor: 'u_encrypt.u_xor.z_o',
  decoder: 'u_encrypt.u_decoder.value_o',
  laneOperands: 'u_block.gen_share[0].u_lane.augends_o',
  laneResults: 'u_block.gen_share[0].u_lane.next_o',
  quarterRound: (unit: number, wire = 'words_o') =>
    `u_block.gen_unit[${unit}].gen_combinatorial.u_quarter.${wire}`,
  chainedRound: (index: number) => `u_block.gen_round[${index}].u_round.state_o`,
  stageRound: (register: string) => beside(register, 'u_round.state_o'),
  maskedSum: ({ carry }: MaskedAdderRoles) => beside(carry, 'sum_o'),
  maskedXor: ({ mixed }: MaskedUnitRoles) => beside(mixed, 'u_xor.z_o'),
  maskedRotation: ({ mixed }: MaskedUnitRoles, word: string) => beside(mixed, `${word}_rotated`),
};

export const AEAD_LOGIC = {
  quarterRound: (unit: number) => `u_core.u_cipher.${LOGIC.quarterRound(unit)}`,
  readMuxes: `u_core.u_cipher.${LOGIC.readMuxes}`,
  finalSum: `u_core.u_cipher.${LOGIC.finalSum}`,
  filter: 'u_core.u_filter.keep_o',
  blockSum: 'u_core.u_poly.factor_d',
  product: (limb: number) => `u_core.u_poly.gen_limb[${limb}].u_mac.product`,
  tagSum: 'u_core.u_poly.u_final.tag_d',
};
