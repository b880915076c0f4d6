/**
 * What is particular to one cipher where our design and Diehl et al.'s differ. Each remark says what
 * it was written for. It is shown only while that holds, and a test fails when it no longer does.
 */

export type Remark = { text: string } & (
  | { about: 'area'; ours: 'agrees' | 'lower' | 'higher' }
  | { about: 'cycles' | 'randomBits'; ours: number }
);

const AES_BITS =
  'Our AES core makes its third share with 8 random bits where the paper takes 16, and refreshes its products with 28 where the paper takes 24.';
const AES_CYCLES: Remark = {
  about: 'cycles',
  ours: 206,
  text: 'AES takes the paper’s 205 cycles, and the mode takes one more to read the result and load the next block.',
};
const TWO_CORES: Remark = {
  about: 'randomBits',
  ours: 72,
  text: 'Each of our two AES cores draws its own 36 bits, because equal masks could cancel. The paper gives the same figure for two cores as for one.',
};

/** By the cipher's name in the catalogue. */
// prettier-ignore
export const REMARKS: Record<string, readonly Remark[]> = {
  'aes-gcm': [
    { about: 'cycles', ours: 206, text: 'Our multiplier works while AES makes the next block, so a block takes only AES’s 205 cycles and one to load it.' },
    { about: 'randomBits', ours: 38, text: `${AES_BITS} Our multiplier draws 2 of its own, where the paper’s reuses those of AES.` },
  ],
  acorn: [
    { about: 'area', ours: 'lower', text: 'The paper says that its generator of random bits is about half of its masked design. Ours is smaller, and we mask eight AND functions where it masks ten. About half of our unprotected design is ports, which grow little.' },
    { about: 'randomBits', ours: 128, text: 'We mask eight AND functions where the paper masks ten, but draw in every cycle what the busier of a byte’s two cycles needs. The paper spreads its bits over both.' },
  ],
  ascon: [
    { about: 'cycles', ours: 50, text: 'A block is six rounds of seven cycles, as in the paper, and eight cycles to take in its bytes.' },
  ],
  'cloc-aes': [TWO_CORES],
  'cloc-twine': [
    { about: 'cycles', ours: 74, text: 'A block needs two encryptions of 36 rounds each, and we do one round in a cycle. The paper’s figure is less than those 72.' },
  ],
  'silc-aes': [AES_CYCLES, TWO_CORES],
  'silc-present': [
    { about: 'area', ours: 'higher', text: 'Masking adds fewer LUTs to ours than to the paper’s, but to a far smaller start. We infer that the paper’s has much logic that masking leaves alone.' },
  ],
  'jambu-aes': [
    AES_CYCLES,
    { about: 'randomBits', ours: 36, text: AES_BITS },
  ],
};
