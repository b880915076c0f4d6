import type { Edge } from '../snapshot.ts';

export interface Occupant {
  block: number;
  /** The last round that it has been through; a fraction while one is under way. */
  round: number;
}

/** All that the views ask of a family, but for its drawings. */
export interface Reader<Design, Moment> {
  read(design: Design, edge: Edge): Moment;
  /** The roles that hold whole blocks. A moment can be read without them, though not drawn. */
  blockSignals(design: Design): string[];
  /** What the cycle does: a plain sentence, without its full stop. */
  clause(moment: Moment): string;
  /** What the schematic's registers hold, in sentences. */
  contents(moment: Moment): string[];
  /** Whether this cycle completes a round, or a pass of rounds. */
  endsRound(moment: Moment): boolean;
  /** Every block in the hardware. */
  blocksUnderWay(moment: Moment): Occupant[];
  /** Enough for the set-up, the fill, and a schedule of this period to be seen repeating. */
  chartCycles(periodCycles: number): number;
}
