/** Area and timing that `npm run measure` got from Yosys and nextpnr. */
import type { SourcePosition } from '../../elaboration/yosysNetlist.ts';

interface Provenance {
  /** Each program's version. */
  tools: Record<string, string>;
  /** The design's logic has changed since it was measured. */
  stale: boolean;
}

/** Xilinx 7-series cells, after synthesis alone. */
export interface XilinxCounts {
  /** One for each function of up to six inputs. Vivado would pair small ones. */
  luts: number;
  flipFlops: number;
  /** CARRY4 cells. */
  carries: number;
  /** RAMB18s, of which a RAMB36 is two. Absent if there are none. */
  blockRams?: number;
}

export interface Ecp5Area {
  /** LUT4s, counting the two in each carry cell. */
  luts: number;
  flipFlops: number;
  /** CCU2C cells. */
  carries: number;
  /** DP16KD cells. Absent if there are none. */
  blockRams?: number;
}

export type ElementKind = 'launch' | 'lut' | 'mux' | 'carry' | 'capture';

/** A cell on a path, or a run along one carry chain, and the wire that leads to it. */
export interface PathElement {
  kind: ElementKind;
  /** Through the cell: clock to output for `launch`, setup for `capture`. */
  logicNs: number;
  /** The delay of the wire from the previous element. */
  routingNs: number;
  /** Of a `carry`: how many bits of the adder it crosses. */
  bits?: number;
  /** The instance that it belongs to; empty for the top module. */
  scope: string;
  /** The bit that it drives, such as `u_block.state_q[7]`, where the name survived synthesis. */
  signal?: string;
  /** Absent if the measurement is stale. */
  source?: SourcePosition;
}

export interface RegisterBit {
  /** As the engine names it. */
  register: string;
  bit: number;
}

/** The slowest path from the registers of one clock to those of another, or of the same. */
export interface CriticalPath<Element = PathElement> {
  /** Clock ports. */
  fromClock: string;
  toClock: string;
  start: RegisterBit;
  end: RegisterBit;
  delayNs: number;
  elements: Element[];
}

/** An ECP5-85F, after place and route. */
export type Ecp5Result =
  | {
      outcome: 'routed';
      area: Ecp5Area;
      /** By clock port, the fastest that the paths within its domain allow. */
      maximumMhz: Record<string, number>;
      /** By clock port, the fastest that every path allows, at the design's ratio of clocks. */
      usableMhz: Record<string, number>;
    }
  | { outcome: 'too-large'; area: Ecp5Area }
  | { outcome: 'timed-out'; area: Ecp5Area; limitMinutes: number };

/** Transitions in steady state: of the flip-flops, and of those and every gate, with glitches. */
export interface Switching {
  /** How much text they encrypt. */
  bytes: number;
  registers: number;
  gates: number;
}

/** Of a protected design, or of the one that it is compared with. */
export interface Breakdown {
  /** 7-series LUTs, each part synthesised alone. The core has the rest of the design's. */
  luts: { ports: number; generator: number };
  /** Simulated. */
  switching: Switching;
}

/** The critical path on the ECP5, in brief. */
export interface PathSummary {
  /** Registers. */
  from: string;
  to: string;
  /** The instance of each LUT or run of carries on it. */
  scopes: string[];
}

/** What only the cost of protection needs, and the opening page should not carry. */
export interface ProtectionFigures {
  breakdown?: Breakdown & Provenance;
  path?: PathSummary;
}

/** A part is absent until it has been measured. */
export interface MeasuredFigures {
  xilinx?: XilinxCounts & Provenance;
  ecp5?: Ecp5Result & Provenance;
}
