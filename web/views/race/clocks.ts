/** The rate at which each design races. A race never mixes a paper's clocks with ours. */
import estimates from '../../../build/clockEstimates.json' with { type: 'json' };
import type { Design } from '../../core/design.ts';
import { builtFor } from '../../core/design.ts';
import { freshRoundsMhz } from '../../core/figures/measured/describe.ts';
import { measuredFigures } from '../../core/figures/measured/figures.ts';
import { findPublished } from '../../core/figures/published/thesis.ts';
import { findOnVirtex7 } from '../../core/figures/published/virtex7.ts';

export type ClockSource = 'published' | 'measured';

export interface Clock {
  /** Of the clock that runs the rounds: the slow one, if there are two. */
  mhz: number;
  /** Fast cycles in one of this clock's. */
  ratio: number;
  part: 'Artix-7' | 'Virtex-7' | 'ECP5';
  /** `inferred` is published for another setting of the same architecture. */
  provenance: ClockSource | 'inferred' | 'estimated';
}

function publishedClock(design: Design): Clock | undefined {
  const { id } = design;
  const ratio = design.protocol.clockRatio;
  const inThesis = findPublished(id);
  if (inThesis) return { mhz: inThesis.mhz, ratio, part: 'Artix-7', provenance: 'published' };
  // Serrano et al.'s clock is that of another ChaCha20 core than aead's, so it is not used.
  if (design.origin.family.name !== 'pfau' || design.origin.source === 'user') return undefined;
  // Pfau et al. print clocks only for one core of ChaCha8.
  const printed = id.replace(/^(pfau-[a-z]+).*/, '$1-8');
  const provenance = printed === id ? 'published' : 'inferred';
  const inPaper = findOnVirtex7(printed);
  return inPaper && { mhz: inPaper.mhz, ratio, part: 'Virtex-7', provenance };
}

function ecp5Clock(design: Design): Clock | undefined {
  const { protocol } = design;
  const routed = freshRoundsMhz(measuredFigures(design));
  const mhz = routed ?? design.findings?.estimatedMhz ?? builtFor<number>(design, estimates);
  if (!mhz) return undefined;
  const provenance = routed ? 'measured' : 'estimated';
  // As it is shown, so that dividing the cycles by it gives the time that is shown.
  return { mhz: Number(mhz.toPrecision(3)), ratio: protocol.clockRatio, part: 'ECP5', provenance };
}

export function allPublished(designs: readonly Design[]): boolean {
  return designs.every(publishedClock);
}

export function clockOf(design: Design, source: ClockSource): Clock {
  const clock = source === 'published' ? publishedClock(design) : ecp5Clock(design);
  if (!clock) throw new Error(`${design.id} has no ${source} clock.`);
  return clock;
}
