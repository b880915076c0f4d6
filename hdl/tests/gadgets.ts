// Drives the shipped gadgets of fixtures/gadgets.sv. A sharing is a number with share 0 lowest.
import { elaborate } from '../../scripts/build/elaborate.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { splitFrames } from '../../web/core/simulation/samples.ts';
import { requireDesign } from '../../web/core/catalogue.ts';

const shipped = ['ti-4qr', 'lc-4qr', 'ti-prefix-4qr']
  .flatMap((id) => requireDesign(id).files)
  .filter((file) => /gadgets|lfsr|ti_and/.test(file))
  .map((file) => `hdl/rtl/${file}`);
const SOURCES = {
  top: 'gadgets',
  parameters: {},
  files: [...new Set(shipped), 'hdl/tests/fixtures/gadgets.sv'],
};
const PROTOCOL = { kind: 'controlPort', wordBits: 64, clockRatio: 1 };

let loading;

/** Frame n has the nth `{ control, data }` on the pins, and has seen the edges of all before it. */
export async function framesUnder(pins, signals) {
  loading ??= elaborate(SOURCES).then((json) =>
    loadWasm().Circuit.fromYosysJson(JSON.stringify(json)),
  );
  const circuit = await loading;
  const actions = pins.map(({ control = 0, data = 0 }) => ({
    kind: 'drive',
    control,
    bytes: new Uint8Array(BigUint64Array.of(BigInt(data)).buffer),
    cycles: 1,
  }));
  const run = circuit.start(PROTOCOL, actions);
  const words = run.sample(0, pins.length, signals);
  run.free();
  return splitFrames(0, pins.length, signals, { widths: circuit.widths(signals), words });
}

/** A gadget's output sharing for each `[a, b, c]` in turn, once that has been held for `edges`. */
export async function gadgetOutputs(gadget, inputs, edges = 4) {
  const pins = inputs.flatMap(([a, b = 0, c = 0]) =>
    Array(edges + 1).fill({ data: a | (b << 3) | (c << 6) }),
  );
  const frames = await framesUnder(pins, [gadget]);
  return inputs.map((_, index) => frames[index * (edges + 1) + edges].number(gadget));
}
