/** The bench file's port keys as one role for each port, which is how the form shows them. */
import { group } from 'd3-array';
import type { Bench, BenchChanges } from '../../../core/workbench/bench.ts';
import { portNameIn } from '../../../core/workbench/ports.ts';
import type { Port } from '../../../core/workbench/ports.ts';
import { PROPOSED_CYCLES } from '../../../core/workbench/proposePorts.ts';

export const INPUT_ROLES = [
  ['none', 'Choose…'],
  ['clock', 'Clock'],
  ['resetLow', 'Reset, active low'],
  ['resetHigh', 'Reset, active high'],
  ['start', 'Start'],
  ['value', 'Input, or a share of'],
  ['random', 'Fresh randomness'],
  ['constant', 'Held at'],
] as const;
export const OUTPUT_ROLES = [
  ['none', 'Not used'],
  ['done', 'Done'],
  ['value', 'Output, or a share of'],
] as const;

export interface Role {
  kind: (typeof INPUT_ROLES | typeof OUTPUT_ROLES)[number][0];
  /** The name of its value, or the number that it is held at. */
  detail?: string;
}

function selectionsOf({ inputs, outputs, random, constants }: Bench): string[] {
  return [
    ...Object.values(inputs),
    ...Object.values(outputs),
    random,
    Object.keys(constants),
  ].flat();
}

/** Whether the bench file names parts of it, which the form leaves as they are. */
export function isDivided(bench: Bench, { name }: Port): boolean {
  return selectionsOf(bench).some(
    (selection) => selection !== name && portNameIn(selection) === name,
  );
}

export function roleOf(bench: Bench, { name, isInput }: Port): Role {
  const [value] =
    Object.entries(isInput ? bench.inputs : bench.outputs).find(([, shares]) =>
      shares.includes(name),
    ) ?? [];
  const single = (['clock', 'start', 'done'] as const).find((key) => bench[key] === name);
  if (single) return { kind: single };
  if (bench.reset?.port === name)
    return { kind: bench.reset.active === 'low' ? 'resetLow' : 'resetHigh' };
  if (value !== undefined) return { kind: 'value', detail: value };
  if (Object.hasOwn(bench.constants, name))
    return { kind: 'constant', detail: String(bench.constants[name]) };
  return { kind: bench.random.includes(name) ? 'random' : 'none' };
}

/** A port that had one of the single roles, such as the clock, is left with none. */
export function withRole(
  bench: Bench,
  ports: readonly Port[],
  port: Port,
  role: Role,
): BenchChanges {
  // Names of ports that the core no longer has are dropped.
  const stays = (selection: string | undefined): boolean =>
    selection !== port.name && ports.some(({ name }) => name === portNameIn(selection ?? ''));
  const single = (key: 'clock' | 'start' | 'done'): string | undefined =>
    role.kind === key ? port.name : [bench[key]].find(stays);
  function values(key: 'inputs' | 'outputs'): Record<string, string[]> {
    const pairs = Object.entries(bench[key]).flatMap(([name, shares]) =>
      shares.filter(stays).map((share) => ({ name, share })),
    );
    if (role.kind === 'value' && port.isInput === (key === 'inputs'))
      pairs.push({ name: role.detail ?? port.name.replace(/^(?=\d)|\W/g, '_'), share: port.name });
    return Object.fromEntries(
      [...group(pairs, ({ name }) => name)].map(([name, all]) => [
        name,
        all.map(({ share }) => share),
      ]),
    );
  }
  const active = role.kind === 'resetLow' ? 'low' : role.kind === 'resetHigh' ? 'high' : undefined;
  const done = single('done');
  return {
    clock: single('clock'),
    reset: active ? { port: port.name, active } : [bench.reset].find((reset) => stays(reset?.port)),
    start: single('start'),
    done,
    cycles:
      Boolean(done) === Boolean(bench.done) ? bench.cycles : done ? undefined : PROPOSED_CYCLES,
    constants: {
      ...Object.fromEntries(Object.entries(bench.constants).filter(([name]) => stays(name))),
      ...(role.kind === 'constant' && { [port.name]: role.detail ?? 0 }),
    },
    inputs: values('inputs'),
    random: [...bench.random.filter(stays), ...(role.kind === 'random' ? [port.name] : [])],
    outputs: values('outputs'),
  };
}
