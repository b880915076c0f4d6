/** From a specification and its text to a design that can be run. The engine must have been started. */
import { Circuit } from '../../../build/engine/engine.js';
import { RTL_FOLDER, takesMasks } from '../../../hdl/catalogue/design.ts';
import type { DesignSpec } from '../../../hdl/catalogue/design.ts';
import { signalsOf } from '../../../hdl/catalogue/roles/thesis.ts';
import { triggerSignals } from '../../../hdl/catalogue/trigger.ts';
import type { Design, Elaborated } from '../design.ts';
import { contentHash } from './contentHash.ts';
import { elaborate } from './elaborate.ts';
import { simulateFigures } from './figures.ts';
import { hierarchyOf } from './hierarchy.ts';
import { flatten } from '../instance.ts';
import type { Instance } from '../instance.ts';
import { simulable } from './simulable.ts';
import type { Files, RunYosys, Sources } from './yosys.ts';
import type { Netlist } from './yosysNetlist.ts';

export interface Compiled {
  design: Design & { content: Elaborated };
  /** As synthesis gets it, with its memories. */
  netlist: Netlist;
}

function sourcesOf({ top, parameters, files }: DesignSpec, texts: Files): Sources {
  const entries = files.map((file) => {
    const text = texts[file];
    if (text === undefined) throw new Error(`The file ${file} is missing.`);
    return [RTL_FOLDER + file, text] as const;
  });
  return { top, parameters, files: Object.fromEntries(entries) };
}

function checkTrigger({ trigger }: DesignSpec, circuit: Circuit, hierarchy: Instance): void {
  circuit.widths(triggerSignals(trigger));
  const paths = flatten(hierarchy).map(({ path }) => path);
  const missing = trigger.core.find((path) => !paths.includes(path));
  if (missing !== undefined) throw new Error(`the design has no instance named ${missing}`);
}

/** `texts` are by the names in `spec.files`. It fails if the specification names a signal that the RTL lacks. */
export async function compileDesign(
  spec: DesignSpec,
  texts: Files,
  yosys: RunYosys,
): Promise<Compiled> {
  // Its traces would be recorded without masks, and it would appear to leak.
  if (spec.protection && !takesMasks(spec.protocol))
    throw new Error('the design is masked, but its protocol has no way to seed it');
  const sources = sourcesOf(spec, texts);
  const netlist = await elaborate(sources, yosys);
  const hierarchy = await hierarchyOf(sources, yosys, netlist);
  const simulated = await simulable(sources, yosys, netlist);
  const circuit = Circuit.fromYosysJson(JSON.stringify(simulated));
  try {
    circuit.widths(signalsOf([spec.clocks, spec.drawing?.roles, spec.protection?.statusPort]));
    checkTrigger(spec, circuit, hierarchy);
    const content = { netlist: circuit.toBytes(), hierarchy, texts };
    const figures = simulateFigures(circuit, spec);
    const hash = contentHash([spec, sources.files], content.netlist);
    return { design: { ...spec, hash, figures, content }, netlist };
  } finally {
    circuit.free();
  }
}
