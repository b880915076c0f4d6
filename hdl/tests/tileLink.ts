// Pin-level requests for the engine's TileLink master.
import { aeadActions } from '../../web/core/simulation/aead.ts';

export const [PUT_FULL, PUT_PARTIAL, GET] = [0, 1, 4];
export const [A_VALID, D_READY] = [1, 2];

export function drive(control, cycles, request = {}) {
  const { opcode = GET, address = 0, mask = 0xf, data = 0, size = 2 } = request;
  const { source = 0, param = 0, corrupt = 0 } = request;
  const fields = Uint32Array.of(opcode, address, mask, data, size, source, param, corrupt);
  return { kind: 'drive', control, cycles, bytes: new Uint8Array(fields.buffer) };
}

/** An encryption, a slow decryption and a reset, then a master that does anything at all. */
export function busWorkout(random) {
  const rarely = (limit) => (random.below(10) === 0 ? random.below(limit) : undefined);
  const anything = () =>
    drive(random.below(3) ? A_VALID | D_READY : random.below(4), 1 + random.below(6), {
      opcode: rarely(8) ?? [PUT_FULL, PUT_FULL, PUT_PARTIAL, GET][random.below(4)],
      address: rarely(4096) ?? rarely(0x60) ?? rarely(0x60) ?? 0x38 + 4 * random.below(2),
      mask: rarely(16),
      data: random.below(2 ** 32),
      size: rarely(4),
      source: random.below(16),
      param: rarely(2),
      corrupt: rarely(2),
    });
  const authentication = { aad: random.bytes(21), tag: random.bytes(16), busLatency: 2 };
  return [
    ...aeadActions({ ...random.stimulus(133), authentication: { aad: random.bytes(13) } }),
    ...aeadActions({ ...random.stimulus(30), authentication }),
    { kind: 'reset', cycles: 2 },
    ...Array.from({ length: 600 }, (_, index) =>
      index % 40 ? anything() : drive(A_VALID | D_READY, 3, { opcode: PUT_FULL, address: 0x30 }),
    ),
  ];
}
