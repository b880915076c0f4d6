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
  [/u_parser\.\w+_q$/, 'input control'],
  [/u_preprocessor\.key_q$/, 'key'],
  [/u_preprocessor\.nonce_q$/, 'nonce'],
  [/u_preprocessor\..*(block|first|second)_q$/, 'input block'],
  [/u_postprocessor\.word_q$/, 'output word'],
  [/u_postprocessor\.state_q$/, 'output control'],
  [/u_and\.[xy]_q$/, 'AND operand'],
];

/** Undefined for a user's design, whose names may mean anything, and for a minor register. */
export function meaningOf(design: Design, signal = ''): string | undefined {
  const name = signal.replace(/\[\d+\]$/, '');
  if (design.origin.source === 'user') return undefined;
  const isAsconState = design.drawing?.kind === 'ascon' && name === design.drawing.roles.state;
  const meanings = hasOtherCipher(design) && !isAsconState ? OTHER_MEANINGS : MEANINGS;
  return meanings.find(([is]) => is.test(name))?.[1];
}
