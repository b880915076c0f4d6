import { expect, test } from 'vitest';
import { elaborate } from '../../scripts/build/elaborate.ts';
import { fromHex, toHex } from '../../web/core/text/hex.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { seededRandom } from '../../web/test-support/oracle.ts';
import { POLY1305_VECTORS } from '../../web/test-support/rfc8439Aead.ts';
import { AEAD, AEAD_CORE } from '../catalogue/designs/aead.ts';

const modules = ['aead_pkg', 'poly_mac', 'poly_final', 'poly'];
const files = [
  ...modules.map((name) => `hdl/rtl/aead/chacha_${name}.sv`),
  'hdl/tests/fixtures/poly.sv',
];
const circuit = loadWasm().Circuit.fromYosysJson(
  JSON.stringify(await elaborate({ top: 'poly', parameters: {}, files })),
);

const command = (control, bytes = []) => ({
  kind: 'drive',
  control,
  bytes: Uint8Array.from(bytes),
  cycles: 1,
});
const pieces = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.slice(size * index, size * (index + 1)),
  );
const shiftIn = (bytes) => pieces(bytes, 4).map((word) => command(1, word));

function tagOf(key, message) {
  const blocks = pieces(message, 16).flatMap((block) => [
    ...shiftIn([...block, ...Array(16 - block.length).fill(0)]),
    command(3, [block.length]),
    { kind: 'pause', cycles: AEAD.drawing.digits },
  ]);
  const actions = [...shiftIn(key), command(2), ...blocks, command(4), command(0)];
  const run = circuit.start(AEAD_CORE.protocol, actions);
  const words = run.sample(run.advance(2 ** 30).reachedCycle, 1, ['tag']);
  run.free();
  return toHex(new Uint8Array(words.buffer));
}

/** RFC 8439, section 2.5.1, in whole numbers. */
function plainTag(key, message) {
  const number = (bytes) => BigInt(`0x${toHex(Uint8Array.from(bytes).reverse())}`);
  const r = number(key.slice(0, 16)) & 0x0ffffffc0ffffffc0ffffffc0fffffffn;
  const h = pieces(message, 16).reduce(
    (sum, block) => ((sum + number([...block, 1])) * r) % (2n ** 130n - 5n),
    0n,
  );
  const tag = BigInt.asUintN(128, h + number(key.slice(16)));
  return toHex(fromHex(tag.toString(16).padStart(32, '0')).reverse());
}

test.each(POLY1305_VECTORS)('Poly1305 gives the tag of section $section', (vector) => {
  const [key, message] = [vector.key, vector.message].map(fromHex);
  expect(tagOf(key, message)).toBe(vector.tag);
  expect(plainTag(key, message)).toBe(vector.tag);
});

test('no limb or carry overflows, on keys and messages of nearly all ones', () => {
  const random = seededRandom('carries');
  const extreme = (length, rarity) =>
    random.bytes(length).map((byte) => (random.below(rarity) ? 0xff : byte & 0xf0));
  for (let trial = 0; trial < 120; trial++) {
    const rarity = [2, 8, 1e9][trial % 3];
    const [key, message] = [extreme(32, rarity), extreme(trial + 1, rarity)];
    expect(tagOf(key, message), `${toHex(key)} ${toHex(message)}`).toBe(plainTag(key, message));
  }
});
