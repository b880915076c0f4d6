import type { Results } from '../analysis/useResults.ts';
import type { Params, SetWorkbenchParams } from '../params.ts';

/** What each panel of details is given. */
export interface PanelProps {
  results: Results;
  params: Params;
  set: SetWorkbenchParams;
  /** Opens in the editor a line that the netlist names. */
  lineLink: (source: { file: string; line?: number }) => string;
}
