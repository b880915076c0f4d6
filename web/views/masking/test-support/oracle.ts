/** A gadget's properties from their definitions, one case at a time. Only the parsing is the engine's. */
import { range } from '../../../core/range.ts';

export const parity = (bits) => bits.reduce((sum, bit) => sum ^ bit, 0);
export const patterns = (width) =>
  range(2 ** width).map((number) => range(width).map((at) => (number >> (width - 1 - at)) & 1));

const GATES = {
  zero: () => 0,
  one: () => 1,
  not: ([a]) => 1 - a,
  and: ([a, b]) => a & b,
  or: ([a, b]) => a | b,
  xor: ([a, b]) => a ^ b,
  named: ([a]) => a,
  register: (held, before) => held.at(before ? 0 : -1),
};

function evaluate({ wires }, given, before = false) {
  const values = [];
  wires.forEach(({ op, operands }, id) => {
    const read = operands.map((operand) => values[operand]);
    values.push(given(id) ?? (op === 'source' ? 0 : GATES[op](read, before)));
  });
  return values;
}

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** Every setting of the input shares and random bits that the ties allow. */
export function casesOf(gadget) {
  const { inputs, outputs, random, logic, specification } = gadget;
  let settings = [new Map()];
  for (const { shares, tie } of [...inputs, { shares: random }]) {
    const fixed = tie?.sharing.map(Number);
    const allowed = patterns(shares.length).filter(
      (bits) => !tie || (tie.reshared ? parity(bits) === parity(fixed) : `${bits}` === `${fixed}`),
    );
    settings = settings.flatMap((known) =>
      allowed.map((bits) => new Map([...known, ...shares.map((wire, at) => [wire, bits[at]])])),
    );
  }
  return settings.map((sources) => {
    const values = Object.fromEntries(
      inputs.map(({ name, shares }) => [name, parity(shares.map((wire) => sources.get(wire)))]),
    );
    const row = Object.values(values).join('');
    const plain = evaluate(specification, (id) => values[specification.wires[id].name]);
    for (const { name, specified } of outputs) values[name] = plain[specified];
    const [before, after] = [true, false].map((old) =>
      evaluate(logic, (id) => sources.get(id), old),
    );
    return { row, values, before, after };
  });
}

/** By the inputs' values: how often each sharing of `names` occurs, and what that amounts to. */
export function sharingCounts(gadget, cases, names) {
  const ports = names.map((name) =>
    [...gadget.inputs, ...gadget.outputs].find((port) => port.name === name),
  );
  const sharings = ({ after }) => ports.map(({ shares }) => shares.map((wire) => after[wire]));
  const valuesOf = (each) => sharings(each).map(parity).join('');
  const ways = 2 ** (names.length * (gadget.shareCount - 1));
  const rows = [...groupBy(cases, ({ row }) => row)].map(([row, inRow]) => {
    const tally = (some) => groupBy(some, (each) => sharings(each).flat().join(''));
    const isUniform = [...groupBy(inRow, valuesOf).values()].every((alike) =>
      [...tally(alike).values()].every(({ length }) => length * ways === alike.length),
    );
    const isCorrect = inRow.every(
      (each) => valuesOf(each) === names.map((name) => each.values[name]).join(''),
    );
    const counts = [...tally(inRow)].sort().map(([, { length }]) => length);
    return [row, { counts, isUniform, isCorrect }];
  });
  return new Map(rows);
}

/** What a probe sees, as a function of the case. */
export function probeOn({ logic }, wire, model) {
  const stable = (id) =>
    ['source', 'register'].includes(logic.wires[id].op)
      ? [id]
      : logic.wires[id].operands.flatMap(stable);
  const isRewritten = (id) => {
    const { op, operands } = logic.wires[id];
    return (op === 'register' && operands.length === 2) || operands.some(isRewritten);
  };
  const cone = [...new Set(stable(wire))];
  const rewritten = model === 'transition' && isRewritten(wire);
  return {
    plain: ({ after }) => after[wire],
    glitch: ({ after }) => cone.map((id) => after[id]).join(''),
    transition: ({ before, after }) => after[wire] ^ (rewritten ? before[wire] : 0),
    both: ({ before, after }) => cone.map((id) => `${before[id]}${after[id]}`).join(''),
  }[model];
}

export function distance(first, second, see) {
  const [one, other] = [first, second].map((cases) => groupBy(cases, see));
  const gap = (key) =>
    Math.abs(
      (one.get(key)?.length ?? 0) / first.length - (other.get(key)?.length ?? 0) / second.length,
    );
  return [...new Set([...one.keys(), ...other.keys()])].reduce((sum, key) => sum + gap(key), 0) / 2;
}

export function leakingWires(gadget, cases, model) {
  const [first, ...others] = groupBy(cases, ({ row }) => row).values();
  return range(gadget.logic.wires.length).filter((wire) => {
    const see = probeOn(gadget, wire, model);
    return others.some((other) => distance(first, other, see) > 0);
  });
}

/** The low-cost AND, written out afresh. At each time step: whether it leaks, and its mean toggles. */
export function arrivalsAt(steps, isCleared) {
  const gate = ({ x0, x1, y0, y1 }) => [x0, x1].map((x) => (x & y0) ^ (x | (1 - y1)));
  const states = patterns(4).map(([x0, x1, y0, y1]) => ({ x0, x1, y0, y1 }));
  const pairs = (isCleared ? [states[0]] : states).flatMap((old) =>
    states.map((next) => ({ old, next })),
  );
  const secretsOf = ({ old, next }) => ({
    x: next.x0 ^ next.x1,
    y: next.y0 ^ next.y1,
    'old x': old.x0 ^ old.x1,
    'old y': old.y0 ^ old.y1,
  });
  return steps.map((_, at) => {
    const toggles = ({ old, next }) => {
      const [before, after] = [at, at + 1].map((count) =>
        gate({
          ...old,
          ...Object.fromEntries(
            steps
              .slice(0, count)
              .flat()
              .map((share) => [share, next[share]]),
          ),
        }),
      );
      return before.map((bit, share) => bit ^ after[share]);
    };
    const means = (some) =>
      [0, 1].map((share) => some.filter((pair) => toggles(pair)[share]).length / some.length);
    const classes = [...groupBy(pairs, (pair) => JSON.stringify(secretsOf(pair))).values()];
    return {
      leaks: new Set(classes.map((some) => means(some).join())).size > 1,
      meanWhen(secret, value) {
        const [first, second] = means(pairs.filter((pair) => secretsOf(pair)[secret] === value));
        return first + second;
      },
    };
  });
}
