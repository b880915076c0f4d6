/** Students' inputs and answers from the manual's derivation, Node's hash and OpenSSL. It shares no code with the product. */
import { createCipheriv, createHash } from 'node:crypto';

export const hex = (word) => (word >>> 0).toString(16).padStart(8, '0');
const ones = (word) => [...(word >>> 0).toString(2)].filter((bit) => bit === '1').length;
const rotated = (word, bits) => (word << bits) | (word >>> (32 - bits));

/** `student` is in lower case, with no spaces. */
export function inputsOf(seed, student) {
  const digest = (label) =>
    createHash('sha256')
      .update(`["chacha-lab homework",1,"${seed}","${student}","${label}"]`)
      .digest();
  const number = (label) => digest(label).readUIntBE(0, 6);
  const [a, b, c, d] = [...'abcd'].map((label) => digest(label).readUInt32BE());
  return {
    ...{ a, b, c, d },
    key: digest('key'),
    nonce: digest('nonce').subarray(0, 12),
    hiddenKey: digest('hidden key'),
    between: (label, from, to) => from + (number(label) % (to - from + 1)),
    among: (label, list) => list[number(label) % list.length],
  };
}

function encrypt(key, nonce, message) {
  return createCipheriv('chacha20', key, Buffer.from([1, 0, 0, 0, ...nonce])).update(message);
}

function quarterRound(state, [a, b, c, d]) {
  for (const [x, y, z, bits] of [
    [a, b, d, 16],
    [c, d, b, 12],
    [a, b, d, 8],
    [c, d, b, 7],
  ]) {
    state[x] += state[y];
    state[z] = rotated(state[z] ^ state[x], bits);
  }
}

const wordsOf = (bytes) => new Uint32Array(Uint8Array.from(bytes).buffer);
const firstState = ({ key, nonce }) =>
  wordsOf([...Buffer.from('expand 32-byte k'), ...key, 1, 0, 0, 0, ...nonce]);

function afterRounds(first, rounds) {
  const state = first.slice();
  for (let round = 0; round < rounds; round++)
    for (let lane = 0; lane < 4; lane++)
      quarterRound(
        state,
        [0, 1, 2, 3].map((row) => 4 * row + ((lane + row * (round % 2)) % 4)),
      );
  return state;
}

/** OpenSSL shows no state between rounds, so the rounds above are first checked against its keystream. */
function checkedState(inputs) {
  const first = firstState(inputs);
  const block = afterRounds(first, 20).map((word, place) => word + first[place]);
  if (!Buffer.from(block.buffer).equals(encrypt(inputs.key, inputs.nonce, Buffer.alloc(64))))
    throw new Error('The oracle’s rounds disagree with OpenSSL.');
  return first;
}

/** The cycles of a block, which hdl/tests/schedule.test.ts infers from the thesis. */
const BLOCK_CYCLES = {
  ...{ 'seq8-4qr': 743, 'seq16-4qr': 423, 'seq32-4qr': 263, 'seq32-2qr': 523 },
  ...{ 'comb-1qr': 83, 'comb-2qr': 43, 'comb-4qr': 23 },
};
/** Read from the thesis's Table 7. */
const FASTEST_WITHIN = [
  ...[
    [850, 'comb-1qr'],
    [1000, 'comb-4qr'],
    [1500, 'unroll-2'],
    [1900, 'pipe-4'],
  ],
  ...[
    [3000, 'pipe-5'],
    [4000, 'pipe-10'],
    [5000, 'pipe-21'],
  ],
];

const ANSWERS = {
  'cipher-homework'(inputs) {
    const { a, b, c, d, key, nonce, between } = inputs;
    const first = checkedState(inputs);
    const flipped = first.slice();
    flipped[between('flipWord', 5, 11)] ^= 1 << between('flipBit', 1, 12);
    const [one, other] = [first, flipped].map((state) => afterRounds(state, 2));
    const newD = rotated(d ^ (a + b), 16);
    const place = between('place', 5, 16);
    return {
      'the-key-in-the-state': Buffer.from(hex([a, b, c, d][between('keyWord', 5, 7) - 4]), 'hex')
        .reverse()
        .toString('hex'),
      'the-first-line': hex(newD),
      'the-second-line': hex(rotated(b ^ (c + newD), 12)),
      'one-flipped-bit': one.reduce((sum, word, at) => sum + ones(word ^ other[at]), 0),
      'encrypt-a-byte': encrypt(key, nonce, 'MEET-AT-THE-GATE').toString('hex', place - 1, place),
      'a-reused-nonce': hex(a ^ b ^ c),
    };
  },
  'hardware-homework'(inputs) {
    const { a, b, between, among } = inputs;
    const designs = Object.keys(BLOCK_CYCLES);
    const [narrow, wide] = [among('narrow', designs.slice(0, 4)), among('wide', designs.slice(4))];
    const state = afterRounds(checkedState(inputs), between('round', 5, 18));
    return {
      'a-narrow-adder': hex((a + b) >>> (8 * between('part', 2, 4) - 8)).slice(-2),
      'a-long-message': Math.ceil(between('bytes', 2000, 2999) / 64) * BLOCK_CYCLES[narrow],
      'find-a-round': hex(state[between('word', 0, 15)]),
      throughput: Math.round((512 * between('mhz', 40, 120)) / BLOCK_CYCLES[wide]),
      'in-the-pipeline': ((between('cycle', 12, 20) - between('block', 2, 9)) % 10) + 1,
      'a-budget': among('slices', FASTEST_WITHIN)[1],
    };
  },
  'hidden-key-homework': ({ a, b, c, d, hiddenKey, nonce }) => ({
    toggles: ones(c ^ d),
    'test-a-guess': ones(a ^ (a + b)),
    'recover-the-key': hiddenKey.toString('hex'),
    'use-the-key': encrypt(hiddenKey, nonce, Buffer.from(hex(c), 'hex')).toString('hex'),
  }),
};

/** As the student would type them, by the id of the step. */
export function rightAnswers(assignment, seed, student) {
  const answers = Object.entries(ANSWERS[assignment](inputsOf(seed, student)));
  return Object.fromEntries(answers.map(([id, answer]) => [id, String(answer)]));
}
