/** From a bench file to a design like any other, in the page and the command alike. */
import model from '../../../build/delayModel.json' with { type: 'json' };
import type { Timing } from '../../../build/engine/engine.js';
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import type { PortMap } from '../../../hdl/catalogue/design.ts';
import { hasOwnPorts } from '../design.ts';
import type { Design, Elaborated, Findings } from '../design.ts';
import { contentHash } from '../elaboration/contentHash.ts';
import { hierarchyOf } from '../elaboration/hierarchy.ts';
import { allFiles } from '../elaboration/yosys.ts';
import type { RunYosys } from '../elaboration/yosys.ts';
import type { DelayModel } from '../figures/delayModel.ts';
import type { Instance } from '../instance.ts';
import { listed } from '../text/listed.ts';
import { isTrap } from '../workers/connection.ts';
import type { BenchFile } from './bench.ts';
import type { Check } from './check.ts';
import { checkCipher } from './checkCipher.ts';
import { checkOwnPorts } from './checkOwnPorts.ts';
import { engineProblem } from './diagnostics.ts';
import { userFigures } from './figures.ts';
import { explaining, importSources } from './frontEnd.ts';
import type { Imported } from './frontEnd.ts';
import { gatherSources, projectPath } from './gather.ts';
import type { Gathered, ReadFile } from './gather.ts';
import { portMapOf } from './ports.ts';
import type { Port } from './ports.ts';
import { ProjectError } from './problem.ts';
import type { Values } from './references.ts';
import type { Subject } from './runs.ts';
import { baseOf, forkedSpec, ownPortsSpec } from './specs.ts';
import type { ForkedSpec, Naming } from './specs.ts';
import { findTimingLeaks } from './timingLeaks.ts';

export interface CompileOptions extends Naming {
  /** Chooses the fixed inputs of a core with its own ports, in place of those of its bench file. */
  fixedInputs?: (map: PortMap) => Values;
  /** These are called as soon as each is known, since the rest takes longer. They may throw to stop it. */
  onPorts?: (ports: Port[]) => unknown;
  onCheck?: (check: Check) => unknown;
}

export interface CompiledProject extends Pick<Gathered, 'paths'>, Pick<ForkedSpec, 'lostRole'> {
  design: Design & { content: Elaborated; findings: Findings };
  check: Check;
  /** The estimate for whichever clock limits the design. */
  criticalPath?: Pick<Timing, 'periodNs' | 'path'>;
}

/** Yosys ignores a parameter that the module lacks, and cuts a value that does not fit. */
function checkParameters(file: BenchFile, { parameters, module }: Instance): void {
  for (const [name, value] of Object.entries(file.bench.parameters)) {
    const path = ['parameters', name];
    if (!Object.hasOwn(parameters, name))
      throw file.error(
        path,
        `is not a parameter of ${module}, which has ${listed(Object.keys(parameters)) || 'none'}`,
      );
    const taken = parameters[name] ?? '';
    if (/^-?\d+$/.test(taken) && Number(taken) !== value)
      throw file.error(
        path,
        `cannot be ${value}: its type is too narrow, and would make that ${taken}`,
      );
  }
}

/** A flip-flop on any other port would never be clocked. */
function checkClock(file: BenchFile, { circuit }: Imported, { clock }: PortMap): void {
  const other = circuit.clocks().find((name) => name !== clock);
  if (other === undefined) return;
  throw clock === undefined
    ? file.error([], `needs “clock: ${other}”`)
    : file.error(
        ['clock'],
        `is ${clock}, but some registers are clocked by ${other}. A bench file drives one clock`,
      );
}

function estimateClock({
  circuit,
  spec,
}: Subject): Pick<CompiledProject, 'criticalPath'> & Pick<Findings, 'estimatedMhz'> {
  const routing = (model as DelayModel).routing[spec.origin.family.name];
  if (!routing) return {};
  const [slowest] = spec.clocks
    .filter(Boolean)
    .map((clock, place) => {
      const { periodNs, path } = circuit.timing(clock, routing, []);
      return {
        criticalPath: { periodNs, path },
        estimatedMhz: 1000 / (periodNs * (place === 0 ? 1 : spec.protocol.clockRatio)),
      };
    })
    .sort((one, other) => one.estimatedMhz - other.estimatedMhz);
  return slowest && Number.isFinite(slowest.estimatedMhz) ? slowest : {};
}

function specOf(
  file: BenchFile,
  imported: Imported,
  { id, title, fixedInputs }: CompileOptions,
): ForkedSpec {
  const { circuit, sources, ports } = imported;
  const base = baseOf(file);
  if (base) return forkedSpec(base, { id, title }, sources, circuit.outline());
  const map = portMapOf(file, ports);
  checkClock(file, imported, map);
  return { spec: ownPortsSpec(file, map, { id, title }, sources, fixedInputs?.(map) ?? {}) };
}

/** The engine must have been started. It throws a `ProjectError` for anything that the user can fix. */
export async function compileProject(
  file: BenchFile,
  read: ReadFile,
  runYosys: RunYosys,
  options: CompileOptions,
): Promise<CompiledProject> {
  baseOf(file);
  const gathered = gatherSources(file, read);
  const yosys = explaining(runYosys, gathered);
  const imported = await importSources(gathered, yosys);
  const { circuit, netlist, sources } = imported;
  try {
    await options.onPorts?.(imported.ports);
    const { spec, lostRole } = specOf(file, imported, options);
    const subject = { circuit, spec };
    const check = hasOwnPorts(spec)
      ? checkOwnPorts(subject, spec.protocol.map, file)
      : checkCipher(subject);
    await options.onCheck?.(check);

    const hierarchy = await hierarchyOf(sources, yosys, netlist);
    checkParameters(file, hierarchy);
    const finishes = check.verdict !== 'unfinished';
    const { estimatedMhz, criticalPath } = estimateClock(subject);
    const timingLeaks = finishes
      ? findTimingLeaks(subject, (name) => projectPath(gathered, name))
      : [];
    const texts = Object.entries(allFiles(sources)).map(
      ([path, text]) => [path.slice(RTL_FOLDER.length), text] as const,
    );
    const content = { netlist: circuit.toBytes(), hierarchy, texts: Object.fromEntries(texts) };
    const design = {
      ...spec,
      hash: contentHash([spec, texts], content.netlist),
      figures: userFigures(subject, finishes),
      findings: { verdict: check.verdict, timingLeaks, estimatedMhz },
      content,
    };
    circuit.free();
    return { design, check, criticalPath, lostRole, paths: gathered.paths };
  } catch (error) {
    if (isTrap(error)) throw error;
    circuit.free();
    throw error instanceof ProjectError
      ? error
      : new ProjectError(engineProblem((error as Error).message, gathered));
  }
}
