/** What each of the catalogue's registers holds, for captions. */
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Design } from '../../core/design.ts';

/** The first pattern that fits a register's full name says what it holds. */
const MEANINGS: readonly (readonly [pattern: RegExp, words: string])[] = [
  [/u_lfsr\.state_q$/, 'mask generator'],
  [/u_expander\.\w+_q$/, 'seed expander'],
  [/u_seed\.\w+_q$/, 'seed control'],
  [/u_quarter\.[a-d]_q$/, 'quarter-round word'],
  [/u_ram\.read_q$/, 'memory output'],
  [/\bstate_q$/, 'cipher state'],
  [/\bwords_q$/, 'state words'],
  [/\binitial_q$/, 'initial state'],
  [/\bround_q$/, 'round counter'],
  [/\blane_q$/, 'quarter-round counter'],
  [/\b(pass|turn|step|operation)_q$/, 'step counter'],
  [/\bslice_q$/, 'word-part counter'],
  [/\bphase_q$/, 'controller state'],
  [/\bindex_q$/, 'output word counter'],
  [/\b(counter|next_counter|start_count|finish_count)_q$/, 'block counter'],
  [/\bspent_q$/, 'counter overflow flag'],
  [/\b(out|cipher|ciphertext)_q$/, 'output data'],
  [/\bkeystream_q$/, 'keystream buffer'],
  [/\bkey_q$/, 'key'],
  [/\bnonce_q$/, 'nonce'],
  [/\b(carry|generate|propagate)_q$/, 'stored carries'],
  [/\b(valid|full|filled)_q$/, 'data-valid flags'],
  [/\b(busy|running|idle)_q$/, 'busy flag'],
  [/\b(addend|augend)_q$/, 'adder input'],
  [/\bmemory_q$/, 'state memory'],
  [/\blate_q$/, 'delayed enables'],
  [/\bopen_q$/, 'carry enables'],
  [/\bdiagonal_q$/, 'diagonal-round flag'],
];

/** The other ciphers give some of the same names to other things. */
const OTHER_MEANINGS: typeof MEANINGS = [
  [/u_random\.\w+_q$/, 'mask generator'],
  [/\bphase_q$/, 'phase of the message'],
  // The ports.
  [/gen_bare\.u_input\./, 'unmasked input port'],
  [/gen_bare\.u_output\./, 'unmasked output port'],
  [/u_preprocessor\.key_q$/, 'key'],
  [/u_preprocessor\.nonce_q$/, 'nonce'],
  [/u_preprocessor\..*\.(block|first|second)_q$/, 'input block'],
  [/u_preprocessor\./, 'input control'],
  [/u_postprocessor\.word_q$/, 'output word'],
  [/u_postprocessor\..*\.(first|second)_q$/, 'output block'],
  [/u_postprocessor\.u_check\./, 'tag comparison'],
  [/u_postprocessor\./, 'output control'],
  // The modes.
  [/u_hash\.key_q$/, 'hash key'],
  [/u_hash\.operand_q$/, 'hash input'],
  [/u_hash\.product_q$/, 'hash product'],
  [/u_hash\./, 'hash control'],
  [/u_mode\.(\w+_bytes|length)_q$/, 'length counter'],
  [/u_mode\.r_q$/, 'mode’s state'],
  [/u_chains\..*\.waiting_q$/, 'waiting block'],
  [/u_first_bit\.(\w+\.)?(unmasked_)?bit_q$/, 'first data bit'],
  [/\bcrossed_q$/, 'AND product'],
  [/u_mode\./, 'mode control'],
  // The ciphers.
  [/u_sbox(es)?\./, 'S-box stage'],
  [/\bsubstituted_q$/, 'S-box output'],
  [/\b(round_)?key_q$/, 'round key'],
  [/\b(round_)?constant_q$/, 'round constant'],
  [/\bround_q$/, 'round counter'],
  [/u_and\.[xy]_q$/, 'AND operand'],
  [/\bproducts?_q$/, 'AND product'],
  [/\breshared_q$/, 'reshared state'],
  [/u_(control|counter)\./, 'cipher control'],
  [/\b(state|block)_q$/, 'cipher state'],
  [/\b(count|cycle)_q$/, 'step counter'],
  [/\b(part|cleared|multiplies|in_chi)_q$/, 'cipher control'],
];

/** Undefined for a user's design, whose names may mean anything, and for a minor register. */
export function meaningOf(design: Design, signal = ''): string | undefined {
  const name = signal.replace(/\[\d+\]$/, '');
  if (design.origin.source === 'user') return undefined;
  const meanings = hasOtherCipher(design) ? OTHER_MEANINGS : MEANINGS;
  return meanings.find(([is]) => is.test(name))?.[1];
}
