/** A bench file's roles for the ports, checked against those that the core has. */
import type { PortBits, PortMap, SharedValue } from '../../../hdl/catalogue/design.ts';
import { range } from '../range.ts';
import { fromHex, hexDigits, TextProblem, toHex } from '../text/hex.ts';
import { listed } from '../text/listed.ts';
import { counted } from '../text/numbers.ts';
import type { BenchFile } from './bench.ts';
import { ProjectError } from './problem.ts';
import { MOST_CYCLES } from './limits.ts';

export interface Port {
  name: string;
  isInput: boolean;
  width: number;
}

type Path = (string | number)[];

/** `port`, `port[3]`, `port[7:4]`, or `port[1::2]` for every second bit from bit 1. */
const SELECTION = /^(.*?)\s*(?:\[\s*(\d+)\s*(?:(::?)\s*(\d+)\s*)?\])?$/;

export function portNameIn(selection: string): string {
  return SELECTION.exec(selection)?.[1] ?? selection;
}

/** None if it names a bit that the port lacks. */
function selectedBits(selection: string, { name, width }: Port): number[] {
  const [, , from, separator, to = from] = SELECTION.exec(selection) ?? [];
  const [first, second] = [Number(from), Number(to)];
  if (selection === name || from === undefined) return range(width);
  const isChosen = (bit: number): boolean =>
    separator === '::'
      ? bit >= first && (bit - first) % second === 0
      : bit >= second && bit <= first;
  return first < width ? range(width).filter(isChosen) : [];
}

export function selectedWidth(selection: string, ports: readonly Port[]): number {
  const port = ports.find(({ name }) => name === selection || name === portNameIn(selection));
  return port ? selectedBits(selection, port).length : 0;
}

export function widthOf({ shares }: SharedValue): number {
  return shares[0]?.bits.length ?? 0;
}

/** Hex as Verilog prints it, to bytes with the highest first. It throws a `TextProblem`. */
export function valueBytes(text: string, width: number): Uint8Array {
  const digits =
    /^\s*(?:\d*'h|0x)?([\da-f][\da-f_]*)\s*$/i.exec(text)?.[1]?.replaceAll('_', '') ??
    hexDigits(text);
  if (digits === '') throw new TextProblem('is empty; it needs hex digits');
  const value = BigInt(`0x${digits}`);
  if (value >> BigInt(width) > 0n)
    throw new TextProblem(
      `needs ${counted(value.toString(2).length, 'bit')}, but its port has ${width}`,
    );
  return fromHex(value.toString(16).padStart(2 * Math.ceil(width / 8), '0'));
}

export function valueHex(bytes: Uint8Array, width: number): string {
  return toHex(bytes).slice(-Math.ceil(width / 4));
}

/** The outputs by name, from the bytes that the host received. */
export function splitOutputs({ outputs }: PortMap, received: Uint8Array): Record<string, string> {
  let end = 0;
  return Object.fromEntries(
    outputs.map((output) => {
      const width = widthOf(output);
      return [output.name, valueHex(received.subarray(end, (end += Math.ceil(width / 8))), width)];
    }),
  );
}

export function portMapOf(file: BenchFile, ports: Port[]): PortMap {
  const { bench } = file;
  const driven = new Map<string, Set<number>>();

  function select(path: Path, selection: string, isInput: boolean): PortBits {
    const name = ports.some((known) => known.name === selection)
      ? selection
      : portNameIn(selection);
    const port = ports.find(
      (candidate) => candidate.name === name && candidate.isInput === isInput,
    );
    if (!port) {
      const kind = isInput ? 'input' : 'output';
      const choices = ports.filter((other) => other.isInput === isInput).map((other) => other.name);
      throw file.error(
        path,
        `names ${name}, which is not an ${kind} of ${bench.top}. Its ${kind}s are ${listed(choices) || 'none'}`,
      );
    }
    const bits = selectedBits(selection, port);
    if (bits.length === 0)
      throw file.error(
        path,
        `names ${selection}, but ${port.name} has bits ${port.width - 1} down to 0`,
      );
    if (isInput) {
      const taken = driven.get(port.name) ?? new Set();
      if (bits.some((bit) => taken.has(bit)))
        throw file.error(path, `names ${selection}, which already has another role`);
      driven.set(port.name, new Set([...taken, ...bits]));
    }
    return { port: port.name, bits };
  }

  function single(path: Path, name: string | undefined, isInput = true): string | undefined {
    if (name === undefined) return undefined;
    const { port } = select(path, name, isInput);
    if (ports.some((known) => known.name === port && known.width > 1))
      throw file.error(path, `needs a port of one bit, and ${port} has more`);
    return port;
  }

  function values(key: 'inputs' | 'outputs'): SharedValue[] {
    return Object.entries(bench[key]).map(([name, selections]) => {
      const shares = selections.map((selection) =>
        select([key, name], selection, key === 'inputs'),
      );
      const widths = shares.map(({ bits }) => bits.length);
      if (new Set(widths).size > 1)
        throw file.error(
          [key, name],
          `has shares of ${listed(widths.map(String))} bits, and they must be equally wide`,
        );
      return { name, shares };
    });
  }

  function heldHigh([selection, value]: [string, bigint]): PortBits {
    const { port, bits } = select(['constants', selection], selection, true);
    if (value < 0n || value >> BigInt(bits.length) > 0n)
      throw file.error(
        ['constants', selection],
        `is ${value}, which does not fit in ${counted(bits.length, 'bit')}`,
      );
    return { port, bits: bits.filter((_, place) => (value >> BigInt(place)) & 1n) };
  }

  const map: PortMap = {
    clock: single(['clock'], bench.clock),
    reset: single(['reset'], bench.reset?.port),
    resetIsHigh: bench.reset?.active === 'high',
    start: single(['start'], bench.start),
    done: single(['done'], bench.done, false),
    cycles: bench.cycles ?? MOST_CYCLES,
    heldHigh: Object.entries(bench.constants).map(heldHigh),
    inputs: values('inputs'),
    random: bench.random.map((selection, place) => select(['random', place], selection, true)),
    outputs: values('outputs'),
  };
  const unused = ports.filter(
    ({ name, isInput, width }) => isInput && driven.get(name)?.size !== width,
  );
  const lacks = [
    unused.length > 0 &&
      `gives no role to ${listed(unused.map(({ name }) => (driven.has(name) ? `some bits of ${name}` : name)))}. ` +
        `List each under inputs or random, or hold it at a number, as in “constants: { ${unused[0]?.name}: 0 }”`,
    bench.done === undefined &&
      bench.cycles === undefined &&
      'needs “done”, the output that rises when the result is ready, or else “cycles”, how long to wait',
    map.outputs.length === 0 && 'needs at least one port under “outputs”',
  ].filter((lack) => lack !== false);
  if (lacks.length > 0) throw new ProjectError(...lacks.map((lack) => file.problem([], lack)));
  return map;
}
