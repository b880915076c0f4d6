/** The catalogue as settings that can be turned one at a time. */
import { DESIGNS, FAMILY_TITLES, isFromPaper } from '../../../../hdl/catalogue/index.ts';
import type { Design } from '../../../../hdl/catalogue/index.ts';

export interface Knob {
  label: string;
  /** Undefined for a design that has no such setting. */
  read: (design: Design) => string | undefined;
  /** Whether it leads to other families, or only along one. */
  anywhere?: boolean;
}

/** The thesis counts its masked designs as combinatorial. */
function familyOf({ family }: Design): string {
  if (family === 'masked') return 'combinatorial';
  return isFromPaper(family) ? FAMILY_TITLES[family] : family;
}

function maskingOf(design: Design): string | undefined {
  if (isFromPaper(design.family)) return undefined;
  if (design.family !== 'masked') return 'none';
  const scheme = design.scheme === 'threshold' ? 'threshold' : 'low-cost';
  return design.variantOf ? `${scheme}, ${design.id.slice(design.variantOf.length + 1)}` : scheme;
}

/** Only a masked adder has a choice: the others' carries are the synthesis tool's. */
function carriesOf(design: Design): string | undefined {
  return design.family === 'masked' ? design.adder : undefined;
}

const KNOBS: readonly Knob[] = [
  { label: 'Family', read: familyOf, anywhere: true },
  {
    label: 'Adder bits',
    read: (design) => String('adderWidth' in design ? design.adderWidth : 32),
  },
  { label: 'Units', read: (design) => String('units' in design ? design.units : 4) },
  {
    label: 'Unrolling',
    read: (design) => ('unroll' in design ? String(design.unroll) : undefined),
  },
  { label: 'Stages', read: (design) => ('stages' in design ? String(design.stages) : undefined) },
  {
    label: 'Port bits',
    read: (design) =>
      design.family === 'pipelined' ? String(design.protocol.wordBits) : undefined,
  },
  { label: 'Carries', read: carriesOf },
  { label: 'Kind', read: (design) => (design.family === 'pfau' ? design.architecture : undefined) },
  { label: 'Rounds', read: ({ rounds }) => String(rounds) },
  { label: 'Cores', read: (design) => ('cores' in design ? String(design.cores) : undefined) },
  { label: 'Masking', read: maskingOf, anywhere: true },
];

function reachable(knob: Knob, from: Design): readonly Design[] {
  return knob.anywhere ? DESIGNS : DESIGNS.filter((design) => familyOf(design) === familyOf(from));
}

export function settingsOf(knob: Knob, design: Design): string[] {
  return [...new Set(reachable(knob, design).flatMap((other) => knob.read(other) ?? []))];
}

export function knobsOf(design: Design): Knob[] {
  return KNOBS.filter((knob) => knob.read(design) && settingsOf(knob, design).length > 1);
}

/** The design with that setting which keeps most of the others. */
export function turned(design: Design, knob: Knob, setting: string): Design {
  const kept = (other: Design): number =>
    KNOBS.filter(({ read }) => read(other) === read(design)).length;
  const choices = reachable(knob, design).filter((other) => knob.read(other) === setting);
  return choices.sort((a, b) => kept(b) - kept(a))[0] ?? design;
}

/** For each knob within its family, the designs that turning it passes through. */
export function trailsOf(design: Design): Design[][] {
  return knobsOf(design)
    .filter(({ anywhere }) => !anywhere)
    .map((knob) => settingsOf(knob, design).map((setting) => turned(design, knob, setting)));
}
