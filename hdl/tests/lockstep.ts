// Runs the engine, replays its input pins on Verilator, and compares the two cycle by cycle.
import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';

const wordCount = (width) => Math.ceil(width / 32);

function stimulus(rows, inputs, offsets) {
  const records = [];
  const record = (print, row, changes = {}) =>
    records.push(
      Number(print),
      ...inputs.flatMap(({ name }) =>
        name in changes ? [changes[name]] : [...offsets.read(row, name)],
      ),
    );
  const clocksOf = (row) =>
    Object.fromEntries(
      inputs
        .filter(({ name }) => name.startsWith('clk'))
        .map(({ name }) => [name, offsets.read(row, name)[0]]),
    );

  // Verilator acts on the falling edge of the reset, so it must see one.
  let held = new Uint32Array(rows[0].length);
  record(false, held, { rst_ni: 1 });
  record(false, held);
  for (const row of rows) {
    record(false, held, { clk_i: 0 });
    record(false, held, clocksOf(row));
    record(true, row);
    held = row;
  }
  return Uint32Array.from(records);
}

function layout(signals) {
  const places = new Map();
  let stride = 0;
  for (const { name, width } of signals) places.set(name, [stride, (stride += wordCount(width))]);
  return {
    read: (row, name) => row.subarray(...places.get(name)),
    split: (words) =>
      Array.from({ length: words.length / stride }, (_, row) =>
        words.subarray(row * stride, (row + 1) * stride),
      ),
  };
}

const outlines = new WeakMap();

function portsAndRegisters(circuit) {
  if (!outlines.has(circuit))
    outlines.set(
      circuit,
      circuit.outline().signals.filter(({ kind }) => kind !== 'wire'),
    );
  return outlines.get(circuit);
}

/** The engine's ports and registers in each cycle, up to `lastCycle` or the end. */
export function sampleRun(circuit, protocol, actions, lastCycle = 2 ** 30, isWanted = () => true) {
  const signals = portsAndRegisters(circuit).filter(isWanted);
  const run = circuit.start(protocol, actions);
  const { firstCycle } = run.advance(0);
  const { reachedCycle } = run.advance(lastCycle - firstCycle);
  const offsets = layout(signals);
  const rows = offsets.split(
    run.sample(
      firstCycle,
      Math.min(reachedCycle, lastCycle) - firstCycle + 1,
      signals.map(({ name }) => name),
    ),
  );
  run.free();
  return { signals, offsets, firstCycle, rows };
}

/** The same rows from Verilator, which is given only the input pins. */
export function replay({ signals, offsets, rows }, model) {
  const sorted = (list) =>
    list.map(({ name, kind, line, source }) => `${kind} ${name} ${line ?? source.line}`).sort();
  expect(sorted(signals), 'ports and registers, with their lines').toEqual(
    sorted(model.declarations),
  );

  const inputs = signals.filter(({ kind }) => kind === 'input');
  const paths = (list) =>
    list
      .map(({ name, kind }) => `TOP.${kind === 'register' ? model.top : 'TOP'}.${name}`)
      .join(',');
  const output = execFileSync(model.executable, [paths(inputs), paths(signals)], {
    input: stimulus(rows, inputs, offsets),
    maxBuffer: 1 << 30,
  });
  const theirs = offsets.split(new Uint32Array(new Uint8Array(output).buffer));
  expect(theirs).toHaveLength(rows.length);
  return theirs;
}

/** The first difference in any port or register, or the number of cycles that agree. */
export function lockstep(circuit, protocol, actions, model) {
  const run = sampleRun(circuit, protocol, actions);
  const { signals, offsets, firstCycle, rows: ours } = run;
  const theirs = replay(run, model);

  for (const [index, row] of ours.entries()) {
    if (row.every((word, place) => word === theirs[index][place])) continue;
    const differs = ({ name }) =>
      offsets.read(row, name).join() !== offsets.read(theirs[index], name).join();
    return {
      cycle: firstCycle + index,
      differing: signals.filter(differs).map(({ name }) => name),
    };
  }
  return { agreeingCycles: ours.length };
}
