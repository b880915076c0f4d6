/** Which signal of the design on prefix adders plays which part. A shared signal has share 0 lowest. */
import { sharedRoles } from './masked.ts';
import type { SharedRoles } from './masked.ts';

/** A row of gates that give `x y ^ z` in shares, a bit for each, and the register behind them. */
interface GateRoles {
  x: string;
  y: string;
  z: string;
  result: string;
  register: string;
}

export interface LevelRoles {
  generate: GateRoles;
  /** Level 0's propagate is a plain XOR, and the last level needs none. */
  propagate?: GateRoles;
}

interface PrefixAdderRoles {
  augend: string;
  addend: string;
  levels: LevelRoles[];
  sum: string;
}

export interface PrefixRoles extends SharedRoles {
  start: string;
  /** One-hot: the row of the state that takes the encoded input. */
  loadRow: string;
  /** One-hot: fetch, each level from 0, and the sum. */
  phase: string;
  /** The additions are those of the final sum, and `line` is the row. */
  finishing: string;
  /** For each level that takes fresh bits, the sharings of 0 that they make in one adder. */
  refreshes: string[];
  data: SharedRoles['data'] & { adders: PrefixAdderRoles[] };
}

export const LAST_LEVEL = 5;

function gateRoles(scope: string, name: 'generate' | 'propagate'): GateRoles {
  const port = (pin: string): string => `${scope}.u_${name}.${pin}`;
  return {
    x: port('x_i'),
    y: port('y_i'),
    z: port('z_i'),
    result: port('r_o'),
    register: `${scope}.${name}_q`,
  };
}

function levelRoles(adder: string, level: number): LevelRoles {
  if (level === 0) return { generate: gateRoles(adder, 'generate') };
  const scope = `${adder}.gen_level[${level}].u_level`;
  const generate = gateRoles(scope, 'generate');
  if (level === LAST_LEVEL) return { generate };
  return { generate, propagate: gateRoles(`${scope}.gen_propagate`, 'propagate') };
}

function adderRoles(unit: number): PrefixAdderRoles {
  const scope = `u_block.gen_unit[${unit}].u_adder`;
  return {
    augend: `${scope}.augend_q`,
    addend: `${scope}.addend_q`,
    levels: Array.from({ length: LAST_LEVEL + 1 }, (_, level) => levelRoles(scope, level)),
    sum: `${scope}.sum_o`,
  };
}

export function prefixRoles(units: number): PrefixRoles {
  const control = 'u_block.u_control';
  const shared = sharedRoles(`${control}.round_q`, `${control}.line_q`);
  return {
    ...shared,
    start: `${control}.start`,
    loadRow: `${control}.load_q`,
    phase: `${control}.phase_q`,
    finishing: `${control}.finishing`,
    refreshes: adderRoles(0).levels.flatMap(({ generate, propagate }, level) =>
      level === 0 ? generate.z : (propagate?.z ?? []),
    ),
    data: { ...shared.data, adders: Array.from({ length: units }, (_, unit) => adderRoles(unit)) },
  };
}
