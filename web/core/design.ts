/**
 * A design that can be run. It is plain data, so it can be posted to a worker, and nothing that
 * takes one may assume that the catalogue lists it.
 */
import type {
  DesignSpec,
  DrawnSpec,
  OwnPortsProtocol,
  Protection,
} from '../../hdl/catalogue/design.ts';
import { RTL_FOLDER } from '../../hdl/catalogue/design.ts';
import type { Drawing } from '../../hdl/catalogue/drawings.ts';
import type { Instance } from './instance.ts';
import type { Schedule } from './schedule.ts';

export interface SimulatedFigures {
  /** In steady state, counting the fast clock. */
  cyclesPerByte: number;
  registerBits: number;
  schedule: Schedule;
}

/** What elaborating a design gives, with the text that it was given. */
export interface Elaborated {
  /** In the compact format. */
  netlist: Uint8Array;
  hierarchy: Instance;
  /** By the names in `files`, with any files that those include. */
  texts: Record<string, string>;
}

/** Two runs that take different numbers of cycles. */
export interface TimingLeak {
  /** The input in which they differ. Absent if they differ in several, or only in their masks. */
  input?: string;
  /** In whole sentences, with the line that decides. */
  text: string;
  /** By the path that the netlist gives. */
  source?: { file: string; line: number };
}

/** What the workbench has found about a user's design. */
export interface Findings {
  verdict: 'right' | 'wrong' | 'unchecked' | 'unfinished';
  timingLeaks: TimingLeak[];
  /** Of the clock that runs the rounds, on an ECP5. Absent if no path joins two registers. */
  estimatedMhz?: number;
  /** On an ECP5, once it has been synthesised. */
  area?: { luts: number; flipFlops: number; blockRams?: number };
}

export interface Design extends DesignSpec {
  /** Of its specification, text and netlist. Anything kept about a design is kept under this. */
  hash: string;
  figures: SimulatedFigures;
  /** Held in the value, or fetched on demand from the files that the build gave this name. */
  content: Elaborated | { builtAs: string };
  findings?: Findings;
}

export type DrawingKind = Drawing['kind'];

/** The drawings of masked designs show shares, and so need to know the protection. */
export type Drawn<Kind extends DrawingKind = DrawingKind> = Kind extends 'masked' | 'prefix'
  ? Design & DrawnSpec<Kind> & { protection: Protection }
  : Design & DrawnSpec<Kind>;

export type IterativeDesign = Drawn<'iterative'>;
export type UnrolledDesign = Drawn<'unrolled'>;
export type PipelinedDesign = Drawn<'pipelined'>;
export type MaskedDesign = Drawn<'masked'>;
export type PrefixDesign = Drawn<'prefix'>;
export type PfauDesign = Drawn<'pfau'>;
export type AeadDesign = Drawn<'aead'>;
export type AsconDesign = Drawn<'ascon'>;

export function hasOwnPorts<Spec extends Pick<DesignSpec, 'protocol'>>(
  design: Spec,
): design is Spec & { protocol: OwnPortsProtocol } {
  return design.protocol.kind === 'ownPorts';
}

export function isDrawn(design: Design): design is Drawn {
  return design.drawing !== undefined;
}

export function isDrawnAs<Kind extends DrawingKind>(
  design: Design,
  ...kinds: Kind[]
): design is Drawn<Kind> {
  return kinds.some((kind) => kind === design.drawing?.kind);
}

/** Whether its quarter-round units have one adder each, and so register every operation. */
export function isSequential({ drawing }: Design): boolean {
  return drawing?.kind === 'iterative' && drawing.sequential;
}

/**
 * What the build found about a design, from a table by name. A design that holds its own content
 * has nothing there, even if it has the id of one that does.
 */
export function builtFor<Found>(
  { content }: Design,
  table: Record<string, Found>,
): Found | undefined {
  return 'builtAs' in content ? table[content.builtAs] : undefined;
}

/** The text of a file, by the path that the netlist gives, if the design holds its own. */
export function heldText({ content }: Design, path: string): string | undefined {
  return 'texts' in content ? content.texts[path.replace(RTL_FOLDER, '')] : undefined;
}
