import type { Edge } from './snapshot.ts';

export interface Occupant {
  block: number;
  /** The last round that it has been through; a fraction while one is under way. */
  round: number;
}

/** All that the views ask of a family, but for its drawings. */
export interface Reader<Design, Snapshot> {
  read(design: Design, edge: Edge): Snapshot;
  /** The roles that hold whole blocks. A snapshot can be read without them, though not drawn. */
  blockSignals(design: Design): string[];
  /** What the cycle does: a plain sentence, without its full stop. */
  clause(snapshot: Snapshot): string;
  /** What the schematic's registers hold, in sentences. */
  contents(snapshot: Snapshot): string[];
  /** Whether this cycle completes a round, or a pass of rounds. */
  endsRound(snapshot: Snapshot): boolean;
  /** Every block in the hardware. */
  blocksUnderWay(snapshot: Snapshot): Occupant[];
  /** Enough for the set-up, the fill, and a schedule of this period to be seen repeating. */
  chartCycles(periodCycles: number): number;
}
