/** The committed results of the campaigns: one file a design. */
import { existsSync, readFileSync } from 'node:fs';
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import type { Design } from '../../../web/core/design.ts';
import { withoutComments } from '../../../web/core/elaboration/verilogText.ts';
import { defaultInputs } from '../../../web/core/power/inputs.ts';
import { readTexts } from '../../build/elaborate.ts';
import type { Figures } from '../../docs/figures.ts';
import { formatted } from '../../docs/tables.ts';
import { inProject } from '../../support/paths.ts';
import { fingerprint, writeFile } from '../../support/steps.ts';

const FORMAT = 1;

export interface Tested extends Figures {
  /** Of the first cycle that leaks at first order, such as “message 1, AAD”. */
  phase?: string;
  /** Whether some counts passed the oscilloscope's range, which can hide a leak or make one. */
  clips?: true;
  /** Of its first traces, so that a change to the design which alters no trace costs no new run. */
  hash: string;
}

/** A design whose timing depends on the data cannot be recorded. */
interface Refused {
  refusal: string;
}

export type Result = (Tested | Refused) & { logic: string };

/** By each campaign's title. */
export type Results = Record<string, Result>;

/** A hash of all that decides a design's traces. Comments, layout and the version of Yosys do not change it. */
export function logicOf({ files, parameters, cipher, protocol, trigger }: Design): string {
  const code = Object.values(readTexts(files, RTL_FOLDER)).map((text) =>
    withoutComments(text).replace(/\s/g, ''),
  );
  return fingerprint([], [code, parameters, defaultInputs(cipher), protocol, trigger]);
}

const fileOf = ({ id }: Design): string => `scripts/bench/caesar/results/${id}.json`;

export function readResults(design: Design): Results {
  const file = inProject(fileOf(design));
  if (!existsSync(file)) return {};
  const saved = JSON.parse(readFileSync(file, 'utf8')) as { format: number; results: Results };
  return saved.format === FORMAT ? saved.results : {};
}

export async function saveResults(design: Design, results: Results): Promise<void> {
  const file = fileOf(design);
  writeFile(file, await formatted(file, JSON.stringify({ format: FORMAT, results })));
}
