/** A design's elaborated netlist, seen without its source positions. */
import { createHash } from 'node:crypto';
import type { SourcePosition } from '../figures/measured/types.ts';
import type { YosysJson } from './declarations.ts';

/** A net's number, or a constant. */
export type Bit = number | string;
export type Attributes = Record<string, string | undefined>;

export interface Cell {
  type: string;
  attributes: Attributes;
  port_directions?: Record<string, string>;
  connections: Record<string, Bit[]>;
}

export interface Module {
  attributes: Attributes;
  ports: Record<string, { direction: string; bits: Bit[] }>;
  cells: Record<string, Cell>;
  memories?: Record<string, object>;
  netnames: Record<string, { hide_name: number; attributes: Attributes; bits: Bit[] }>;
}

export interface Netlist {
  modules: Record<string, Module>;
}

export function asNetlist(json: YosysJson): Netlist {
  return json as unknown as Netlist;
}

export function logicHash({ modules }: Netlist): string {
  const logic = JSON.stringify(modules, (key, value: unknown) =>
    key === 'src' && typeof value === 'string' ? undefined : value,
  );
  return createHash('sha256').update(logic).digest('hex').slice(0, 20);
}

/** Each instance has a module of its own, named `module$top.scope`. */
export function scopeOf(moduleName: string): string {
  return /\$[^.]+\.(.*)/.exec(moduleName)?.[1] ?? '';
}

export function modulesByScope({ modules }: Netlist): Map<string, Module> {
  return new Map(Object.entries(modules).map(([name, module]) => [scopeOf(name), module]));
}

export function positionOf({ src = '' }: Attributes): SourcePosition | undefined {
  const [, file, line] = /^([^:]+):(\d+)/.exec(src) ?? [];
  return file ? { file, line: Number(line) } : undefined;
}
