/** Why a cipher's factor is what it is. Each sentence is made from the figures, and only if they support it. */
import type { Design } from '../../../../core/design.ts';
import { protectionFigures } from '../../../../core/figures/measured/protection.ts';
import type { Rebuilt } from '../../../../core/figures/protectionPairs.ts';
import { CIPHERS } from '../../../../core/figures/published/diehl.ts';
import { REMARKS } from '../../../../core/figures/published/diehlRemarks.ts';
import type { Remark } from '../../../../core/figures/published/diehlRemarks.ts';
import { times } from '../captions.ts';
import { factorIn, MEASURES } from '../measures.ts';
import { compare, COMPARED, cyclesPerBlock, factorsOf, randomBits } from './comparisons.ts';
import type { ComparisonId } from './comparisons.ts';

export function holds(rebuilt: Rebuilt, { about, ours }: Remark): boolean {
  if (about === 'cycles') return ours === cyclesPerBlock(rebuilt);
  if (about === 'randomBits') return ours === randomBits(rebuilt);
  return ours === factorsOf(rebuilt, COMPARED[about])?.verdict;
}

function remarksOn(rebuilt: Rebuilt, ...topics: Remark['about'][]): string[] {
  return (REMARKS[rebuilt.published.cipherName] ?? [])
    .filter((remark) => topics.includes(remark.about) && holds(rebuilt, remark))
    .map(({ text }) => text);
}

function percent(part: number | undefined, whole: number | undefined): string {
  return `${Math.round((100 * (part ?? 0)) / (whole ?? 1))}%`;
}

/** The factor on the ECP5, if that agrees with the paper's. */
function agreeingOnEcp5(rebuilt: Rebuilt): number | undefined {
  const [factors, other] = [factorsOf(rebuilt, COMPARED.area), factorIn(rebuilt, MEASURES.lut4s)];
  return factors && other && compare(factors.published, other).verdict === 'agrees'
    ? other
    : undefined;
}

function areaCauses(rebuilt: Rebuilt): string[] {
  const remarks = remarksOn(rebuilt, 'area');
  const other = agreeingOnEcp5(rebuilt);
  if (remarks.length > 0 || !other) return remarks;
  return [
    `The same RTL grows ${times(other)} on the ECP5, which agrees. So the gap is no larger than what a change of FPGA and synthesis does.`,
  ];
}

/** The LUTs and runs of carries on its slowest path. */
function pathCells(design: Design): number | undefined {
  return protectionFigures(design).path?.scopes.length;
}

/** Placement and mapping alone change a path by about this many cells. */
const CELLS_BY_CHANCE = 2;

export function keepsItsPath({ plain, masked }: Rebuilt): boolean {
  return (pathCells(masked) ?? Infinity) <= (pathCells(plain) ?? 0) + CELLS_BY_CHANCE;
}

/** A test checks what these say against the registers and instances on each path. */
function clockCauses(rebuilt: Rebuilt): string[] {
  if (factorsOf(rebuilt, COMPARED.clock)?.verdict !== 'lower') return [];
  return [
    keepsItsPath(rebuilt)
      ? 'None of the core’s masked AND gates is on that path, because the control, a multiplexer or the ports are slower. So masking changes the clock little.'
      : 'Unprotected, that path starts at a control signal, which chooses the round’s input. Masking does not lengthen that part, and we infer that this makes our factor lower.',
  ];
}

/** No design of the paper draws less, so the part of its power that every design shares is at most this. */
export const LEAST_MILLIWATTS = Math.min(...CIPHERS.map(({ plain }) => plain.meanMilliwatts));

/**
 * The power that, taken from both of the paper's figures, would turn its factor into ours.
 * Undefined if no power that all its designs could share would.
 */
export function fixedMilliwatts(rebuilt: Rebuilt): number | undefined {
  const { ours = 0, verdict } = factorsOf(rebuilt, COMPARED.power) ?? {};
  const { plain, masked } = rebuilt.published;
  const fixed = (ours * plain.meanMilliwatts - masked.meanMilliwatts) / (ours - 1);
  return verdict === 'higher' && fixed < LEAST_MILLIWATTS ? fixed : undefined;
}

