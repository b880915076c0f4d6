/** The committed measurements: one file a design, in parts that are measured separately. */
import { existsSync, readFileSync, renameSync } from 'node:fs';
import type {
  Breakdown,
  CriticalPath,
  Ecp5Result,
  PathElement,
  XilinxCounts,
} from '../../web/core/figures/measured/types.ts';
import { inProject } from '../support/paths.ts';
import { writeFile } from '../support/steps.ts';

const FORMAT = 1;

export interface Stamp {
  /** The hash of the logic that was measured. */
  logic: string;
  tools: Record<string, string>;
}

/** In place of a line, it names what the build looks up in the netlist: a cell or a signal of `scope`. */
export type StoredElement = Omit<PathElement, 'source'> & { anchor: string };

export type StoredEcp5 = Ecp5Result & { paths?: CriticalPath<StoredElement>[] };

export interface Measurement {
  xilinx?: Stamp & XilinxCounts;
  ecp5?: Stamp & StoredEcp5;
  breakdown?: Stamp & Breakdown;
}

export function measurementFile(id: string): string {
  return `hdl/measured/${id}.json`;
}

export function readMeasurement(file: string): Measurement {
  if (!existsSync(inProject(file))) return {};
  try {
    const { format, ...measurement } = JSON.parse(
      readFileSync(inProject(file), 'utf8'),
    ) as Measurement & { format?: unknown };
    if (format !== FORMAT) throw new Error(`its format is ${String(format)}, not ${FORMAT}`);
    return measurement;
  } catch (cause) {
    throw new Error(
      `Cannot read ${file}: ${(cause as Error).message}. Restore it, or delete it and run \`npm run measure\`.`,
      { cause },
    );
  }
}

/** Replaces the parts given and keeps the others. An interrupted write leaves the old file. */
export function saveMeasurement(file: string, parts: Measurement): void {
  const { breakdown, xilinx, ecp5 } = { ...readMeasurement(file), ...parts };
  const text = JSON.stringify({ format: FORMAT, breakdown, xilinx, ecp5 }, null, 2);
  // An object with nothing nested in it, such as a path's element, takes one line.
  const compact = text.replace(/\{\n[^{}]*\}/g, (flat) => flat.replace(/\n\s*/g, ' '));
  writeFile(`${file}.part`, `${compact}\n`);
  renameSync(inProject(`${file}.part`), inProject(file));
}
