/** Each design's figures on one part. */
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { DESIGNS } from '../../core/catalogue.ts';
import type { Design } from '../../core/design.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { messageCycles } from '../../core/schedule.ts';
import type { Schedule } from '../../core/schedule.ts';
import { measuredFigures } from '../../core/figures/measured/figures.ts';
import { findPublished } from '../../core/figures/published/thesis.ts';
import { findOnVirtex7 } from '../../core/figures/published/virtex7.ts';
import type { MetricId, Source } from './metrics.ts';
import { listedDesigns } from '../../hardware/designs.ts';

export interface DesignPoint {
  design: Design;
  /** `mhz` and `period` are of the clock that runs the rounds; `cycles` counts the fast one. */
  figures: Record<MetricId, number>;
  fastMhz: number;
  schedule: Schedule;
  /** Whether it was measured before the design's logic last changed. */
  stale: boolean;
}

type Given = Pick<DesignPoint['figures'], 'slices' | 'luts' | 'ffs' | 'mhz' | 'cycles' | 'mbps'>;

/** From the first write of set-up to the message's last byte. */
export function latencyNs(
  { schedule, fastMhz }: Pick<DesignPoint, 'schedule' | 'fastMhz'>,
  bytes: number,
): number {
  return (1000 * messageCycles(schedule, bytes).total) / fastMhz;
}

function pointOf(design: Design, given: Given, stale: boolean): DesignPoint {
  const clocked = {
    schedule: design.figures.schedule,
    fastMhz: given.mhz * design.protocol.clockRatio,
  };
  const figures = {
    ...given,
    period: 1000 / given.mhz,
    efficiency: given.mbps / given.slices,
    latency: latencyNs(clocked, BLOCK_BYTES),
  };
  return { design, figures, stale, ...clocked };
}

function published(design: Design): DesignPoint[] {
  const row = findPublished(design.id);
  if (!row) return [];
  const { slices, luts, flipFlops: ffs, mhz, cyclesPerByte: cycles, mbps } = row;
  return [pointOf(design, { slices, luts, ffs, mhz, cycles, mbps }, false)];
}

function onVirtex7(design: Design): DesignPoint[] {
  const row = findOnVirtex7(design.id);
  if (!row) return [];
  const { slices, luts, flipFlops: ffs, mhz, mbps } = row;
  const cycles = design.figures.cyclesPerByte;
  return [pointOf(design, { slices, luts, ffs, mhz, cycles, mbps }, false)];
}

function measured(design: Design): DesignPoint[] {
  const { ecp5 } = measuredFigures(design);
  const fastMhz = ecp5?.outcome === 'routed' ? ecp5.usableMhz.clk_i : undefined;
  if (!ecp5 || !fastMhz) return [];
  const { luts, flipFlops: ffs } = ecp5.area;
  const cycles = design.figures.cyclesPerByte;
  const mhz = fastMhz / design.protocol.clockRatio;
  return [
    pointOf(
      design,
      { slices: luts, luts, ffs, mhz, cycles, mbps: (8 * fastMhz) / cycles },
      ecp5.stale,
    ),
  ];
}

/** A user's design has no point while its output is wrong, since it could then win by doing less. */
function estimated(design: Design): DesignPoint[] {
  const { verdict, estimatedMhz: mhz, area } = design.findings ?? {};
  if (!mhz || !area || verdict === 'wrong') return [];
  const [{ luts, flipFlops: ffs }, cycles] = [area, design.figures.cyclesPerByte];
  const mbps = (8 * mhz * design.protocol.clockRatio) / cycles;
  return [pointOf(design, { slices: luts, luts, ffs, mhz, cycles, mbps }, false)];
}

let onEcp5: { of: readonly Design[]; points: DesignPoint[] } | undefined;

export const POINTS: Readonly<Record<Source, readonly DesignPoint[]>> = {
  published: DESIGNS.flatMap(published),
  virtex7: DESIGNS.flatMap(onVirtex7),
  get measured() {
    const of = listedDesigns();
    if (onEcp5?.of !== of)
      onEcp5 = {
        of,
        points: of
          .filter((design) => !hasOtherCipher(design))
          .flatMap((design) => [...measured(design), ...estimated(design)]),
      };
    return onEcp5.points;
  },
};

export function findPoint(source: Source, id: string): DesignPoint | undefined {
  return POINTS[source].find(({ design }) => design.id === id);
}

/** Why a design has no point. */
export function whyNoPoint(source: Source, design: Design): string {
  const { id, drawing, findings } = design;
  if (hasOtherCipher(design))
    return `${id} computes ${design.cipher.title}, and this scene is about ChaCha20. Protection compares the ciphers.`;
  if (findings) {
    if (source !== 'measured') return `${id} is your design, so it has figures only for the ECP5.`;
    if (findings.verdict === 'wrong') return `${id} gives the wrong output, so it is not plotted.`;
    if (!findings.estimatedMhz)
      return `${id} has no path from one register to another, so it has no clock rate.`;
    return `${id} has no area yet. Open it in the workbench, and let synthesis finish.`;
  }
  if (source === 'published' && findOnVirtex7(id))
    return `${id} is not in the thesis: its published figures are for a Virtex-7.`;
  if (source !== 'measured' && drawing?.kind === 'pfau')
    return `Pfau et al. print figures only for one core of ChaCha8, on a Virtex-7, so ${id} has none here.`;
  if (source === 'virtex7') return `${id} has no published figures on a Virtex-7.`;
  if (source === 'published') return `${id} is not in the thesis, so it has no published figures.`;
  const outcome = measuredFigures(design).ecp5?.outcome;
  if (outcome === 'too-large') return `${id} does not fit the ECP5-85F.`;
  return outcome === 'timed-out'
    ? `${id} was not routed within the time limit.`
    : `${id} has not been measured.`;
}
