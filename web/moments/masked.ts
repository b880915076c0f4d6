import type { MaskedDesign } from '../../hdl/catalogue.ts';
import type { RippleRoles } from '../../hdl/maskedRoles.ts';
import type { Frame } from '../engine/samples.ts';
import { readRouting } from './iterative.ts';
import type { UnitRouting } from './iterative.ts';
import { blockNumber, fired, hadEdge, readPort } from './moment.ts';
import type { BlockActivity, Edge, MomentBase } from './moment.ts';

export const SUM_POSITION = 31;
const CONTROL_RANDOMNESS = 0xf;

type SetUpStep = 'seed' | 'switch' | 'warmUp' | 'loadLfsr';
type AdderStep = 'fetch' | 'carry' | 'sum';
export type MaskedStep =
  | SetUpStep
  | AdderStep
  | 'idle'
  | 'load'
  | 'unitLoad'
  | 'mix'
  | 'rotate'
  | 'write'
  | 'encrypt'
  | 'decode'
  | 'wait';

export interface MaskedMoment extends MomentBase {
  kind: 'masked';
  design: MaskedDesign;
  step: MaskedStep;
  /** The step's gates are still settling, and this edge registers nothing. */
  settling: boolean;
  /** The adders at work are the sixteen of the final sum. */
  final: boolean;
  block: number | undefined;
  /** The round under way, from 1, if one is. */
  round: number | undefined;
  /** Which of the quarter round's four lines, from 0. */
  line: number;
  /** The bit whose carry out is being computed, or the LFSR being loaded. */
  position: number;
  /** Whether the masks are random, and not zeros. */
  random: boolean;
  units: UnitRouting[];
}

type Reading = Pick<MaskedMoment, 'step'> &
  Partial<Pick<MaskedMoment, 'settling' | 'final' | 'position'>>;

/** The place of a one-hot signal's high bit, or −1. */
function highBit(frame: Frame, signal: string): number {
  const words = frame.words(signal);
  const word = words.findIndex((bits) => bits !== 0);
  return word < 0 ? -1 : 32 * word + 31 - Math.clz32(words[word] ?? 0);
}

function readAdders(roles: RippleRoles, edge: Edge, final: boolean): Reading | undefined {
  if (fired(edge, roles.start)) return { step: 'fetch', final };
  if (!fired(edge, roles.position)) return undefined;
  const position = highBit(edge.before, roles.position);
  const settling = !fired(edge, roles.settled);
  return { step: position === SUM_POSITION ? 'sum' : 'carry', position, settling, final };
}

function readBlock({ roles }: MaskedDesign, edge: Edge): Reading | undefined {
  const adders = readAdders(roles.ripple, edge, false) ?? readAdders(roles.finalRipple, edge, true);
  if (adders) return adders;
  if (fired(edge, roles.mixing)) return { step: 'mix', settling: !fired(edge, roles.mix) };
  if (fired(edge, roles.encrypting))
    return { step: 'encrypt', settling: !fired(edge, roles.encrypt) };
  const strobes: [MaskedStep, string][] = [
    ['load', roles.load],
    ['unitLoad', roles.unitLoad],
    ['rotate', roles.rotate],
    ['write', roles.write],
    ['decode', roles.port.take],
    ['wait', roles.finished],
  ];
  const step = strobes.find(([, strobe]) => fired(edge, strobe))?.[0];
  return step && { step };
}

function readSeeding({ roles: { masks, port } }: MaskedDesign, edge: Edge): Reading | undefined {
  if (fired(edge, masks.seeding)) return { step: 'seed' };
  if (!hadEdge(edge) || fired(edge, masks.ready)) return undefined;
  if (edge.before.number(port.control) === CONTROL_RANDOMNESS) return { step: 'switch' };
  const position = highBit(edge.before, masks.loading);
  return position < 0 ? { step: 'warmUp' } : { step: 'loadLfsr', position };
}

const OUTPUT_STEPS: readonly MaskedStep[] = ['encrypt', 'decode', 'wait'];

export function readMasked(design: MaskedDesign, edge: Edge): MaskedMoment {
  const { roles } = design;
  const { before, after } = edge;
  const working = readBlock(design, edge);
  const reading = working ?? readSeeding(design, edge);
  const { step, settling = false, final = false, position = 0 } = reading ?? { step: 'idle' };

  // The counter has moved past a block from its first word on.
  const counter = before.number(roles.port.counter) - Number(before.isHigh(roles.port.index));
  const block = working && blockNumber(edge, counter);
  const leaving = OUTPUT_STEPS.includes(step);
  const inRounds = working && !leaving && !final && step !== 'load';
  const round = inRounds ? before.number(roles.state.round) + 1 : undefined;

  const activities: BlockActivity[] = [];
  if (block)
    activities.push({
      block,
      round,
      kind: leaving ? (step === 'wait' ? 'stall' : 'output') : 'rounds',
    });
  else if (reading) activities.push({ block: 1, kind: 'setUp' });

  return {
    ...readPort(design, edge),
    kind: 'masked',
    design,
    step,
    settling,
    final,
    block,
    round,
    position,
    activities,
    line: before.number(roles.line),
    random: after.isHigh(roles.masks.enabled),
    units: Array.from({ length: design.units }, (_, unit) => readRouting(roles, edge, unit)),
  };
}

/** How many carries of the addition under way are final, counting its carry-in. */
export function carriesDone({ step, position, settling }: MaskedMoment): number {
  if (step === 'carry') return position + (settling ? 1 : 2);
  return step === 'fetch' ? 1 : step === 'sum' ? 32 : 0;
}
