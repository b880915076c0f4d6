/** Presents the catalogue as design parameters that can be changed one at a time. */
import { hasOtherCipher } from '../../../../hdl/catalogue/ciphers.ts';
import { CHACHA_DESIGNS } from '../../../core/catalogue.ts';
import type { Design, DrawingKind } from '../../../core/design.ts';

export interface DesignParameter {
  label: string;
  /** Undefined for a design that has no such setting. */
  read: (design: Design) => string | undefined;
  /** Whether changing it may lead to a design of another family. */
  anywhere?: boolean;
}

/** The thesis counts its masked designs as combinatorial. */
function familyOf({ origin: { source, family }, protection }: Design): string {
  if (source === 'paper') return family.title;
  return protection ? 'combinatorial' : family.name;
}

function maskingOf({ id, origin: { source, variantOf }, protection }: Design): string | undefined {
  if (source === 'paper') return undefined;
  if (!protection) return 'none';
  const scheme = protection.scheme === 'threshold' ? 'threshold' : 'low-cost';
  return variantOf ? `${scheme}, ${id.slice(variantOf.length + 1)}` : scheme;
}

/** Only masked adders have a choice of carry structure. For the others, synthesis chooses. */
const CARRIES: Partial<Record<DrawingKind, string>> = { masked: 'ripple', prefix: 'prefix' };

type Setting = 'adderWidth' | 'units' | 'unroll' | 'stages' | 'architecture' | 'cores';

/**
 * A parameter for one of the drawing's settings. `usual` is its value for drawings that lack the
 * setting.
 */
function drawingParameter(label: string, setting: Setting, usual?: number): DesignParameter {
  const read = ({ drawing }: Design): string | undefined => {
    const settings: Partial<Record<Setting | 'kind', string | number>> | undefined = drawing;
    return (settings?.[setting] ?? usual)?.toString();
  };
  return { label, read };
}

const PARAMETERS: readonly DesignParameter[] = [
  { label: 'Family', read: familyOf, anywhere: true },
  drawingParameter('Adder bits', 'adderWidth', 32),
  drawingParameter('Units', 'units', 4),
  drawingParameter('Unrolling', 'unroll'),
  drawingParameter('Stages', 'stages'),
  {
    label: 'Port bits',
    read: ({ drawing, protocol }) =>
      drawing?.kind === 'pipelined' ? String(protocol.wordBits) : undefined,
  },
  { label: 'Carries', read: ({ drawing }) => drawing && CARRIES[drawing.kind] },
  drawingParameter('Kind', 'architecture'),
  { label: 'Rounds', read: ({ cipher }) => String(cipher.rounds) },
  drawingParameter('Cores', 'cores'),
  { label: 'Masking', read: maskingOf, anywhere: true },
];

function reachable(parameter: DesignParameter, from: Design): readonly Design[] {
  return parameter.anywhere
    ? CHACHA_DESIGNS
    : CHACHA_DESIGNS.filter((design) => familyOf(design) === familyOf(from));
}

export function settingsOf(parameter: DesignParameter, design: Design): string[] {
  return [...new Set(reachable(parameter, design).flatMap((other) => parameter.read(other) ?? []))];
}

export function parametersOf(design: Design): DesignParameter[] {
  if (design.origin.source === 'user' || hasOtherCipher(design)) return [];
  return PARAMETERS.filter(
    (parameter) => parameter.read(design) && settingsOf(parameter, design).length > 1,
  );
}

/** The design that has this setting and shares the most other settings with `design`. */
export function withSetting(design: Design, parameter: DesignParameter, setting: string): Design {
  const kept = (other: Design): number =>
    PARAMETERS.filter(({ read }) => read(other) === read(design)).length;
  const choices = reachable(parameter, design).filter((other) => parameter.read(other) === setting);
  return choices.sort((a, b) => kept(b) - kept(a))[0] ?? design;
}

/** For each parameter that stays within the family, the designs that its settings lead to. */
export function trailsOf(design: Design): Design[][] {
  return parametersOf(design)
    .filter(({ anywhere }) => !anywhere)
    .map((parameter) =>
      settingsOf(parameter, design).map((setting) => withSetting(design, parameter, setting)),
    );
}
