/** What every design declares, whatever its family. */

export interface ControlPortProtocol {
  kind: 'controlPort';
  wordBits: 32 | 64 | 512;
  /** Cycles of `clk_i` in one of `clk_slow_i`; 1 for a design with one clock. */
  clockRatio: number;
  /** How long a masked design takes to expand its seed. */
  seedCycles?: number;
}

export interface DesignBase<Protocol = ControlPortProtocol> {
  id: string;
  title: string;
  rounds: number;
  top: string;
  parameters: Record<string, number>;
  /** Under `hdl/rtl`, packages first. */
  files: string[];
  protocol: Protocol;
  /** The schedule repeats after this many 64-byte blocks. */
  periodBlocks: number;
}

export const ROUNDS = 20;

export function files(folder: string, shared: string[], own: string[]): string[] {
  const common = ['pkg', 'config', 'output', 'final_add', ...shared];
  return [
    ...common.map((name) => `common/chacha_${name}.sv`),
    ...own.map((name) => `${folder}/chacha_${name}.sv`),
  ];
}

export function unitCount(units: number): string {
  return units === 1 ? '1 unit' : `${units} units`;
}
