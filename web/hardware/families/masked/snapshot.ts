import type { MaskedDesign } from '../../../core/design.ts';
import type { RippleRoles } from '../../../../hdl/catalogue/roles/masked.ts';
import { readRouting } from '../iterative/snapshot.ts';
import { fired } from '../../snapshots/snapshot.ts';
import type { Edge } from '../../snapshots/snapshot.ts';
import { highBit, readShared } from './sharedSnapshot.ts';
import type { Reading, SharedSnapshot } from './sharedSnapshot.ts';

const SUM_POSITION = 31;

type RippleStep = 'fetch' | 'carry' | 'sum' | 'unitLoad' | 'mix' | 'rotate' | 'write';

export interface MaskedSnapshot extends SharedSnapshot<RippleStep> {
  kind: 'masked';
  design: MaskedDesign;
}

export type MaskedStep = MaskedSnapshot['step'];

function readAdders(
  roles: RippleRoles,
  edge: Edge,
  final: boolean,
): Reading<RippleStep> | undefined {
  if (fired(edge, roles.start)) return { step: 'fetch', final };
  if (!fired(edge, roles.position)) return undefined;
  const position = highBit(edge.before, roles.position);
  const settling = !fired(edge, roles.settled);
  return { step: position === SUM_POSITION ? 'sum' : 'carry', position, settling, final };
}

function readBlock(
  { drawing: { roles } }: MaskedDesign,
  edge: Edge,
): Reading<RippleStep> | undefined {
  const adders = readAdders(roles.ripple, edge, false) ?? readAdders(roles.finalRipple, edge, true);
  if (adders) return adders;
  if (fired(edge, roles.mixing)) return { step: 'mix', settling: !fired(edge, roles.mix) };
  const strobes: [MaskedStep, string][] = [
    ['load', roles.load],
    ['unitLoad', roles.unitLoad],
    ['rotate', roles.rotate],
    ['write', roles.write],
  ];
  const step = strobes.find(([, strobe]) => fired(edge, strobe))?.[0];
  return step && { step };
}

export function readMasked(design: MaskedDesign, edge: Edge): MaskedSnapshot {
  return {
    ...readShared(design, edge, readBlock(design, edge)),
    kind: 'masked',
    design,
    units: Array.from({ length: design.drawing.units }, (_, unit) =>
      readRouting(design.drawing.roles, edge, unit),
    ),
  };
}

/** How many carries of the addition under way are final, counting its carry-in. */
export function carriesDone({ step, position, settling }: MaskedSnapshot): number {
  if (step === 'carry') return position + (settling ? 1 : 2);
  return step === 'fetch' ? 1 : step === 'sum' ? 32 : 0;
}
