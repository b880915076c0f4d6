/** A user's design's specification, from its bench file and what its circuit turns out to have. */
import type { Outline } from '../../../build/engine/engine.js';
import { ownFunction } from '../../../hdl/catalogue/ciphers.ts';
import { OWN_FAMILY, RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import type { DesignSpec, PortMap } from '../../../hdl/catalogue/design.ts';
import { SPECS } from '../../../hdl/catalogue/index.ts';
import { signalsOf } from '../../../hdl/catalogue/roles/thesis.ts';
import { withParameters } from '../../../hdl/catalogue/variants.ts';
import type { Sources } from '../elaboration/yosys.ts';
import { toHex } from '../text/hex.ts';
import { PORT_KEYS } from './bench.ts';
import type { BenchFile } from './bench.ts';
import { valuesIn } from './checkOwnPorts.ts';
import { widthOf } from './ports.ts';
import type { Values } from './references.ts';
import { REFERENCES } from './referenceList.ts';

export type Naming = Pick<DesignSpec, 'id' | 'title'>;

function sourceFields({
  top,
  parameters,
  files,
}: Sources): Pick<DesignSpec, 'top' | 'parameters' | 'files'> {
  return {
    top,
    parameters,
    files: Object.keys(files).map((file) => file.slice(RTL_FOLDER.length)),
  };
}

/** The design of ours whose protocol and cipher it has, if its bench file names one. */
export function baseOf(file: BenchFile): DesignSpec | undefined {
  const { bench } = file;
  if (bench.design === undefined) return undefined;
  const base = SPECS.find(({ id }) => id === bench.design);
  if (!base) throw file.error(['design'], `is “${bench.design}”, which is not one of our designs`);
  const extra = PORT_KEYS.find(
    (key) => Object.keys(bench[key] ?? {}).length > 0 || typeof bench[key] === 'number',
  );
  if (extra)
    throw file.error([extra], 'is for a core with its own ports. Remove either it or “design”');
  return base;
}

export interface ForkedSpec {
  spec: DesignSpec;
  /** A signal that the family's drawing needs, and that the design no longer has. */
  lostRole?: string;
}

/** It keeps each part of its drawing and its trigger only while their signals still exist. */
export function forkedSpec(
  base: DesignSpec,
  naming: Naming,
  sources: Sources,
  outline: Outline,
): ForkedSpec {
  const variant = sources.top === base.top ? withParameters(base, sources.parameters) : base;
  const signals = new Set(outline.signals.map(({ name }) => name));
  const lacking = (names: string[]): string | undefined => names.find((name) => !signals.has(name));
  const { core, rounds, watched = {}, assumedLow = [] } = variant.trigger;
  const lostRole = lacking(signalsOf(variant.drawing?.roles));
  const trigger = {
    ...variant.trigger,
    core: core.every((path) => outline.scopes.some((scope) => scope.path === path)) ? core : [],
    rounds: rounds && !lacking(rounds.signals) ? rounds : undefined,
    watched: lacking(Object.values(watched)) ? {} : watched,
    assumedLow: assumedLow.filter((name) => signals.has(name)),
  };
  const spec: DesignSpec = {
    ...variant,
    ...naming,
    ...sourceFields(sources),
    origin: { source: 'user', family: variant.origin.family },
    protection: variant.protection && { ...variant.protection, builtToLeak: undefined },
    trigger,
    drawing: lostRole ? undefined : variant.drawing,
  };
  return { spec, lostRole };
}

/** The fixed class takes each input from `given`, else from `fixed`, else from the first vector, else as 0. */
export function ownPortsSpec(
  file: BenchFile,
  map: PortMap,
  naming: Naming,
  sources: Sources,
  given: Values,
): DesignSpec {
  const { fixed, vectors, reference } = file.bench;
  const values = new Map(
    Object.entries({
      ...valuesIn(file, ['vectors', 0, 'inputs'], vectors[0]?.inputs ?? {}, map.inputs),
      ...valuesIn(file, ['fixed'], fixed, map.inputs),
      ...given,
    }),
  );
  const fields = map.inputs.map((input) => {
    const [{ name }, bits] = [input, widthOf(input)];
    const bytes = Math.ceil(bits / 8);
    return { name, bits, bytes, fixed: toHex(values.get(name) ?? new Uint8Array(bytes)) };
  });
  const wordBits = map.outputs.reduce((sum, output) => sum + 8 * Math.ceil(widthOf(output) / 8), 0);
  return {
    ...naming,
    ...sourceFields(sources),
    cipher: ownFunction(
      fields,
      REFERENCES.find(({ name }) => name === reference?.cipher)?.rounds ?? 0,
    ),
    origin: { source: 'user', family: OWN_FAMILY },
    protocol: { kind: 'ownPorts', map, wordBits, clockRatio: 1 },
    clocks: [map.clock ?? ''],
    periodBlocks: 1,
    trigger: { core: [] },
  };
}
