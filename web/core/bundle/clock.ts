/** Chooses a design's clock on a board, and gives the caveats about building it there. */
import type { Design } from '../design.ts';
import { measuredFigures, usableMhz } from '../figures/measured/figures.ts';
import { findPublished } from '../figures/published/thesis.ts';
import type { Board } from './boards.ts';

export interface Clock {
  mhz: number;
  /** Of a design with two clocks. */
  slowMhz: number | undefined;
  /** A sentence that says which figure the clock was derived from. */
  reason: string;
}

/**
 * The fraction of the measured clock to use. The measurement top adds logic in front of the cipher,
 * and placements vary. The ECP5's figure is used for the Artix-7 too, since it is the slower part
 * and the only one on which this RTL has been timed.
 */
const OF_MEASURED = 0.75;
/** The estimate knows nothing of placement, and has been too fast by nearly as much as this allows. */
const OF_ESTIMATED = 0.45;
/**
 * The fraction of the published clock to use. The thesis timed other RTL, on a part that is faster
 * than the ECP5.
 */
const OF_PUBLISHED = { vivado: 0.6, ecp5: 0.25 };
/** The fastest clock for the measurement top itself, with some margin. */
const FASTEST_MHZ = { vivado: 100, ecp5: 60 };
/**
 * The same for the CAESAR ports. Their ready depends on their valid, which makes a path from the
 * adapter through the cipher and back, and the cipher's own measurement does not time that.
 */
const FASTEST_CAESAR_MHZ = { vivado: 80, ecp5: 50 };

interface Basis {
  share: number;
  mhz: number;
  source: string;
}

function basis(design: Design, { flow }: Board): Basis | undefined {
  const measured = usableMhz(design);
  if (measured && !measuredFigures(design).ecp5?.stale)
    return {
      share: OF_MEASURED,
      mhz: measured,
      source: 'measured by nextpnr for the cipher alone, on an ECP5',
    };
  const estimated = design.findings?.estimatedMhz;
  if (estimated)
    return {
      share: OF_ESTIMATED,
      mhz: estimated * design.protocol.clockRatio,
      source: 'that the workbench estimates for the cipher alone, on an ECP5',
    };
  const published = findPublished(design.origin.variantOf ?? design.id);
  if (!published) return undefined;
  const { clockRatio } = design.protocol;
  const slow = clockRatio > 1 ? `that is ${clockRatio} times the slow clock ` : '';
  return {
    share: OF_PUBLISHED[flow.folder],
    mhz: published.mhz * clockRatio,
    source: `${slow}published for the thesis’s own RTL on an Artix-7`,
  };
}

export function chooseClock(design: Design, board: Board): Clock {
  const { folder, vcoMhz, slowestMhz } = board.flow;
  const found = basis(design, board);
  const fastest = design.protocol.kind === 'caesar' ? FASTEST_CAESAR_MHZ : FASTEST_MHZ;
  const limit = found ? Math.min(found.share * found.mhz, fastest[folder]) : 0;
  let mhz = Math.max(Math.floor(limit), slowestMhz);
  while (vcoMhz % mhz !== 0) mhz--;
  const { clockRatio } = design.protocol;
  return {
    mhz,
    slowMhz: clockRatio > 1 ? mhz / clockRatio : undefined,
    reason: found
      ? `That is an estimate: at most ${Math.round(100 * found.share)}% of the ${Math.round(found.mhz)} MHz ${found.source}.`
      : 'That is the board’s slowest, because this design has no figure to go by.',
  };
}

export function caveats(design: Design, { flow }: Board): string {
  const { ecp5 } = measuredFigures(design);
  const tooLarge = flow.folder === 'ecp5' && ecp5?.outcome === 'too-large';
  return tooLarge ? `${design.id} does not fit this board’s FPGA. ${flow.caveat}` : flow.caveat;
}

export function describeClock({ mhz, slowMhz }: Clock): string {
  return `${mhz} MHz${slowMhz ? `, with a slow clock of ${Number(slowMhz.toFixed(3))} MHz` : ''}`;
}
