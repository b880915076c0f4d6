// A module of a design as single gates or LUTs, with the cones of logic between its flip-flops.
import { elaborate, sourcesOf } from '../../scripts/build/elaborate.ts';
import { requireDesign } from '../../web/core/catalogue.ts';

export const TO_LUTS = ['synth_xilinx -flatten -noiopad -noclkbuf'];

const isFlipFlop = ({ type }) => /^FD|DFF/.test(type);

/** `before` runs with the share boundaries in place, and `after` on one flat module. */
export async function mapped(id, top, { before = [], after = [], parameters = {} }) {
  const { files } = sourcesOf(requireDesign(id));
  const { modules } = await elaborate({ top, parameters, files }, [
    ...before,
    'setattr -mod -unset keep_hierarchy',
    'setattr -unset keep_hierarchy',
    'flatten',
    ...after,
  ]);
  const { netnames, cells } = Object.values(modules).find(({ attributes }) => attributes.top);
  const pins = (cell, direction) =>
    Object.entries(cell.connections).flatMap(([pin, bits]) =>
      cell.port_directions?.[pin] === direction ? bits : [],
    );
  const drivers = new Map(
    Object.values(cells).flatMap((cell) => pins(cell, 'output').map((bit) => [bit, cell])),
  );
  const cones = new Map();
  const coneOfNext = (bit) => [...new Set(pins(drivers.get(bit), 'input').flatMap(cone))];
  /** The ports and flip-flops that reach a net through logic alone. */
  function cone(bit) {
    const cell = drivers.get(bit);
    if (!cell || isFlipFlop(cell)) return [bit];
    if (!cones.has(bit)) cones.set(bit, coneOfNext(bit));
    return cones.get(bit);
  }
  const bits = (name) => netnames[name].bits;
  return {
    cone,
    coneOfNext,
    drivers,
    bits,
    flipFlops: Object.values(cells).filter(isFlipFlop),
    net: (name, share, bit, shares = bits(name).length / 32) =>
      bits(name)[(bits(name).length / shares) * share + bit],
  };
}
