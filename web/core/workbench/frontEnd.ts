/** From a user's sources to a circuit. The engine must have been started. */
import { Circuit } from '../../../build/engine/engine.js';
import { elaborate } from '../elaboration/elaborate.ts';
import { simulable } from '../elaboration/simulable.ts';
import { allFiles } from '../elaboration/yosys.ts';
import type { RunYosys, Sources } from '../elaboration/yosys.ts';
import type { Netlist } from '../elaboration/yosysNetlist.ts';
import { isTrap } from '../workers/connection.ts';
import { engineProblem, triStateProblem, yosysProblems } from './diagnostics.ts';
import type { Gathered } from './gather.ts';
import { ProjectError } from './problem.ts';
import type { Port } from './ports.ts';
import { removeTemporaries } from './temporaries.ts';
import { ARRAYS_AS_REGISTERS } from './gather.ts';

export interface Imported {
  circuit: Circuit;
  netlist: Netlist;
  /** As Yosys accepted them. */
  sources: Sources;
  ports: Port[];
}

/** Turns what a failed run printed into problems. */
export function explaining(yosys: RunYosys, gathered: Gathered): RunYosys {
  return (...args) =>
    yosys(...args).catch((error: unknown) => {
      if (error instanceof ProjectError || isTrap(error)) throw error;
      throw new ProjectError(...yosysProblems((error as Error).message, gathered));
    });
}

/** A `.v` file may use SystemVerilog, or may use its keywords as names. The first reading is tried first. */
async function elaborateEither(sources: Sources, yosys: RunYosys): Promise<[Netlist, Sources]> {
  // Only tables are then left as memories. Mapping them at once saves a second run.
  const passes = sources.options?.includes(ARRAYS_AS_REGISTERS) ? ['memory_map'] : [];
  try {
    return [await elaborate(sources, yosys, passes), sources];
  } catch (error) {
    const older = Object.keys(sources.files).filter((file) => /\.v$/i.test(file));
    const isOfSyntax = error instanceof ProjectError && error.problems.some(({ column }) => column);
    if (!isOfSyntax || older.length === 0) throw error;
    const wrapped = older.map(
      (file) =>
        [file, `\`begin_keywords "1364-2005" ${sources.files[file]}\n\`end_keywords\n`] as const,
    );
    const asVerilog = { ...sources, files: { ...sources.files, ...Object.fromEntries(wrapped) } };
    try {
      return [await elaborate(asVerilog, yosys, passes), asVerilog];
    } catch (other) {
      throw other instanceof ProjectError && other.problems.length < error.problems.length
        ? other
        : error;
    }
  }
}

/** The caller frees the circuit. */
export async function importSources(gathered: Gathered, yosys: RunYosys): Promise<Imported> {
  const [elaborated, sources] = await elaborateEither(gathered.sources, yosys);
  const triState = triStateProblem(elaborated, gathered);
  if (triState) throw new ProjectError(triState);
  const netlist = await simulable(sources, yosys, elaborated);
  removeTemporaries(netlist, Object.values(allFiles(sources)));
  const ports = Object.entries(netlist.modules[sources.top]?.ports ?? {}).map(
    ([name, { direction, bits }]): Port => ({
      name,
      isInput: direction === 'input',
      width: bits.length,
    }),
  );
  try {
    return { circuit: Circuit.fromYosysJson(JSON.stringify(netlist)), netlist, sources, ports };
  } catch (error) {
    if (isTrap(error)) throw error;
    throw new ProjectError(engineProblem((error as Error).message, gathered));
  }
}
