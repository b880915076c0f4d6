// The engine's wiring against the Yosys JSON, which is followed forwards here and backwards there.
import { describe, expect, test } from 'vitest';
import { elaborate, installedYosys, sourcesOf } from '../../../scripts/build/elaborate.ts';
import { requireDesign } from '../../core/catalogue.ts';
import { elaborate as elaborateText } from '../../core/elaboration/elaborate.ts';
import { loadWasm } from '../../core/simulation/node.ts';
import { engine } from '../../test-support/simulate.ts';
import { bitCount, fullName } from './blocks.ts';
import { graphOf } from './graph.ts';

const SLICED = /^\$(and|or|xor|xnor|not|pos|buf|mux|bwmux|pmux|bmux)$/;
const isStorage = ({ connections }) => 'Q' in connections;

/** For each net of a module, the nets that its own logic makes from it. */
function fanOut(cells) {
  const next = new Map();
  for (const { type, connections } of cells) {
    const { Y, ...inputs } = connections;
    for (const [port, nets] of Object.entries(inputs))
      nets.forEach((net, bit) => {
        const sliced = SLICED.test(type) && (port !== 'S' || type === '$bwmux');
        if (typeof net === 'number')
          next.set(net, [...(next.get(net) ?? []), sliced ? [Y[bit % Y.length]] : Y]);
      });
  }
  return next;
}

/** Lines such as `u_a.q_o > state_q`, and the input ports that lead anywhere. */
function expectedWires(modules, name, path, found) {
  const { ports, cells, netnames } = modules[name];
  const [sources, sinks] = [[], []];
  for (const [port, { direction, bits }] of Object.entries(ports))
    (direction === 'input' ? sources : sinks).push([port, bits]);
  const logic = [];
  for (const [instance, cell] of Object.entries(cells)) {
    const { type, connections } = cell;
    if (type in modules) {
      const read = expectedWires(modules, type, [path, instance].filter(Boolean).join('.'), found);
      for (const [port, nets] of Object.entries(connections))
        if (modules[type].ports[port].direction === 'output')
          sources.push([`${instance}.${port}`, nets]);
        else if (read.has(port)) sinks.push([`${instance}.${port}`, nets]);
    } else if (isStorage(cell)) {
      const register = Object.keys(netnames).find(
        (one) => one.endsWith('_q') && netnames[one].bits.includes(connections.Q[0]),
      );
      sources.push([register, connections.Q]);
      sinks.push([register, [...connections.D, ...(connections.EN ?? [])]]);
    } else if (connections.Y) logic.push(cell);
  }
  const next = fanOut(logic);
  const wires = new Set();
  for (const [from, nets] of sources) {
    const reached = new Set(nets.filter((net) => typeof net === 'number'));
    for (const net of reached)
      for (const made of next.get(net) ?? []) for (const one of made) reached.add(one);
    for (const [to, read] of sinks)
      if (read.some((net) => reached.has(net))) wires.add(`${from} > ${to}`);
  }
  found.set(path, [...wires].sort());
  return new Set([...wires].map((wire) => wire.split(' > ')[0]));
}

test.each(['seq8-1qr', 'pipe-2', 'unroll-2', 'ti-1qr', 'aead'])(
  '%s: every level has the connections of the Yosys netlist, and no others',
  async (id) => {
    const design = requireDesign(id);
    const { modules } = await elaborate(sourcesOf(design));
    const expected = new Map();
    expectedWires(
      modules,
      Object.keys(modules).find((name) => modules[name].attributes.top),
      '',
      expected,
    );
    expect(expected.size).toBeGreaterThan(5);
    for (const [path, wires] of expected) {
      const { terminals, connections } = (await engine.level(design, path)).wiring;
      const names = terminals.map(({ instance, name }) =>
        instance ? `${instance}.${name}` : name,
      );
      expect(
        connections.map(({ from, to }) => `${names[from]} > ${names[to]}`).sort(),
        path,
      ).toEqual(wires);
    }
  },
);

describe('a core that is not ours', async () => {
  const text = `
    module thru (input logic [15:0] x, unused, output logic [15:0] y);
      assign y = x;
    endmodule
    module delay (input logic clk, input logic [7:0] d, output logic [7:0] q);
      always_ff @(posedge clk) q <= d;
    endmodule
    module core (input logic clk, rst, go, input logic [15:0] a, b, output logic [15:0] sum, around, output logic [7:0] late);
      logic [15:0] passed;
      logic [7:0] tap[4], part0, part1, part2;
      thru u0 (.x(a), .unused(b), .y(passed));
      assign around = a;
      always_ff @(posedge clk) if (rst) sum <= 0; else if (go) sum <= sum + passed;
      always_ff @(posedge clk) {part0, part1, part2} <= {b[7:0], b[7:0], b[11:4]};
      assign tap[0] = part0;
      for (genvar i = 0; i < 3; i++) begin : line
        delay stage (.clk, .d(tap[i]), .q(tap[i+1]));
      end
      assign late = tap[3];
    endmodule`;
  const json = await elaborateText(
    { top: 'core', parameters: {}, files: { 'core.sv': text } },
    installedYosys,
  );
  const circuit = loadWasm().Circuit.fromYosysJson(JSON.stringify(json));
  const { blocks, links } = graphOf(circuit.level(''), () => true);
  const nameOf = (block) => `${block.kind} ${fullName(block)}`.trim();

  test('has exactly these wires: none for clock or reset, and none through an instance that it goes around', () => {
    const wires = links.map(
      ({ from, to, signals, isData }) =>
        `${nameOf(from)} > ${nameOf(to)}: ${bitCount(signals)}${isData ? '' : ' control'}`,
    );
    expect(wires.sort()).toEqual([
      'input a > instance u0: 16',
      'input a > output around: 16',
      'input b > register part0–2: 12',
      'input go > register sum: 1 control',
      'instance line[0–2].stage > output late: 8',
      'instance u0 > logic: 16',
      'logic > register sum: 0',
      'register part0–2 > instance line[0–2].stage: 8',
      'register sum > logic: 16',
      'register sum > output sum: 16',
    ]);
  });

  test('has a chain, an adder, and the module that an instance’s name does not tell', () => {
    expect(blocks.filter(({ chained }) => chained).map(nameOf)).toEqual([
      'instance line[0–2].stage',
    ]);
    expect(blocks.find(({ kind }) => kind === 'logic').operators).toContain('add');
    expect(blocks.find(({ title }) => title === 'u0').subtitle).toBe('thru');
  });

  test('has a register that is also an output, and no instance of another name', () => {
    const stored = circuit
      .outline()
      .signals.filter(({ kind, stored }) => kind === 'output' && stored);
    expect(stored.map(({ name }) => name)).toEqual(['sum']);
    expect(circuit.level('u1')).toBeUndefined();
  });
});