function powerCauses(rebuilt: Rebuilt): string[] {
  const fixed = fixedMilliwatts(rebuilt);
  if (fixed === undefined) return [];
  return [
    'The paper’s watts include static power and a test circuit on the same FPGA. Our count has neither, and masking does not change them.',
    `Take ${fixed.toFixed(1)} mW (estimated) from both of its powers, and its factor is ours. Even its smallest design draws ${LEAST_MILLIWATTS} mW, so we infer that such a fixed part is the cause.`,
  ];
}

/** Why the factors differ, for a metric that is not derived from others. Empty if we do not know. */
export const CAUSES = { area: areaCauses, clock: clockCauses, power: powerCauses };

function explained(rebuilt: Rebuilt, id: keyof typeof CAUSES, ifAgreeing: string[]): string[] {
  if (factorsOf(rebuilt, COMPARED[id])?.verdict === 'agrees') return ifAgreeing;
  const causes = CAUSES[id](rebuilt);
  return causes.length > 0 ? causes : ['We have not found why the factors differ.'];
}

function areaReasons(rebuilt: Rebuilt): string[] {
  const { published, plain, masked } = rebuilt;
  const [before, after] = [plain, masked].map(MEASURES.lut6s.of);
  return [
    `Ours has ${percent(before, published.plain.luts)} of the paper’s LUTs unprotected, and ${percent(after, published.masked.luts)} masked.`,
    ...explained(rebuilt, 'area', [
      `The factors agree. The generator of random bits is ${percent(MEASURES.generator.of(masked), after)} of our masked design.`,
    ]),
  ];
}

function clockReasons(rebuilt: Rebuilt): string[] {
  const { published, plain, masked } = rebuilt;
  const [before, after] = [plain, masked].map(MEASURES.mhz.of);
  return [
    `Ours has ${percent(before, published.plain.mhz)} of the paper’s clock rate unprotected, and ${percent(after, published.masked.mhz)} masked, on another FPGA.`,
    `Our slowest path passes ${pathCells(plain)} logic cells unprotected, and ${pathCells(masked)} masked.`,
    ...explained(rebuilt, 'clock', ['The factors agree.']),
  ];
}

function efficiencyReasons(rebuilt: Rebuilt): string[] {
  const against = (id: ComparisonId): string => {
    const { ours = 1, published = 1 } = factorsOf(rebuilt, COMPARED[id]) ?? {};
    return `${times(ours)} against the paper’s ${times(published)}`;
  };
  return [
    `This factor is the product of two others: the area’s, ${against('area')}, and the throughput’s, ${against('throughput')}. Their own pictures say why they differ.`,
  ];
}

export const SAME_CYCLES = {
  throughput: 'Masking adds no cycles, so throughput falls exactly as the clock does.',
  energy: 'Masking adds no cycles, so energy grows exactly as power does.',
};

export function reasonsFor(rebuilt: Rebuilt, id: ComparisonId): string[] {
  if (!factorsOf(rebuilt, COMPARED[id])) return ['Our designs of it have not been measured.'];
  if (id === 'area') return areaReasons(rebuilt);
  if (id === 'efficiency') return efficiencyReasons(rebuilt);
  if (id === 'clock') return clockReasons(rebuilt);
  if (id === 'throughput') return [SAME_CYCLES[id], ...clockReasons(rebuilt)];
  const agreeing = 'The factors agree, although ours counts only switching.';
  return [
    ...(id === 'energy' ? [SAME_CYCLES[id]] : []),
    ...explained(rebuilt, 'power', [agreeing]),
  ];
}

export function cyclesReasons(rebuilt: Rebuilt): string[] {
  const { architecture, blockBits } = rebuilt.published;
  return [
    `The paper calls its architecture “${architecture}”, and counts a block of ${blockBits} bits.`,
    ...remarksOn(rebuilt, 'cycles', 'randomBits'),
  ];
}
