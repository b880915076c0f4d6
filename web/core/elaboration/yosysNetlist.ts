/** The netlist that Yosys writes as JSON. */

export interface SourcePosition {
  file: string;
  line: number;
}

/** A net's number, or a constant. */
export type Bit = number | string;
export type Attributes = Record<string, string | undefined>;

export interface Cell {
  type: string;
  attributes: Attributes;
  /** Numbers are in binary. */
  parameters?: Attributes;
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
