/** Look-ups in a gadget's netlist. */
import type { Gadget, Wire } from '../../../build/gadgets/gadgets.js';
import { range } from '../../core/range.ts';

export function wireAt({ logic }: Gadget, id: number): Wire {
  const wire = logic.wires[id];
  if (!wire) throw new Error(`The gadget has no wire ${id}.`);
  return wire;
}

export function portNames({ inputs, outputs }: Gadget): string[] {
  return [...inputs, ...outputs].map(({ name }) => name);
}

/** The first share number that none of the wires `reads` has. */
export function unreadShare(gadget: Gadget, reads: readonly number[]): number | undefined {
  const read = reads.map((id) => wireAt(gadget, id).share);
  return range(gadget.shareCount).find((share) => !read.includes(share));
}

/** The wire that drives this one: a register's last input, or the wire that a name refers to. */
function driverOf(gadget: Gadget, id: number): number {
  return wireAt(gadget, id).operands.at(-1) ?? id;
}

/** The logic that computes a named wire, in front of its register if it has one. */
export function logicOf(gadget: Gadget, named: number): number {
  const inner = driverOf(gadget, named);
  return wireAt(gadget, inner).op === 'register' ? driverOf(gadget, inner) : inner;
}

/** Whether a wire is a register's output, under any name. */
export function isRegister(gadget: Gadget, id: number): boolean {
  return (
    wireAt(gadget, wireAt(gadget, id).op === 'named' ? driverOf(gadget, id) : id).op === 'register'
  );
}

export interface Term {
  factors: number[];
  wire: number;
  /** The XOR of this term and all before it. */
  sum: number;
}

/** A sum of products, term by term. */
export function termsOf(gadget: Gadget, sum: number): Term[] {
  const { op, operands } = wireAt(gadget, sum);
  const [earlier = sum, wire = sum] = op === 'xor' ? operands : [];
  const product = wireAt(gadget, wire);
  const term = { factors: product.op === 'and' ? product.operands : [wire], wire, sum };
  return op === 'xor' ? [...termsOf(gadget, earlier), term] : [term];
}

/** A wire as a link names it. */
export function wireReference(gadget: Gadget, id: number): string {
  const { wires } = gadget.logic;
  const register = wires.find((wire, at) => wire.op === 'named' && logicOf(gadget, at) === id);
  return wireAt(gadget, id).name ?? (register ? `${register.name}.in` : `${id}`);
}

export function findWire(gadget: Gadget, reference: string): number | undefined {
  const { wires } = gadget.logic;
  if (/^\d+$/.test(reference)) return wires[Number(reference)] && Number(reference);
  const [name, input] = reference.split('.');
  const id = wires.findIndex((wire) => wire.name === name);
  if (id < 0) return undefined;
  return input ? logicOf(gadget, id) : id;
}

const GATES = { and: 'an AND', or: 'an OR', xor: 'an XOR', not: 'a NOT', register: 'a register' };

/** The first named wire whose equation has this one in it. */
export function ownerOf(gadget: Gadget, id: number): string | undefined {
  const reached = new Set([id]);
  return gadget.logic.wires.find(({ name, operands }, at) => {
    if (at !== id && !operands.some((operand) => reached.has(operand))) return false;
    reached.add(at);
    return name;
  })?.name;
}

/** A wire as a sentence names it. */
export function wireName(gadget: Gadget, id: number): string {
  const { name, op, operands } = wireAt(gadget, id);
  if (name) return name;
  if (op === 'zero' || op === 'one') return `the constant ${Number(op === 'one')}`;
  const names = operands.map((operand) => wireAt(gadget, operand).name);
  if (op === 'and' && names.every(Boolean)) return names.join(' ');
  const alias = gadget.logic.wires.findIndex(
    (wire) => wire.op === 'named' && wire.operands[0] === id,
  );
  if (alias >= 0) return `${op === 'register' ? 'register ' : ''}${wireName(gadget, alias)}`;
  if (op === 'register' && names.length === 1 && names[0]) return `delayed ${names[0]}`;
  const reference = wireReference(gadget, id);
  if (reference.endsWith('.in')) return `the input of register ${reference.slice(0, -3)}`;
  const gate = GATES[op as keyof typeof GATES];
  const owner = ownerOf(gadget, id);
  return owner ? `${gate} in ${owner}` : gate;
}
