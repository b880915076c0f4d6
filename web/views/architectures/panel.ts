import type { RunPhase } from '../../core/simulation/phases.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import type { ArchitectureParams, SetArchitectureParams } from './params.ts';

/** What each panel under the schematic is given. */
export interface PanelProps {
  live: LiveSimulation;
  cycle: number;
  /** Of a design that describes them, once they are known. */
  phases?: RunPhase[];
  params: ArchitectureParams;
  set: SetArchitectureParams;
  onSeek: (cycle: number) => void;
}
