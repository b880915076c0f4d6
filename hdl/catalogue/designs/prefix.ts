import { prefixRoles } from '../roles/prefix.ts';
import type { PrefixRoles } from '../roles/prefix.ts';
import { ROUNDS } from '../design.ts';
import { filesIn, seededPort } from './masked.ts';
import type { MaskedBase } from './masked.ts';

export interface PrefixDesign extends MaskedBase {
  adder: 'prefix';
  roles: PrefixRoles;
}

const UNITS = 4;
const LFSRS = 19;

export const PREFIX_DESIGN: PrefixDesign = {
  id: 'ti-prefix-4qr',
  title: 'Threshold masking, prefix adders, 4 units',
  family: 'masked',
  scheme: 'threshold',
  adder: 'prefix',
  shares: 3,
  units: UNITS,
  rounds: ROUNDS,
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
  periodBlocks: 1,
  roles: prefixRoles(UNITS),
};
