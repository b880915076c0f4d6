/** Where each preset, and each of its wires, is in the shipped SystemVerilog. */
import type { Lines } from '../../hardware/sourceLink.ts';
import type { GadgetId } from '../../core/gadgets/presets.ts';

/** A file under `masked/`, and words in a statement of it. Lines are looked up, so edits move them. */
type Statement = readonly [file: string, words: string];

interface Origin {
  design: string;
  whole: Statement;
  /** By a wire's name, or by that of the value it is a share of. */
  wires?: Record<string, Statement>;
  register?: Statement;
}

export interface RtlPlace {
  design: string;
  file: string;
  words: string;
}

const gadget = (name: string, words: string): Statement => [`gadgets/chacha_${name}.sv`, words];
const adder = (words: string): Statement => ['chacha_masked_adder.sv', words];
const instances = (name: string, wires: Record<string, string>): Record<string, Statement> =>
  Object.fromEntries(Object.entries(wires).map(([wire, words]) => [wire, gadget(name, words)]));
const xorShares = (stem: string): Record<string, Statement> =>
  Object.fromEntries([0, 1, 2].map((at) => [`${stem}${at}`, gadget('ti_xor', `r_o[${at}] =`)]));

const CARRY = gadget('ti_carry_share', 'assign r_o');
const ENCODER = gadget('encoder', 'masked ^=');
const THRESHOLD = { design: 'ti-4qr', whole: CARRY, register: adder('carry_q <= carry_d') };
const XOR = { design: 'ti-4qr', whole: gadget('ti_xor', 'r_o[0] ='), wires: xorShares('r') };
const prefix = (name: string, words: string): Statement => [`prefix/chacha_${name}.sv`, words];
const PREFIX = {
  design: 'ti-prefix-4qr',
  whole: prefix('ti_and_share', 'assign r_o'),
  wires: { z: prefix('prefix_adder', 'assign zeros') },
};
const lowCost = (name: string, words: string, wires: Record<string, string> = {}): Origin => ({
  design: 'lc-4qr',
  whole: gadget(name, words),
  wires: instances(name, wires),
  register: gadget('lc_and', 'y1_q <='),
});

export const ORIGINS: Partial<Record<GadgetId, Origin>> = {
  'ti-xor2': XOR,
  'ti-xor3': XOR,
  'ti-carry': THRESHOLD,
  'ti-adder': { ...THRESHOLD, wires: xorShares('s') },
  'ti-encoder': { design: 'ti-4qr', whole: ENCODER },
  'ti-zero-carry': {
    ...THRESHOLD,
    design: 'ti-4qr-zero-carry',
    whole: adder('ZeroCarry ?'),
    wires: { p: CARRY, q: CARRY },
  },
  'ti-free-running': {
    ...THRESHOLD,
    design: 'ti-4qr-free-running',
    whole: adder('FreeRunning ?'),
    wires: { p: CARRY, q: CARRY },
  },
  'prefix-and': { ...PREFIX, register: prefix('prefix_adder', 'generate_q <= generate_d') },
  'prefix-tree': { ...PREFIX, register: prefix('prefix_level', 'generate_q <= generate_d') },
  'lc-and': lowCost('lc_and', 'z_o[0] =', { z1: 'z_o[1] =' }),
  'lc-not': lowCost('lc_not', 'assign z_o'),
  'lc-or': lowCost('lc_or', 'u_and'),
  'lc-xor': lowCost('lc_xor', 'u_either', { p: 'u_only_y', q: 'u_only_x' }),
  'lc-xor3': lowCost('lc_xor3', 'u_second', { p: 'u_first', q: 'u_first', t: 'u_first' }),
  'lc-carry': lowCost('lc_carry', 'u_second', { p: 'u_ab', q: 'u_bc', u: 'u_ca', t: 'u_first' }),
  'lc-encoder': { design: 'lc-4qr', whole: ENCODER },
  'sharewise-xor3': { design: 'lc-4qr-hardened', whole: adder('assign sum_o') },
};

/** The lines of the statement that has `words` in its first. */
export function linesOf(text: string, words: string): Lines | undefined {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => line.includes(words));
  if (first < 0) return undefined;
  return [first + 1, lines.findIndex((line, at) => at >= first && line.includes(';')) + 1];
}

/** `wire` names the wire, or the equation that it is part of. No design has some of the presets. */
export function rtlOf(id: GadgetId, wire = '', isRegister = false): RtlPlace | undefined {
  const origin = ORIGINS[id];
  if (!origin) return undefined;
  const named = origin.wires?.[wire] ?? origin.wires?.[wire.replace(/\d+$/, '')];
  // A sum is registered in the state, not beside the carries.
  const register = isRegister && !named?.[0].includes('ti_xor') ? origin.register : undefined;
  const [name, words] = register ?? named ?? origin.whole;
  return { design: origin.design, file: `masked/${name}`, words };
}
