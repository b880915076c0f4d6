import { chacha } from '../ciphers.ts';
import type { DrawnSpec } from '../design.ts';
import { prefixRoles } from '../roles/prefix.ts';
import { filesIn, MASKED_FAMILY, maskedBy, maskedTrigger, seededPort } from './masked.ts';

const UNITS = 4;
const LFSRS = 19;

export const PREFIX_DESIGN: DrawnSpec<'prefix'> = {
  id: 'ti-prefix-4qr',
  title: 'Threshold masking, prefix adders, 4 units',
  cipher: chacha(),
  protection: maskedBy('threshold'),
  origin: { source: 'ours', family: MASKED_FAMILY },
  top: 'chacha_prefix',
  parameters: {},
  files: filesIn([
    ['common', 'pkg'],
    ['masked', 'masked_pkg'],
    ['masked/prefix', 'prefix_pkg'],
    ['common', 'config', 'output'],
    ['masked/random', 'lfsr', 'seed_expander', 'seed_control'],
    ['masked/gadgets', 'encoder', 'decoder', 'ti_xor'],
    ['masked', 'masked_xor', 'masked_encrypt'],
    ['masked/prefix', 'ti_and_share', 'ti_and', 'prefix_level', 'prefix_adder', 'prefix_lane'],
    ['masked/prefix', 'prefix_control', 'prefix_masks', 'block_prefix', 'prefix'],
  ]),
  protocol: seededPort(LFSRS),
  clocks: ['clk_i'],
  periodBlocks: 1,
  trigger: maskedTrigger('u_block.u_control.round_q'),
  drawing: { kind: 'prefix', units: UNITS, roles: prefixRoles(UNITS) },
};
